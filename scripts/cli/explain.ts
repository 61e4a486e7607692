// The checked runs that follow the verdicts of `test`, and those that `copy` makes.

import { inspectCases, UNASKED_BUDGET_MS } from "../checked/cases";
import type { Assignment, SessionOptions } from "../judge/session";
import type { Problem } from "../problem/workspace";
import type { CaseResult } from "../base/types";
import { formatEarlyStops, formatInspections } from "./report/findings";
import { print, printNote, showProgress } from "./report/terminal";
import { storedInputs } from "../judge/inputs";

export interface ExplainOptions {
  /** Whether the user asked for checked runs. Otherwise they have a budget. */
  checked?: boolean;
  json?: boolean;
  timeLimit?: number;
}

/**
 * Runs these results' cases again with checks, gives each its findings, and prints them.
 * Says whether every run came to its end.
 */
export async function explain(
  { problem, inputs }: Assignment,
  results: CaseResult[],
  { checked, json, timeLimit }: ExplainOptions,
  { jobs, engine, signal }: SessionOptions,
): Promise<boolean> {
  showProgress(`checked run of ${problem.id}`);
  const byName = new Map(results.map((result) => [result.case, result]));
  const chosen = inputs
    .filter(({ name }) => byName.has(name))
    .map((input) => ({ input, verdict: byName.get(input.name)?.verdict }));
  const budgetMs = checked ? undefined : UNASKED_BUDGET_MS;
  const options = { jobs, engine, signal, budgetMs, timeLimitMs: timeLimit };
  const inspections = await inspectCases(problem, chosen, options);
  for (const { name, findings } of inspections) {
    const result = byName.get(name) as CaseResult;
    result.findings = findings.map(({ file, line, message }) => ({ file, line, message }));
  }
  if (!json) formatInspections(problem.id, inspections).forEach((text) => print(text));
  formatEarlyStops(problem.id, inspections).forEach((text) => (json ? printNote : print)(text));
  return inspections.every(({ stoppedEarly }) => stoppedEarly === undefined);
}

export async function warnOfFindings(problem: Problem): Promise<void> {
  const samples = storedInputs(problem).filter(({ name }) => name.startsWith("samples/"));
  if (samples.length === 0) return;
  showProgress("checked run of the samples");
  // The samples have not been judged, so one that crashes has simply ended.
  const cases = samples.map((input) => ({ input, verdict: "RE" as const }));
  const inspections = await inspectCases(problem, cases, { jobs: 1, budgetMs: UNASKED_BUDGET_MS });
  const found = formatInspections(problem.id, inspections);
  [...found, ...formatEarlyStops(problem.id, inspections)].forEach(printNote);
  if (found.length > 0)
    printNote("warning: the samples raise findings, so the answer may be wrong");
}
