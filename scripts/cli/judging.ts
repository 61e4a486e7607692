// What the commands that run a solution have in common.

import { availableParallelism } from "node:os";
import type { SessionOptions } from "../judge/session";
import type { Problem } from "../problem/workspace";
import { commandLine } from "../process/command-line";
import type { Bundle } from "../bundle/bundle";
import { buildToDist } from "../bundle/dist";
import { type Engine, engineFor, findEngine } from "../program/engines";
import { printNote } from "./report/terminal";

export interface JudgingOptions {
  jobs?: number;
  runtime?: string;
  timeLimit?: number;
}

export function chosenEngine({ runtime }: Pick<JudgingOptions, "runtime">): Engine | undefined {
  return runtime === undefined ? undefined : findEngine(runtime);
}

/** Builds to `dist/`, and says what the user should know of the bundle. */
export async function buildAndTell(problem: Problem): Promise<Bundle> {
  const bundle = await buildToDist(problem);
  for (const note of bundle.notes) printNote(`${problem.id}: ${note}`);
  return bundle;
}

export function sessionOptions(options: JudgingOptions): SessionOptions {
  const engine = chosenEngine(options);
  return {
    jobs: options.jobs ?? availableParallelism(),
    engine,
    timeLimitMs: () => options.timeLimit,
    build(problem) {
      const { engine: wanted = "node" } = problem.config;
      if (!engine && engineFor(problem.config).name !== wanted) {
        printNote(
          `${problem.id}: its judge runs ${wanted}, which is not installed, so Node stands in`,
        );
      }
      if (problem.config.timeLimitRule && options.timeLimit === undefined) {
        const { id, config } = problem;
        printNote(
          `${id}: its time limit is not worked out, so ${config.timeLimitMs} ms stands in: ${commandLine("calibrate", id)}`,
        );
      }
      return buildAndTell(problem);
    },
  };
}
