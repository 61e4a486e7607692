import pLimit from "p-limit";
import { type CaseFiles, listCases, selectNames } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import type { CaseResult } from "../types";
import { type Judge, type JudgeOptions, noCasesResult, openJudge } from "./judge";

export interface Assignment {
  problem: Problem;
  cases: CaseFiles[];
}

/** Pairs each problem with its cases, or with those that fit one of the patterns. */
export function assignCases(problems: Problem[], patterns: string[]): Assignment[] {
  const all = problems.map((problem) => ({ problem, cases: listCases(problem) }));
  if (patterns.length === 0) return all;
  const names = [...new Set(all.flatMap(({ cases }) => cases.map(({ name }) => name)))];
  const wanted = new Set(selectNames("case", names, patterns));
  return all
    .map(({ problem, cases }) => ({ problem, cases: cases.filter(({ name }) => wanted.has(name)) }))
    .filter(({ cases }) => cases.length > 0);
}

/** Judges up to `jobs` cases at a time, and yields the results in the order of the cases. */
export async function* judgeAll(
  assignments: Assignment[],
  jobs: number,
  options: JudgeOptions,
): AsyncGenerator<CaseResult> {
  const limit = pLimit(jobs);
  const judges: Judge[] = [];
  const closeAll = (): void => judges.forEach((judge) => judge.close());
  options.signal?.addEventListener("abort", closeAll);
  let settled: Promise<unknown> | undefined;
  try {
    for (const { problem } of assignments) judges.push(await openJudge(problem, options));
    const results = assignments.flatMap(({ problem, cases }, index) =>
      cases.length === 0
        ? [Promise.resolve(noCasesResult(problem))]
        : cases.map((files) => limit(() => judges[index].judgeCase(files))),
    );
    settled = Promise.allSettled(results);
    for (const pending of results) {
      const result = await pending;
      options.signal?.throwIfAborted();
      yield result;
    }
  } finally {
    await settled;
    closeAll();
  }
}
