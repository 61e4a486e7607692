import { createHash } from "node:crypto";
import { HelperError } from "../helpers/helper";
import type { ProblemLimits } from "../judge/submission";
import type { Rig, Trial } from "./rig";
import { type Failure, search } from "./search";

/** The time limit under which a time-out is shrunk first, since each step waits for it. */
const QUICK_LIMIT_MS = 250;
/** Fresh inputs drawn from each smaller shape, in search of a better place to start from. */
const FRESH_RUNS = 16;

export interface Shrunk {
  failure: Failure;
  /** Whether shrinking was cut short, so that a smaller input may exist. */
  isPartial: boolean;
}

/** The same verdict, and for a crash the same kind of error. */
function failsAlike(a: Trial, b: Trial): boolean {
  const kind = ({ message }: Trial): string => message.split(/[:\n]/)[0];
  return a.verdict === b.verdict && (a.verdict !== "RE" || kind(a) === kind(b));
}

/** A broken helper must not cost the user a counterexample that is already in hand. */
function unlessHelperFails<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (error instanceof HelperError) return undefined;
    throw error;
  });
}

export class Shrinker {
  constructor(
    private readonly rig: Rig,
    private readonly deadline: number,
    private readonly onStep?: (smallest: Trial) => void,
  ) {}

  async minimise(failure: Failure, shapes: string[]): Promise<Shrunk> {
    const smallerShapes = shapes.slice(0, shapes.indexOf(failure.shape));
    return this.shrink((await this.findAgain(failure, smallerShapes)) ?? failure);
  }

  /**
   * A large input can shrink to one that no single step improves, yet is far from the smallest.
   * So a quarter of the time may go to looking for the same failure in a smaller shape.
   */
  private async findAgain(
    { trial, seed }: Failure,
    shapes: string[],
  ): Promise<Failure | undefined> {
    const deadline = this.afterShare(1 / 4);
    for (const shape of shapes) {
      if (performance.now() >= deadline) break;
      const plan = { shapes: [shape], seed, runs: FRESH_RUNS, deadline };
      const fresh = (await unlessHelperFails(search(this.rig, plan)))?.failure;
      if (fresh && failsAlike(fresh.trial, trial)) return fresh;
    }
    return undefined;
  }

  /** When this share of the time that is left will have passed. */
  private afterShare(share: number): number {
    return performance.now() + share * (this.deadline - performance.now());
  }

  private isLate(): boolean {
    return performance.now() >= this.deadline;
  }

  private async shrink(failure: Failure): Promise<Shrunk> {
    const { limits } = this.rig;
    if (failure.trial.verdict === "TLE" && limits.timeLimitMs > 2 * QUICK_LIMIT_MS) {
      // An endless loop times out under any limit. A merely slow solution does not, and then the
      // work starts again under the real one, with the half of the time that is kept for it.
      const hurried = new Shrinker(this.rig, this.afterShare(1 / 2), this.onStep);
      const quick = await hurried.descend(failure, { ...limits, timeLimitMs: QUICK_LIMIT_MS });
      const trial = await this.rig.attempt(quick.failure.trial.input);
      if (failsAlike(trial, failure.trial)) return { ...quick, failure: { ...failure, trial } };
    }
    return this.descend(failure, limits);
  }

  /** Follows the generator's smaller inputs for as long as one is valid and fails alike. */
  private async descend(failure: Failure, limits: ProblemLimits): Promise<Shrunk> {
    const { generator } = this.rig;
    await generator.call("draw", failure.shape, failure.seed);
    let smallest = failure.trial;
    const digest = (input: string): string => createHash("sha1").update(input).digest("hex");
    const known = new Map([[digest(smallest.input), Promise.resolve<Trial | undefined>(smallest)]]);
    for (let fails = true; ;) {
      const input: string | null | undefined = this.isLate()
        ? undefined
        : await unlessHelperFails(generator.call("shrink", fails));
      if (typeof input !== "string")
        return { failure: { ...failure, trial: smallest }, isPartial: input !== null };
      const key = digest(input);
      if (!known.has(key))
        known.set(key, unlessHelperFails(this.reproduce(input, smallest, limits)));
      const trial = await known.get(key);
      fails = trial !== undefined;
      if (trial && trial.input.length <= smallest.input.length) smallest = trial;
      this.onStep?.(smallest);
    }
  }

  private async reproduce(
    input: string,
    original: Trial,
    limits: ProblemLimits,
  ): Promise<Trial | undefined> {
    if ((await this.rig.validate(input)) !== true) return undefined;
    const trial = await this.rig.attempt(input, limits);
    return failsAlike(trial, original) ? trial : undefined;
  }
}
