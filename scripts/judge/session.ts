// Judges the stored cases of several problems.

import pLimit from "p-limit";
import { BuildError, JuryError, SetupError } from "../base/errors";
import { type CaseData, type CaseFiles, listCases, readCase, selectNames } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { type Bundle, buildBundle } from "../bundle/bundle";
import type { Engine } from "../program/engines";
import type { Program } from "../program/program";
import { solutionProgram } from "../program/solution";
import { Judge } from "./judge";
import { type Decision, judged, juryError } from "./outcome";
import { type CaseReport, takeExcerpts, toResult } from "./report";

export interface Assignment {
  problem: Problem;
  cases: CaseFiles[];
}

export interface SessionOptions {
  jobs: number;
  /** How to get the bundle; by default it is built from `solution.ts` and not saved. */
  build?: (problem: Problem) => Promise<Bundle>;
  engine?: Engine;
  /** A case's time limit, in place of the problem's own. */
  timeLimitMs?: (caseName: string) => number | undefined;
  /** Which cases come with their texts: all, or this many failures of each problem. */
  excerpts?: number | "all";
  /** Told of a mistake in one problem's set-up, which then fails alone. By default it is thrown. */
  onSetupError?: (error: SetupError) => void;
  signal?: AbortSignal;
}

/** What it takes to judge a case, or else the decision that every case gets without running. */
type Entry = { judge: Judge; solution: Program; failures?: number[] } | Decision;

/** Pairs each problem with its cases, or with those that fit one of the patterns. */
export function assignCases(problems: Problem[], patterns: string[] = []): Assignment[] {
  const all = problems.map((problem) => ({ problem, cases: listCases(problem) }));
  if (patterns.length === 0) return all;
  const names = [...new Set(all.flatMap(({ cases }) => cases.map(({ name }) => name)))];
  const wanted = new Set(selectNames("case", names, patterns));
  return all
    .map(({ problem, cases }) => ({ problem, cases: cases.filter(({ name }) => wanted.has(name)) }))
    .filter(({ cases }) => cases.length > 0);
}

export async function openEntry(problem: Problem, options: SessionOptions): Promise<Entry> {
  const [bundle, judge] = await Promise.allSettled([
    (options.build ?? buildBundle)(problem),
    Judge.open(problem),
  ]);
  const errors = [bundle, judge].flatMap((each) =>
    each.status === "rejected" ? [each.reason as Error] : [],
  );
  for (const error of errors) {
    if (error instanceof BuildError || error instanceof JuryError) continue;
    if (!(error instanceof SetupError) || !options.onSetupError) throw error;
    options.onSetupError(error);
  }
  if (bundle.status === "rejected" || judge.status === "rejected") {
    return errors[0] instanceof BuildError
      ? judged("CE", errors[0].message)
      : juryError(errors[0].message);
  }
  return {
    judge: judge.value,
    solution: solutionProgram(bundle.value, problem.config, { engine: options.engine }),
  };
}

export function closeEntry(entry: Entry): void {
  if ("judge" in entry) entry.judge.close();
}

/** The case's contents, or the decision on a case that is broken. */
export function loadCase(files: CaseFiles): CaseData | Decision {
  try {
    return readCase(files);
  } catch (error) {
    if (error instanceof SetupError) return juryError(error.message);
    throw error;
  }
}

export async function judgeCase(
  id: string,
  entry: Entry,
  files: CaseFiles,
  options: SessionOptions,
  order: number,
): Promise<CaseReport> {
  if ("verdict" in entry) return { result: toResult(id, files.name, entry) };
  options.signal?.throwIfAborted();
  const data = loadCase(files);
  if ("verdict" in data) return { result: toResult(id, files.name, data) };
  const { judge, solution } = entry;
  const limits = { timeLimitMs: options.timeLimitMs?.(files.name), signal: options.signal };
  const outcome = await judge.attempt(solution, data, limits);
  const result = toResult(id, files.name, outcome);
  if (options.excerpts !== "all") {
    // Cases end in any order, so a few more than the first may be shown.
    const earlier = (entry.failures ??= []).filter((index) => index < order).length;
    if (outcome.verdict === "AC" || earlier >= (options.excerpts ?? 0)) return { result };
    entry.failures.push(order);
  }
  return { result, excerpts: await takeExcerpts(judge, solution, data, outcome, limits) };
}

/** The one result of a problem that has nothing to judge. */
export function reportNoCases(id: string, entry: Entry): CaseReport {
  const lack = "verdict" in entry && entry.kind === "jury-error" ? `${entry.message}\n` : "";
  const files =
    "judge" in entry && entry.judge.isInteractive
      ? "samples/1.in, for the interactor to read"
      : "samples/1.in and samples/1.ans";
  const message = `${lack}there are no cases, or each sample is empty: fill in ${files}`;
  return { result: toResult(id, "", juryError(message)) };
}

/** Judges up to `jobs` cases at a time, and yields the reports in the order of the cases. */
export async function* judgeAll(
  assignments: Assignment[],
  options: SessionOptions,
): AsyncGenerator<CaseReport> {
  const limit = pLimit(options.jobs);
  const entries: Entry[] = [];
  const closeAll = (): void => entries.forEach(closeEntry);
  options.signal?.addEventListener("abort", closeAll);
  let settled: Promise<unknown> | undefined;
  try {
    for (const { problem } of assignments) entries.push(await openEntry(problem, options));
    const reports = assignments.flatMap(({ problem: { id }, cases }, index) => {
      const entry = entries[index];
      if (cases.length === 0) return [Promise.resolve(reportNoCases(id, entry))];
      const own = cases.map((files, order) =>
        limit(() => judgeCase(id, entry, files, options, order)),
      );
      // A checker's process is let go with its problem's last case, or they would pile up.
      void Promise.allSettled(own).then(() => closeEntry(entry));
      return own;
    });
    settled = Promise.allSettled(reports);
    for (const pending of reports) {
      const report = await pending;
      options.signal?.throwIfAborted();
      yield report;
    }
  } finally {
    await settled;
    closeAll();
  }
}
