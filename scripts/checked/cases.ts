// Checked runs on a problem's stored cases.

import { messageOf } from "../base/errors";
import type { Problem } from "../problem/workspace";
import type { Engine } from "../program/engines";
import type { Verdict } from "../base/types";
import { type Inspection, Inspector } from "./run";
import type { Input } from "../judge/inputs";
import { inOrder } from "../judge/runner";

/** All the checked runs of one problem that the user did not ask for share this much time. */
export const UNASKED_BUDGET_MS = 10_000;
/** Less than this would hardly start the engine. */
const SHORTEST_RUN_MS = 200;

export interface CaseToInspect {
  input: Input;
  verdict?: Verdict;
}

export interface CaseInspection extends Inspection {
  name: string;
}

export interface CasesOptions {
  jobs: number;
  engine?: Engine;
  timeLimitMs?: number;
  /** For all the cases together. */
  budgetMs?: number;
  signal?: AbortSignal;
}

/** The results, in the order of the cases. */
export async function inspectCases(
  problem: Problem,
  cases: CaseToInspect[],
  { jobs, engine, budgetMs = Infinity, ...options }: CasesOptions,
): Promise<CaseInspection[]> {
  let inspector: Inspector;
  try {
    inspector = await Inspector.open(problem, engine);
  } catch (error) {
    // The verdicts stand, whatever keeps the checks from starting.
    return [{ name: cases[0].input.name, findings: [], stoppedEarly: messageOf(error) }];
  }
  const deadline = performance.now() + budgetMs;
  async function inspect({ input, verdict }: CaseToInspect): Promise<CaseInspection> {
    const { name } = input;
    const capMs = Math.round(deadline - performance.now());
    if (capMs < SHORTEST_RUN_MS) return { name, findings: [], stoppedEarly: "no time was left" };
    return { name, ...(await inspector.inspect(input, { ...options, verdict, capMs })) };
  }
  const inspections: CaseInspection[] = [];
  try {
    for await (const each of inOrder(cases, jobs, inspect)) inspections.push(each);
    return inspections;
  } finally {
    inspector.close();
  }
}
