import type { Excerpts } from "../../judge/runner";
import type { CaseReport } from "../../judge/session";
import { withoutCrashReport } from "../../program/crash";
import { excerpt, indent, visible } from "../../base/visible";
import { plural } from "../../base/text";
import type { CaseResult, Verdict } from "../../base/types";
import { formatScore } from "./points";
import { colours } from "./terminal";

export function formatVerdict(verdict: Verdict, width = 0): string {
  const paint =
    verdict === "AC" ? colours.green : verdict === "FAIL" ? colours.yellow : colours.red;
  return colours.bold(paint(verdict.padEnd(width)));
}

function section(title: string, text: string | undefined): string[] {
  return text === undefined ? [] : [colours.bold(title), indent(text || "(nothing)")];
}

/** A case's texts under their titles. */
export function formatExcerpts(
  { input, expected, actual, dialogue }: Excerpts,
  stderr: string,
): string {
  return [
    ...section("Input", input),
    ...section("Expected", expected),
    ...section("Actual", actual),
    ...section("Dialogue", dialogue),
    ...section("Stderr", stderr === "" ? undefined : excerptEnds(stderr)),
  ].join("\n");
}

/** Keeps the start of standard error, where debug prints are, and its end, where a crash is. */
function excerptEnds(text: string): string {
  const lines = text.trimEnd().split("\n");
  return excerpt(
    (lines.length > 12 ? [...lines.slice(0, 8), "…", ...lines.slice(-3)] : lines).join("\n"),
  );
}

function formatUsage({ timeMs, memoryMb }: CaseResult): string {
  if (memoryMb === 0) return "";
  const [time, memory] = [String(timeMs ?? "?"), memoryMb?.toFixed(1) ?? "?"];
  return colours.dim(`${time.padStart(5)} ms ${memory.padStart(6)} MB`);
}

/** The texts that follow a case's message. That has said what the engine's report of a crash says. */
export function formatTexts({ verdict, stderr }: CaseReport["result"], excerpts: Excerpts): string {
  return formatExcerpts(excerpts, verdict === "RE" ? withoutCrashReport(stderr) : stderr);
}

/** One case, under its problem's name if it is the first. A repeated message is shown once. */
export function formatReport(
  { result, excerpts }: CaseReport,
  previous: CaseResult | undefined,
  nameWidth: number,
): string {
  const isFirst = previous?.problem !== result.problem;
  const name = visible(result.case).padEnd(nameWidth);
  const score = result.score === undefined ? "" : `  score ${formatScore(result.score)}`;
  const row = `  ${formatVerdict(result.verdict, 4)} ${name} ${formatUsage(result)}${score}`;
  const lines = [...(isFirst ? [colours.bold(visible(result.problem))] : []), row.trimEnd()];
  const isRepeat = !isFirst && result.verdict !== "WA" && previous.message === result.message;
  if (result.message && !isRepeat) lines.push(indent(result.message, 7));
  if (excerpts) lines.push(indent(formatTexts(result, excerpts), 7));
  return lines.join("\n");
}

export function formatSummary(results: CaseResult[]): string {
  const verdicts = results.map(({ verdict }) => verdict);
  const counts = [...new Set(verdicts)].map(
    (verdict) =>
      `${verdicts.filter((other) => other === verdict).length} ${formatVerdict(verdict)}`,
  );
  return `${plural(results.filter((result) => result.case !== "").length, "case")}: ${counts.join(", ")}`;
}
