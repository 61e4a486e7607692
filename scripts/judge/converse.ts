// Runs a solution and an interactor with their pipes crossed, and finds out who ended first.
//
// The harness keeps its own copy of each pipe's ends, so neither side dies of SIGPIPE, and the
// interactor does not see the solution go before the harness has noted it. Only the interactor's
// output is its own to close, as it may do long before it ends.

import { setTimeout as sleep } from "node:timers/promises";
import { withScratchFolder } from "../process/cleanup";
import { Pipe } from "../process/systems/pipes";
import { findWait, HAS_PROC } from "../process/systems/proc";
import { isSuccess, type Limits, type Running } from "../process/start";
import { type Finished, type Program, type Started, startProgram } from "../program/program";
import { ROLE_LIMIT_MS } from "../roles/reply";
import { type Deadlock, watchForDeadlock } from "./deadlock";
import type { Dialogue, Speaker } from "./dialogue";

/** An interactor that has slept this long has done all that it can with what it was sent. */
const SETTLED_MS = 60;

export interface Plan {
  solution: Program;
  limits: Limits;
  interactor: Program;
  args: string[];
  /** Whether the interactor's exit makes the rest of the solution's run pointless. */
  isFinal(interactor: Finished): boolean;
  /** To record it, the harness passes each message on, which takes several times as long. */
  dialogue?: Dialogue;
  signal?: AbortSignal;
}

export interface Conversation {
  solution: Finished;
  interactor: Finished;
  /** The interactor ended without having seen the solution go. */
  isInteractorFirst: boolean;
  deadlock?: Deadlock;
}

/** One direction of the dialogue. */
class Channel {
  private readonly from = new Pipe();
  private readonly to: Pipe;

  constructor(speaker: Speaker, dialogue?: Dialogue) {
    this.to = dialogue ? new Pipe() : this.from;
    if (!dialogue) return;
    const heard = this.from
      .stream(this.from.readFd)
      .on("data", (bytes: Buffer) => dialogue.hear(speaker, bytes));
    heard.pipe(this.to.stream(this.to.writeFd));
  }

  get speakerFd(): number {
    return this.from.writeFd;
  }

  get listenerFd(): number {
    return this.to.readFd;
  }

  /** Lets the listener see the end of its input, once the speaker has closed it too. */
  end(): void {
    this.from.closeWriteEnd();
  }

  wake(): void {
    this.to.wakeReaders();
  }

  /** Takes the place of a listener that has gone, so that the speaker never blocks. */
  discard(): void {
    this.to.stream(this.to.readFd).resume();
  }

  close(isReusable: boolean): void {
    for (const pipe of new Set([this.from, this.to])) pipe.close(isReusable);
  }
}

function isWaiting(side: Running): boolean {
  return !HAS_PROC || (side.asleepForMs > 0 && findWait(side.pid) !== "other");
}

/**
 * A solution may send a wrong message and crash at once. Which side ends first would then be a
 * race, so the interactor gets the time to deal with all that was sent.
 */
async function letSettle(interactor: Running): Promise<void> {
  interactor.asleepForMs = 0;
  while (!interactor.hasEnded && interactor.asleepForMs < SETTLED_MS) await sleep(5);
}

async function supervise(
  plan: Plan,
  dirs: string[],
  toSolution: Channel,
  toInteractor: Channel,
): Promise<Conversation> {
  const { signal } = plan;
  // A solution with no time limit is being debugged or profiled, so it may pause, and is never killed.
  const isTimed = plan.limits.wallMs !== Infinity;
  let deadlock: Deadlock | undefined;
  let findDeadlock: (() => Deadlock | undefined) | undefined = undefined;
  let solution: Started | undefined = undefined;
  const interactor = await startProgram(
    plan.interactor,
    {
      dir: dirs[0],
      stdin: toInteractor.listenerFd,
      stdout: toSolution.speakerFd,
      // Neither side's clock runs while it waits for the other to think.
      onSample() {
        if (!solution?.running.hasEnded) return !isWaiting(interactor.running);
        toInteractor.wake();
        return true;
      },
    },
    { args: plan.args, limits: { wallMs: ROLE_LIMIT_MS + (plan.limits.cpuMs ?? 0) }, signal },
  );
  toSolution.end();
  const onSample = (): boolean => {
    toSolution.wake();
    if ((deadlock ??= findDeadlock?.())) solution?.running.kill("wall");
    return interactor.running.hasEnded || isWaiting(interactor.running);
  };
  try {
    const wiring = {
      dir: dirs[1],
      stdin: toSolution.listenerFd,
      stdout: toInteractor.speakerFd,
      onSample,
    };
    const { running, finished } = (solution = await startProgram(plan.solution, wiring, {
      limits: plan.limits,
      signal,
    }));
    if (isTimed) findDeadlock = watchForDeadlock([running, interactor.running]);
    let hasSeenEnd = false;
    let isInteractorFirst = false;
    const ends = await Promise.all([
      finished.then(async (run) => {
        toSolution.discard();
        if (!isSuccess(run)) await letSettle(interactor.running);
        hasSeenEnd = !interactor.running.hasEnded;
        toInteractor.end();
        return run;
      }),
      interactor.finished.then((run) => {
        isInteractorFirst = !hasSeenEnd;
        if (isTimed && plan.isFinal(run)) running.kill();
        toInteractor.discard();
        return run;
      }),
    ]);
    signal?.throwIfAborted();
    return { solution: ends[0], interactor: ends[1], isInteractorFirst, deadlock };
  } finally {
    interactor.running.kill();
  }
}

export async function converse(plan: Plan): Promise<Conversation> {
  const channels = [
    new Channel("judge", plan.dialogue),
    new Channel("solution", plan.dialogue),
  ] as const;
  let isClean = false;
  try {
    const conversation = await withScratchFolder((first) =>
      withScratchFolder((second) => supervise(plan, [first, second], ...channels)),
    );
    isClean = !conversation.solution.signal && !conversation.interactor.signal;
    // The last words may still be in a pipe.
    if (plan.dialogue) await sleep(20);
    return conversation;
  } finally {
    for (const channel of channels) channel.close(isClean);
  }
}
