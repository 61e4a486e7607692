import type { CaseData } from "../problem/cases";
import type { Program } from "../program/program";
import { commandLine } from "../process/command-line";
import type { CaseResult } from "../base/types";
import { excerptBytes } from "../base/visible";
import type { AttemptOptions, Judge } from "./judge";
import { type Decision, type Outcome, TOO_SLOW, withHint } from "./outcome";

/** Four of these, and a message, fill a screen. */
const EXCERPT_LINES = 10;

/** The texts of a case, cut short and safe to print. */
export interface Excerpts {
  input: string;
  expected?: string;
  actual?: string;
  dialogue?: string;
}

type FullResult = CaseResult & Required<Pick<CaseResult, "stderr" | "findings">>;

export interface CaseReport {
  result: FullResult;
  excerpts?: Excerpts;
}

export function toResult(
  problem: string,
  name: string,
  outcome: Decision & Partial<Outcome>,
): FullResult {
  const {
    verdict,
    timeMs = 0,
    memoryMb = 0,
    isUnmeasured,
    score,
    fullMarks,
    stderr = "",
  } = outcome;
  const hint = `to see where the time goes: ${commandLine("profile", problem)}`;
  const { message } = outcome.cause === TOO_SLOW ? withHint(outcome, hint) : outcome;
  const usage = { timeMs, memoryMb, ...(isUnmeasured && { isUnmeasured }) };
  const marks = { ...(score !== undefined && { score }), ...(fullMarks && { fullMarks }) };
  return { problem, case: name, verdict, ...usage, ...marks, message, stderr, findings: [] };
}

export async function takeExcerpts(
  judge: Judge,
  solution: Program,
  data: CaseData,
  outcome: Outcome,
  { lines = EXCERPT_LINES, ...options }: AttemptOptions & { lines?: number } = {},
): Promise<Excerpts> {
  const input = excerptBytes(data.input, lines);
  if (judge.isInteractive)
    return { input, dialogue: await judge.replay(solution, data, outcome, options) };
  const expected = data.answer && excerptBytes(data.answer, lines);
  return { input, expected, actual: excerptBytes(outcome.output, lines) };
}
