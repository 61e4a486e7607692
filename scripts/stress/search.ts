import { JuryError } from "../errors";
import { clip } from "../visible";
import { isFailure, type Tester, type Trial } from "./tester";

/** Seeds wrap here, so that each one can be given to `--seed`. */
export const SEED_COUNT = 2 ** 31;

/** A shape and a seed always give the same input. */
export interface Draw {
  shape: string;
  seed: number;
}

export interface Failure extends Draw {
  trial: Trial;
}

export interface Plan {
  shapes: string[];
  seed: number;
  runs: number;
  /** A time from `performance.now()`. */
  deadline: number;
}

export interface Findings {
  runs: number;
  /** Runs with no answer, which could show only a crash or a passed limit. */
  unjudged: number;
  worst: Record<"timeMs" | "memoryMb", Draw & { value: number }>;
  failure?: Failure;
}

export async function tryDraw(tester: Tester, { shape, seed }: Draw): Promise<Trial> {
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

/** Takes the shapes in turn, each run with the next seed, until an input fails. */
export async function search(
  tester: Tester,
  plan: Plan,
  onRun?: (run: number, draw: Draw) => void,
): Promise<Findings> {
  const none = { shape: plan.shapes[0], seed: plan.seed, value: 0 };
  const findings: Findings = { runs: 0, unjudged: 0, worst: { timeMs: none, memoryMb: none } };
  do {
    const shape = plan.shapes[findings.runs % plan.shapes.length];
    const draw = { shape, seed: (plan.seed + findings.runs) % SEED_COUNT };
    findings.runs++;
    onRun?.(findings.runs, draw);
    const trial = await tryDraw(tester, draw);
    if (isFailure(trial)) return { ...findings, failure: { ...draw, trial } };
    if (trial.kind === "unjudged") findings.unjudged++;
    for (const figure of ["timeMs", "memoryMb"] as const) {
      if (trial[figure] > findings.worst[figure].value)
        findings.worst[figure] = { ...draw, value: trial[figure] };
    }
  } while (findings.runs < plan.runs && performance.now() < plan.deadline);
  return findings;
}
