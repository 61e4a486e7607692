// The one way in which a command runs a solution on its inputs.

import { JuryError, SetupError } from "../base/errors";
import { excerptBytes } from "../base/visible";
import type { CaseData } from "../problem/cases";
import type { Program } from "../program/program";
import { Dialogue } from "./dialogue";
import type { Input } from "./inputs";
import type { AttemptOptions, Judge } from "./judge";
import { juryError, notRun, type Outcome } from "./outcome";

/** Four of these, and a message, fill a screen. */
const EXCERPT_LINES = 10;

export interface RunnerOptions {
  /** A case's time limit, in place of the problem's own. */
  timeLimitMs?: (caseName: string) => number | undefined;
  signal?: AbortSignal;
}

/** One input, and what became of it. One that is broken has no data. */
export interface Trial extends Outcome {
  name: string;
  data?: CaseData;
}

/** The texts of a case, cut short and safe to print. */
export interface Excerpts {
  input: string;
  expected?: string;
  actual?: string;
  dialogue?: string;
}

/**
 * Does a task for each item, `jobs` at a time, and yields the results in the items' order. Once a
 * result `isLast`, or a task throws, no more are started, and those under way are waited for.
 */
export async function* inOrder<Item, Result>(
  items: Item[],
  jobs: number,
  task: (item: Item, index: number) => Promise<Result>,
  isLast: (result: Result) => boolean = () => false,
): AsyncGenerator<Result> {
  const started: Promise<Result>[] = [];
  let next = 0;
  const stop = (): unknown => (next = items.length);
  function startNext(): void {
    if (next >= items.length) return;
    const pending = task(items[next], next++);
    started.push(pending);
    pending.then((result) => (isLast(result) ? stop() : startNext()), stop);
  }
  for (let job = 0; job < jobs; job++) startNext();
  try {
    // An array's loop also visits what is added on the way.
    for (const pending of started) yield await pending;
  } finally {
    stop();
    await Promise.allSettled(started);
  }
}

/** A solution before its judge. */
export class Runner {
  constructor(
    readonly judge: Judge,
    readonly solution: Program,
    private readonly options: RunnerOptions = {},
  ) {}

  attempt(data: CaseData, more: AttemptOptions = {}): Promise<Outcome> {
    const { signal, timeLimitMs } = this.options;
    const options = { signal, timeLimitMs: timeLimitMs?.(data.name ?? ""), ...more };
    return this.judge.attempt(this.solution, data, options);
  }

  /** A broken case is one FAIL. A broken generator would fail them all, so that is thrown. */
  async run(input: Input, more?: AttemptOptions): Promise<Trial> {
    const { name } = input;
    this.options.signal?.throwIfAborted();
    let data: CaseData;
    try {
      data = await input.load();
    } catch (error) {
      if (!(error instanceof SetupError) || error instanceof JuryError) throw error;
      return { name, ...notRun(juryError(error.message)) };
    }
    return { name, data, ...(await this.attempt(data, more)) };
  }

  /**
   * Listening to a dialogue would slow its two sides. So a verdict comes from a run with nobody in
   * between, and the dialogue from a second one.
   */
  async excerpts(data: CaseData, first: Outcome, lines = EXCERPT_LINES): Promise<Excerpts> {
    const input = excerptBytes(data.input, lines);
    if (!this.judge.isInteractive) {
      const expected = data.answer && excerptBytes(data.answer, lines);
      return { input, expected, actual: excerptBytes(first.output, lines) };
    }
    const dialogue = new Dialogue();
    const second = await this.attempt(data, { dialogue });
    const isAlike = second.verdict === first.verdict && second.message === first.message;
    const note = isAlike ? "" : `\n(from a second run, which went differently: ${second.verdict})`;
    return { input, dialogue: (dialogue.toString() + note).trimStart() };
  }
}
