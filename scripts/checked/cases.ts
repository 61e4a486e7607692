// Checked runs on a problem's stored cases.

import pLimit from "p-limit";
import { messageOf } from "../base/errors";
import { loadCase } from "../judge/session";
import type { CaseFiles } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import type { Engine } from "../program/engines";
import type { Verdict } from "../base/types";
import { type Inspection, Inspector } from "./run";

/** All the checked runs of one problem that the user did not ask for share this much time. */
export const UNASKED_BUDGET_MS = 10_000;
/** Less than this would hardly start the engine. */
const SHORTEST_RUN_MS = 200;

export interface CaseToInspect {
  files: CaseFiles;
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

/** The results, in the order of the cases. A case that is broken is left out. */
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
    return [{ name: cases[0].files.name, findings: [], stoppedEarly: messageOf(error) }];
  }
  const deadline = performance.now() + budgetMs;
  const limit = pLimit(jobs);
  const inspect = async ({ files, verdict }: CaseToInspect): Promise<CaseInspection[]> => {
    const { name } = files;
    const capMs = Math.round(deadline - performance.now());
    if (capMs < SHORTEST_RUN_MS) return [{ name, findings: [], stoppedEarly: "no time was left" }];
    const data = loadCase(files);
    if ("verdict" in data) return [];
    return [{ name, ...(await inspector.inspect(data, { ...options, verdict, capMs })) }];
  };
  const pending = cases.map((each) => limit(() => inspect(each)));
  // Even after an abort, every process has ended before this returns.
  await Promise.allSettled(pending);
  inspector.close();
  return (await Promise.all(pending)).flat();
}
