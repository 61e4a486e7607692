import { availableParallelism } from "node:os";
import { buildToDist } from "../build/dist";
import { assignCases, judgeAll } from "../judge/batch";
import { problemDir, requireRoot, selectIds, selectProblems } from "../problem/workspace";
import { resolveRuntime } from "../process/runtime";
import { formatResult, formatSummary } from "../report/results";
import { print, showProgress } from "../report/terminal";
import type { CaseResult } from "../types";
import { ACCEPTED, REJECTED } from "./exit-codes";

export interface TestOptions {
  case?: string[];
  jobs?: number;
  runtime?: string;
  json?: boolean;
  watch?: boolean;
}

async function testOnce(
  ids: string[],
  options: TestOptions,
  signal?: AbortSignal,
): Promise<number> {
  const assignments = assignCases(selectProblems(ids), options.case ?? []);
  const names = assignments.flatMap(({ cases }) => cases.map(({ name }) => name));
  const nameWidth = Math.max(0, ...names.map((name) => name.length));
  const jobs = options.jobs ?? availableParallelism();
  const results: CaseResult[] = [];
  showProgress("building");
  for await (const result of judgeAll(assignments, jobs, {
    build: buildToDist,
    runtime: options.runtime,
    signal,
  })) {
    if (!options.json) print(formatResult(result, results.at(-1), nameWidth));
    results.push(result);
    showProgress(`judged ${results.length} of ${names.length}`);
  }
  print(options.json ? JSON.stringify(results) : formatSummary(results));
  return results.every(({ verdict }) => verdict === "AC") ? ACCEPTED : REJECTED;
}

export async function test(ids: string[], given: TestOptions): Promise<number> {
  const options = { ...given, runtime: resolveRuntime(given.runtime) };
  if (!options.watch) return testOnce(ids, options);
  const root = requireRoot();
  const selected = selectIds(root, ids);
  const { watch } = await import("./watch.js");
  return watch(
    selected.map((id) => problemDir(root, id)),
    (signal) => testOnce(selected, options, signal),
  );
}
