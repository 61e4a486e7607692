// Checks that a problem's folder holds together: its cases, its solution and its known solutions.

import { BuildError, JuryError } from "../base/errors";
import { type CaseFiles, listCases } from "../problem/cases";
import type { Config } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { commandLine } from "../process/command-line";
import { openValidator } from "../roles/validator";
import { plural } from "../base/text";
import type { Verdict } from "../base/types";
import { Judge } from "./judge";
import {
  buildKnown,
  judgeUntil,
  listKnown,
  listSmallFirst,
  readStated,
  REJECTIONS,
  type Trial,
} from "./known";
import { judgeAll, loadCase, type SessionOptions } from "./session";

/** The time that a right solution may take while the problem's own limit is not known. */
const MEASURING_LIMIT_MS = 60_000;
const NOT_AC: Verdict[] = [...REJECTIONS, "FAIL"];

/** One line of what `verify` prints. It holds if it has no faults. */
export interface Finding {
  /** `validator`, `solution`, `time limit`, or a file under `right/` or `wrong/`. */
  subject: string;
  summary: string;
  faults: string[];
  /** Nothing was checked, and the summary says why. */
  isSkipped?: true;
  /** For a right solution that was accepted: its slowest case. */
  slowestMs?: number;
}

type Result = Omit<Finding, "subject">;

/** What the checks of one problem's known solutions share. */
interface Bench {
  problem: Problem;
  cases: CaseFiles[];
  judge: Promise<Judge>;
}

function skipped(summary: string): Result {
  return { summary, faults: [], isSkipped: true };
}

function withTimeLimit(problem: Problem, timeLimitMs: number): Problem {
  return { ...problem, config: { ...problem.config, timeLimitMs, timeLimitRule: undefined } };
}

function describeAccepted(accepted: number, cases: CaseFiles[], slowestMs: number): string {
  const time = slowestMs > 0 ? `, in at most ${slowestMs} ms` : "";
  return `AC on ${accepted} of ${plural(cases.length, "case")}${time}`;
}

async function verifyCases(problem: Problem): Promise<Result> {
  const validator = await openValidator(problem);
  if (!validator) return { summary: "there is none", faults: [] };
  const cases = listCases(problem);
  const faults: string[] = [];
  try {
    for (const files of cases) {
      const data = loadCase(files);
      const ruling =
        "verdict" in data ? data.message : await validator.validate(data.input, data.name);
      if (ruling !== true) faults.push(`${files.name}: ${ruling}`);
    }
  } finally {
    validator.close();
  }
  return {
    summary: `allows ${cases.length - faults.length} of ${plural(cases.length, "case")}`,
    faults,
  };
}

async function verifySolution(problem: Problem, options: SessionOptions): Promise<Result> {
  const cases = listCases(problem);
  const faults: string[] = [];
  let [accepted, slowestMs] = [0, 0];
  for await (const { result } of judgeAll([{ problem, cases }], options)) {
    if (result.verdict === "AC") accepted++;
    else faults.push([result.case, result.verdict, result.message].filter(Boolean).join(": "));
    slowestMs = Math.max(slowestMs, result.timeMs);
  }
  return { summary: describeAccepted(accepted, cases, slowestMs), faults };
}

/** The report of a crash quotes the source, which would give a jury's solution away. */
function withoutSource({ verdict, message, cause }: Trial): string {
  if (verdict === "RE") return `it crashed: ${cause}`;
  // An interactor's failure may be followed by such a report.
  return verdict === "FAIL" ? message.split("\n")[0] : message;
}

async function verifyRight(bench: Bench, name: string, options: SessionOptions): Promise<Result> {
  const { problem, cases } = bench;
  const solution = await buildKnown(problem, name, options);
  if (typeof solution === "string") return skipped(solution);
  if (cases.length === 0) throw new JuryError("there are no cases");
  const trials = await judgeUntil(NOT_AC, { judge: await bench.judge, solution }, cases, options);
  const failed = trials.find(({ verdict }) => verdict !== "AC");
  if (failed)
    return { summary: `${failed.verdict} on ${failed.name}`, faults: [withoutSource(failed)] };
  const slowestMs = trials.reduce((slowest, { timeMs }) => Math.max(slowest, timeMs), 0);
  return { summary: describeAccepted(cases.length, cases, slowestMs), faults: [], slowestMs };
}

async function verifyWrong(bench: Bench, name: string, options: SessionOptions): Promise<Result> {
  const { problem, cases } = bench;
  const stated = readStated(problem, name);
  const solution = await buildKnown(problem, name, options).catch((error: unknown) => {
    if (!(error instanceof BuildError) || (stated && !stated.verdicts.includes("CE"))) throw error;
  });
  if (typeof solution === "string") return skipped(solution);
  if (!stated)
    return { summary: "states no verdict", faults: ['it needs a line such as "// Verdict: WA"'] };
  if (!solution) return { summary: "CE", faults: [] };
  const wanted: Verdict[] = stated.verdicts.filter((verdict) => verdict !== "AC");
  const trials = await judgeUntil(wanted, { judge: await bench.judge, solution }, cases, options);
  const found = trials.find(({ verdict }) => wanted.includes(verdict));
  if (found) return { summary: `${found.verdict} on ${found.name}`, faults: [] };
  const seen = [...new Set(trials.map(({ verdict }) => verdict))].join(" and ");
  if (seen === "AC" && stated.verdicts.includes("AC"))
    return { summary: "AC on every case", faults: [] };
  return {
    summary: `never gets ${stated.words}`,
    faults: [`the cases give it ${seen || "no verdict"}`],
  };
}

async function asFinding(subject: string, work: Promise<Result>): Promise<Finding> {
  try {
    return { subject, ...(await work) };
  } catch (error) {
    if (!(error instanceof JuryError || error instanceof BuildError)) throw error;
    return { subject, summary: "could not be checked", faults: [error.message] };
  }
}

/** Checks the solutions of one folder, which share one judge. */
export async function* verifyKnown(
  problem: Problem,
  folder: "right" | "wrong",
  options: SessionOptions,
): AsyncGenerator<Finding> {
  const names = listKnown(problem, folder);
  if (names.length === 0) return;
  const isMeasuring = folder === "right" && problem.config.timeLimitRule;
  const opened = Judge.open(isMeasuring ? withTimeLimit(problem, MEASURING_LIMIT_MS) : problem);
  const bench = { problem, cases: listSmallFirst(problem), judge: opened };
  // If it does not open, each check says so.
  const judge = await opened.catch(() => undefined);
  const verify = folder === "right" ? verifyRight : verifyWrong;
  try {
    for (const name of names) yield await asFinding(name, verify(bench, name, options));
  } finally {
    judge?.close();
  }
}

/** The limit that the problem's rule gives for these right solutions, if any was accepted. */
export function workOutLimit(
  { timeLimitRule }: Config,
  findings: Finding[],
): { limitMs: number; reason: string } | undefined {
  const times = findings.flatMap(({ slowestMs }) => slowestMs ?? []);
  if (!timeLimitRule || times.length === 0) return undefined;
  const { multiplier, stepMs } = timeLimitRule;
  const slowestMs = Math.max(...times);
  const limitMs = stepMs * Math.max(1, Math.ceil((slowestMs * multiplier) / stepMs));
  return {
    limitMs,
    reason: `${multiplier} times the slowest right solution's ${slowestMs} ms, rounded up`,
  };
}

export async function* verifyProblem(
  problem: Problem,
  options: SessionOptions,
  /** With one, the solution is not judged. */
  whySkipSolution?: string,
): AsyncGenerator<Finding> {
  yield asFinding("validator", verifyCases(problem));
  const right: Finding[] = [];
  for await (const finding of verifyKnown(problem, "right", options)) {
    right.push(finding);
    yield finding;
  }
  const found = options.timeLimitMs?.("") === undefined && workOutLimit(problem.config, right);
  if (found) {
    const summary = `${found.limitMs} ms for this run; to store it: ${commandLine("calibrate", problem.id)}`;
    yield { subject: "time limit", ...skipped(summary) };
  }
  const limited = found ? withTimeLimit(problem, found.limitMs) : problem;
  const solution = whySkipSolution
    ? skipped(whySkipSolution)
    : await verifySolution(limited, options);
  yield { subject: "solution", ...solution };
  yield* verifyKnown(limited, "wrong", options);
}
