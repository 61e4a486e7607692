// The inputs that `score` runs: a generator's seeds, or stored cases.

import { JuryError, SetupError } from "../base/errors";
import type { Decision } from "../judge/outcome";
import { assignCases, loadCase } from "../judge/session";
import { type CaseData, selectNames } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { commandLine } from "../process/command-line";
import { openGenerator } from "../roles/generator";

export interface Input {
  /** Such as `seed 3` or `samples/1`. */
  name: string;
  seed?: number;
  /** The name of its files under `scores/`. */
  file: string;
  /** Its contents, or the decision on a case that is broken. */
  load(): CaseData | Decision | Promise<CaseData>;
}

export interface Inputs {
  list: Input[];
  close(): void;
}

export function storedInputs(problem: Problem, patterns?: string[]): Inputs {
  const [{ cases }] = assignCases([problem], patterns);
  if (cases.length === 0)
    throw new SetupError(
      `${problem.id} has no cases: add some, or give --seeds to run its generator`,
    );
  const list = cases.map((files) => ({
    name: files.name,
    file: `${files.name}.txt`,
    load: () => loadCase(files),
  }));
  return { list, close() {} };
}

/** Seeds from 0, in the last shape that fits the pattern: shapes are listed from small to large. */
export async function seededInputs(
  problem: Problem,
  count: number,
  pattern?: string,
): Promise<Inputs> {
  const generator = await openGenerator(problem, { isRequired: true });
  if (!generator)
    throw new SetupError(
      `--seeds needs a generator; start one with: ${commandLine("new", problem.id, "--stress")}`,
    );
  const [shape] = selectNames("shape", await generator.shapes(), pattern ? [pattern] : []).slice(
    -1,
  );
  const list = Array.from({ length: count }, (_, seed) => ({
    name: `seed ${seed}`,
    seed,
    file: `${String(seed).padStart(4, "0")}.txt`,
    async load(): Promise<CaseData> {
      try {
        return { input: await generator.draw(shape, seed, { isFair: true }) };
      } catch (error) {
        if (error instanceof JuryError) error.message += ` (seed ${seed})`;
        throw error;
      }
    },
  }));
  return { list, close: () => generator.close() };
}
