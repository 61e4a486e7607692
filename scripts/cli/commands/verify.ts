import { type Finding, verifyProblem } from "../../judge/verify";
import { selectProblems } from "../select";
import { plural } from "../../text";
import { indent, visible } from "../../visible";
import { ACCEPTED, REJECTED } from "../exit-codes";
import { type JudgingOptions, sessionOptions } from "../judging";
import { colours, print, showProgress } from "../report/terminal";

const FAULTS_SHOWN = 10;

function formatFinding({ subject, summary, faults, isSkipped }: Finding): string {
  const unfailed = isSkipped ? colours.yellow("skip") : colours.green("ok  ");
  const mark = faults.length === 0 ? unfailed : colours.red("FAIL");
  const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
  const details = [...faults.slice(0, FAULTS_SHOWN), ...more].map((fault) => indent(fault, 7));
  return [`  ${colours.bold(mark)} ${visible(subject)}: ${summary}`, ...details].join("\n");
}

export async function verify(ids: string[], options: JudgingOptions): Promise<number> {
  const session = sessionOptions(options);
  let [checks, failed] = [0, 0];
  for (const problem of selectProblems(ids)) {
    print(colours.bold(visible(problem.id)));
    showProgress("verifying");
    for await (const finding of verifyProblem(problem, session)) {
      print(formatFinding(finding));
      showProgress("verifying");
      if (!finding.isSkipped) checks++;
      if (finding.faults.length > 0) failed++;
    }
  }
  print(`${plural(checks, "check")}: ${failed === 0 ? "all hold" : `${failed} failed`}`);
  return failed === 0 ? ACCEPTED : REJECTED;
}
