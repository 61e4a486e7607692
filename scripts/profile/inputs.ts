// The inputs that only `profile` takes: a generator's shape, and the one that it picks by itself.

import { statSync } from "node:fs";
import { SHAPE_SEED } from "../bench/inputs";
import { SetupError } from "../base/errors";
import { loadCase } from "../judge/session";
import { type CaseData, type CaseFiles, listCases, selectNames } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { buildBundle } from "../bundle/bundle";
import type { Engine } from "../program/engines";
import { solutionProgram } from "../program/solution";
import { openGenerator } from "../roles/generator";
import { plural } from "../base/text";
import { openRunner } from "../judge/runner";

/** No further case is timed after this long. */
const SEARCH_MS = 10_000;
const SHAPES = "shapes/";

export interface Choice {
  data: CaseData;
  name: string;
  /** Why this input, if the user named none. */
  reason?: string;
}

/** Draws the shape that `pick` takes from the generator's list, which runs from small to large. */
async function drawShape(problem: Problem, pick: (names: string[]) => string): Promise<Choice> {
  const generator = await openGenerator(problem);
  try {
    const name = pick(((await generator?.shapes()) ?? []).map((shape) => SHAPES + shape));
    const input = await generator?.draw(name.slice(SHAPES.length), SHAPE_SEED);
    return { name, data: { input: input ?? Buffer.alloc(0) } };
  } finally {
    generator?.close();
  }
}

/** For a name that is neither a file nor a case. */
export function loadShape(problem: Problem, typed: string): Promise<Choice> {
  return drawShape(problem, (shapes) => {
    const cases = listCases(problem).map(({ name }) => name);
    const names = selectNames("file, case or shape", [...cases, ...shapes], [typed]);
    if (names.length === 1) return names[0];
    throw new SetupError(`"${typed}" could be ${names.slice(0, 5).join(" or ")}`);
  });
}

function sizeOf({ inputPath }: CaseFiles): number {
  return statSync(inputPath, { throwIfNoEntry: false })?.size ?? 0;
}

/** Times the plain bundle on the stored cases, the largest first. The first TLE ends the search. */
async function findSlowest(problem: Problem, engine: Engine): Promise<Choice | undefined> {
  const cases = listCases(problem).sort((a, b) => sizeOf(b) - sizeOf(a));
  const solution = solutionProgram(await buildBundle(problem), problem.config, { engine });
  const runner = await openRunner(problem);
  const deadline = performance.now() + SEARCH_MS;
  let slowest: (Choice & { timeMs: number }) | undefined;
  let count = 0;
  try {
    for (const files of cases) {
      if (slowest && performance.now() > deadline)
        return { ...slowest, reason: `the slowest of the largest ${plural(count, "case")}` };
      const [data, { name }] = [loadCase(files), files];
      if ("verdict" in data) continue;
      if (cases.length === 1) return { data, name, reason: "the only case" };
      const { timeMs, fault } = await runner.run(solution, data);
      if (fault?.verdict === "TLE") return { data, name, reason: "a case that gets TLE" };
      if (!slowest || timeMs > slowest.timeMs) slowest = { data, name, timeMs };
      count++;
    }
    return slowest && { ...slowest, reason: `the slowest of ${plural(count, "case")}` };
  } finally {
    runner.close();
  }
}

/** The slowest stored case, or if there is none, the generator's largest shape. */
export async function chooseInput(problem: Problem, engine: Engine): Promise<Choice> {
  const slowest = await findSlowest(problem, engine);
  if (slowest) return slowest;
  const largest = await drawShape(problem, (shapes) => {
    if (shapes.length > 0) return shapes[shapes.length - 1];
    throw new SetupError(`${problem.id} has no case to profile: add one, or name a file`);
  });
  return { ...largest, reason: "the largest shape" };
}
