import { channelsOf } from "./batch";
import { type AttemptOptions, Judge } from "./judge";
import { type Decision, findFault, limitsOf } from "./outcome";
import type { CaseData } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { execute, type Program } from "../program/program";
import { hasInteractor } from "../roles/interactor";

export interface Ending {
  timeMs: number;
  /** A crash, a limit that was passed, or the interactor's rejection. */
  fault?: Decision;
}

export interface Runner {
  run(solution: Program, data: CaseData, options?: AttemptOptions): Promise<Ending>;
  close(): void;
}

/** Runs a solution under the problem's limits, with its files or its interactor. No output is kept. */
export async function openRunner(problem: Problem): Promise<Runner> {
  if (hasInteractor(problem) || problem.config.unsupported === "interactive") {
    const judge = await Judge.open(problem);
    return {
      async run(solution, data, options) {
        const outcome = await judge.attempt(solution, data, options);
        return { timeMs: outcome.timeMs, fault: outcome.verdict === "AC" ? undefined : outcome };
      },
      close: () => judge.close(),
    };
  }
  return {
    async run(solution, { input }, { signal, timeLimitMs = problem.config.timeLimitMs } = {}) {
      const config = { ...problem.config, timeLimitMs };
      const limits = limitsOf(config);
      const run = await execute(solution, { ...channelsOf(config, input), limits, signal });
      return { timeMs: run.cpuMs, fault: findFault(run, solution, config) };
    },
    close() {},
  };
}
