import type { Verified } from "../../judge/verify";
import { indent, visible } from "../../base/visible";
import { colours } from "./terminal";

const FAULTS_SHOWN = 10;

export function formatVerified({ subject, summary, faults, isSkipped }: Verified): string {
  const unfailed = isSkipped ? colours.yellow("skip") : colours.green("ok  ");
  const mark = faults.length === 0 ? unfailed : colours.red("FAIL");
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  const details = [...faults.slice(0, FAULTS_SHOWN), ...more].map((fault) => indent(fault, 7));
  return [`  ${colours.bold(mark)} ${visible(subject)}: ${summary}`, ...details].join("\n");
}
