import { JuryError } from "../base/errors";
import { clip } from "../base/visible";
import { isFailure, type Tester, type Attempt } from "./tester";

/** Seeds wrap here, so that each one can be given to `--seed`. */
export const SEED_COUNT = 2 ** 31;

/** A shape and a seed always give the same input. */
export interface Draw {
  shape: string;
  seed: number;
}

export interface Failure extends Draw {
  trial: Attempt;
}

export interface Plan {
  shapes: string[];
  seed: number;
  runs: number;
  /** A time from `performance.now()`. */
  deadline: number;
}

export interface Summary {
  runs: number;
  /** Runs with no answer, which could show only a crash or a passed limit. */
  unjudged: number;
  /** The first checked run that stopped early, and why. */
  earlyStop?: Draw & { reason: string };
  /** A figure that no run has measured is left out. */
  worst: Partial<Record<"timeMs" | "memoryMb", Draw & { value: number }>>;
  failure?: Failure;
}

export async function tryDraw(tester: Tester, { shape, seed }: Draw): Promise<Attempt> {
  const { generator, validator } = tester;
  try {
    const input = await generator.draw(shape, seed);
    const ruling = await tester.validate(input);
    if (ruling === true) return await tester.attempt(input);
    const start = JSON.stringify(clip(input.toString("utf8", 0, 300), 60));
    throw new JuryError(
      `${generator.name} made ${start}, which ${validator?.name} rejects: ${ruling}`,
    );
  } catch (error) {
    if (error instanceof JuryError) error.message += ` (shape ${shape}, seed ${seed})`;
    throw error;
  }
}

/** Overflows need large inputs, so a checked search takes its shapes from both ends, largest first. */
export function fromBothEnds(shapes: string[]): string[] {
  return shapes.map((_, turn) => shapes[turn % 2 ? turn >> 1 : shapes.length - 1 - turn / 2]);
}

/** Takes the shapes in turn, each run with the next seed, until an input fails. */
export async function search(
  tester: Tester,
  plan: Plan,
  onRun?: (run: number, draw: Draw) => void,
): Promise<Summary> {
  const summary: Summary = { runs: 0, unjudged: 0, worst: {} };
  do {
    const shape = plan.shapes[summary.runs % plan.shapes.length];
    const draw = { shape, seed: (plan.seed + summary.runs) % SEED_COUNT };
    summary.runs++;
    onRun?.(summary.runs, draw);
    const trial = await tryDraw(tester, draw);
    if (isFailure(trial)) return { ...summary, failure: { ...draw, trial } };
    if (trial.stoppedEarly) summary.earlyStop ??= { ...draw, reason: trial.stoppedEarly };
    if (trial.kind === "unjudged") summary.unjudged++;
    for (const figure of ["timeMs", "memoryMb"] as const) {
      const value = trial[figure];
      if (value !== null && value > (summary.worst[figure]?.value ?? -1))
        summary.worst[figure] = { ...draw, value };
    }
  } while (summary.runs < plan.runs && performance.now() < plan.deadline);
  return summary;
}
