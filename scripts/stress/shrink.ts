import { createHash } from "node:crypto";
import { JuryError } from "../base/errors";
import { type Attempt, type Failure, search, SEED_COUNT, type Tester, tryDraw } from "./search";

/** The time limit under which a time-out is shrunk first, since each step waits for it. */
const QUICK_LIMIT_MS = 250;
/** Fresh inputs drawn from each smaller shape, in search of a better place to start from. */
const FRESH_RUNS = 16;
/** With a generator that cannot shrink, the search ends after this many seeds that gain nothing. */
const IDLE_ROUNDS = 10;

export interface Shrunk {
  failure: Failure;
  /** Whether shrinking was cut short, so that a smaller input may exist. */
  isPartial: boolean;
}

/** A finding on the same line; or else the same verdict, and for a crash the same kind of error. */
function failsAlike(trial: Attempt, original: Attempt): boolean {
  const first = original.findings?.at(0);
  if (!first) return trial.verdict === original.verdict && trial.cause === original.cause;
  return (trial.findings ?? []).some(
    ({ file, line }) => file === first.file && line === first.line,
  );
}

/** A broken role must not cost the user a counterexample that is already in hand. */
function unlessJuryFails<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error) => {
    if (error instanceof JuryError) return undefined;
    throw error;
  });
}

/** The smallest sizes and those just below `last`, with wider steps between them. */
function sizesUpTo(last: number): number[] {
  const steps = [0, 1, 2, 4, 8, 16, 32].filter((step) => step <= last);
  return [...new Set([...steps, ...steps.map((step) => last - step)])].sort((a, b) => a - b);
}

export class Shrinker {
  constructor(
    private readonly tester: Tester,
    private readonly deadline: number,
    private readonly onStep?: (smallest: Attempt) => void,
  ) {}

  async minimise(failure: Failure, shapes: string[]): Promise<Shrunk> {
    if (!this.tester.generator.shrink) return this.redraw(failure, shapes);
    const smallerShapes = shapes.slice(0, shapes.indexOf(failure.shape));
    return this.shrink((await this.findAgain(failure, smallerShapes)) ?? failure);
  }

  /** Draws again with new seeds, at sizes up to that of the smallest failure so far. */
  private async redraw(first: Failure, shapes: string[]): Promise<Shrunk> {
    let failure = first;
    let seed = first.seed;
    for (let idle = 0; idle < IDLE_ROUNDS; idle++) {
      for (const index of sizesUpTo(shapes.indexOf(failure.shape))) {
        if (this.isLate()) return { failure, isPartial: true };
        const draw = { shape: shapes[index], seed: (seed = (seed + 1) % SEED_COUNT) };
        const trial = await unlessJuryFails(tryDraw(this.tester, draw));
        if (
          !trial ||
          !failsAlike(trial, first.trial) ||
          trial.input.length >= failure.trial.input.length
        )
          continue;
        [failure, idle] = [{ ...draw, trial }, -1];
        this.onStep?.(trial);
        break;
      }
    }
    return { failure, isPartial: false };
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
      const fresh = (await unlessJuryFails(search(this.tester, plan)))?.failure;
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
    if (
      failure.trial.verdict === "TLE" &&
      !failure.trial.findings?.length &&
      this.tester.runner.judge.config.timeLimitMs > 2 * QUICK_LIMIT_MS
    ) {
      // An endless loop times out under any limit. A merely slow solution does not, and then the
      // work starts again under the real one, with the half of the time that is kept for it.
      const hurried = new Shrinker(this.tester, this.afterShare(1 / 2), this.onStep);
      const quick = await hurried.descend(failure, QUICK_LIMIT_MS);
      const trial = await this.tester.attempt(quick.failure.trial.input);
      if (failsAlike(trial, failure.trial)) return { ...quick, failure: { ...failure, trial } };
    }
    return this.descend(failure);
  }

  /** Follows the generator's smaller inputs for as long as one is valid and fails alike. */
  private async descend(failure: Failure, timeLimitMs?: number): Promise<Shrunk> {
    const { generator } = this.tester;
    await generator.draw(failure.shape, failure.seed);
    let smallest = failure.trial;
    const digest = (input: Buffer): string => createHash("sha1").update(input).digest("hex");
    const known = new Map([
      [digest(smallest.input), Promise.resolve<Attempt | undefined>(smallest)],
    ]);
    for (let fails = true; ;) {
      const next: Promise<Buffer | null> | undefined = this.isLate()
        ? undefined
        : generator.shrink?.(fails);
      const input: Buffer | null | undefined = next && (await unlessJuryFails(next));
      if (!input) return { failure: { ...failure, trial: smallest }, isPartial: input !== null };
      const key = digest(input);
      if (!known.has(key))
        known.set(key, unlessJuryFails(this.reproduce(input, smallest, timeLimitMs)));
      const trial = await known.get(key);
      fails = trial !== undefined;
      if (trial && trial.input.length <= smallest.input.length) smallest = trial;
      this.onStep?.(smallest);
    }
  }

  private async reproduce(
    input: Buffer,
    original: Attempt,
    timeLimitMs?: number,
  ): Promise<Attempt | undefined> {
    if ((await this.tester.validate(input)) !== true) return undefined;
    const trial = await this.tester.attempt(input, timeLimitMs);
    return failsAlike(trial, original) ? trial : undefined;
  }
}
