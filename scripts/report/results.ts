import { indent, visible } from "../judge/visible";
import { plural } from "../problem/text";
import type { CaseResult, Verdict } from "../types";
import { colours } from "./terminal";

export function formatVerdict(verdict: Verdict, width = 0): string {
  const paint =
    verdict === "AC" ? colours.green : verdict === "FAIL" ? colours.yellow : colours.red;
  return colours.bold(paint(verdict.padEnd(width)));
}

/** Colours the rows of a diff. */
export function formatMessage(message: string): string {
  return message
    .replace(/^-( .*)?$/gm, (row) => colours.green(row))
    .replace(/^\+( .*)?$/gm, (row) => colours.red(row));
}

/** One case, under its problem's name if it is the first. A repeated message is shown once. */
export function formatResult(
  result: CaseResult,
  previous: CaseResult | undefined,
  nameWidth: number,
): string {
  const isFirst = previous?.problem !== result.problem;
  const usage = `${String(result.timeMs).padStart(5)} ms ${result.memoryMb.toFixed(1).padStart(6)} MB`;
  const name = visible(result.case).padEnd(nameWidth);
  const row = `  ${formatVerdict(result.verdict, 4)} ${name} ${result.memoryMb > 0 ? colours.dim(usage) : ""}`;
  const lines = [...(isFirst ? [colours.bold(visible(result.problem))] : []), row.trimEnd()];
  const isRepeat = !isFirst && result.verdict !== "WA" && previous.message === result.message;
  if (result.message && !isRepeat) lines.push(indent(formatMessage(result.message), 7));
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
