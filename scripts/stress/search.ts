import { HelperError } from "../helpers/helper";
import { clip } from "../judge/visible";
import { isFailure, type Rig, type Trial } from "./rig";

/** Seeds wrap here, so that each one can be given to `--seed`. */
export const SEED_COUNT = 2 ** 31;

/** These two fix an input. */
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
  failure?: Failure;
}

async function tryDraw(rig: Rig, { shape, seed }: Draw): Promise<Trial> {
  try {
    const input = await rig.generator.call("draw", shape, seed);
    const ruling = await rig.validate(input);
    if (ruling === true) return await rig.attempt(input);
    throw new HelperError(
      `generator.ts made ${JSON.stringify(clip(input, 60))}, which validator.ts rejects: ${ruling}`,
    );
  } catch (error) {
    if (error instanceof HelperError) error.message += ` (shape ${shape}, seed ${seed})`;
    throw error;
  }
}

/** Takes the shapes in turn, each run with the next seed, until an input fails. */
export async function search(
  rig: Rig,
  plan: Plan,
  onRun?: (run: number, draw: Draw) => void,
): Promise<Findings> {
  const findings: Findings = { runs: 0, unjudged: 0 };
  do {
    const shape = plan.shapes[findings.runs % plan.shapes.length];
    const draw = { shape, seed: (plan.seed + findings.runs) % SEED_COUNT };
    findings.runs++;
    onRun?.(findings.runs, draw);
    const trial = await tryDraw(rig, draw);
    if (isFailure(trial)) return { ...findings, failure: { ...draw, trial } };
    if (trial.verdict === "FAIL") findings.unjudged++;
  } while (findings.runs < plan.runs && performance.now() < plan.deadline);
  return findings;
}
