// The one place where a program is started, limited and measured.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { messageOf, SetupError } from "../errors";
import { Family, IS_POSIX } from "./cleanup";
import { sampleProcess } from "./systems/proc";

/** Longer than Node takes to start, so a tiny case ends without the cost of a sample. */
const SAMPLE_EVERY_MS = 50;
/** A longer gap between two samples means that the harness was held up, not the program. */
const LONGEST_GAP_MS = 100;

export type Command = [program: string, ...args: string[]];
export type Stream = "inherit" | "ignore" | "ipc" | number;
export type Excess = "output" | "memory" | "cpu" | "wall";

export interface Limits {
  cpuMs?: number;
  memoryMb?: number;
  /** CPU time and time asleep, together. Waiting for a free core does not count. */
  wallMs?: number;
}

export interface StartOptions {
  /** The caller keeps its descriptors, and closes them. */
  streams: Stream[];
  cwd?: string;
  env: NodeJS.ProcessEnv;
  /** With none, the process is not sampled at all. */
  limits?: Limits;
  sampleEveryMs?: number;
  /** Called at each sample. Returns false while time asleep should not count. */
  onSample?: () => boolean;
}

export interface Exit {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** The limit that it passed, if any. */
  exceeded?: Excess;
  cpuMs: number;
  memoryMb: number;
}

export function describeExit(exit: Pick<Exit, "exceeded" | "exitCode" | "signal">): string {
  if (exit.exceeded) return exit.exceeded === "output" ? "too much output" : "out of time";
  return exit.signal ? `killed by ${exit.signal}` : `exit code ${exit.exitCode}`;
}

export function isSuccess({ exitCode, exceeded }: Exit): boolean {
  return exitCode === 0 && !exceeded;
}

export function findExcess(
  exit: Exit,
  { cpuMs = Infinity, memoryMb = Infinity }: Limits,
): Excess | undefined {
  if (exit.memoryMb > memoryMb) return "memory";
  return exit.cpuMs > cpuMs ? "cpu" : undefined;
}

/** A process and all that it starts. When it ends, they are killed. */
export class Running {
  readonly ended: Promise<Exit>;
  hasEnded = false;
  /** How long every sample has found it asleep. */
  asleepForMs = 0;
  private sleptMs = 0;
  private readonly family: Family;
  private readonly exit: Exit = { exitCode: null, signal: null, cpuMs: 0, memoryMb: 0 };

  constructor(
    readonly child: ChildProcess,
    readonly pid: number,
    private readonly options: StartOptions,
  ) {
    this.family = new Family(pid);
    const sampler = options.limits && this.watch(options.limits);
    this.ended = new Promise((resolve) =>
      child.on("exit", (exitCode, signal) => {
        clearInterval(sampler);
        this.hasEnded = true;
        this.family.kill();
        resolve({ ...this.exit, exitCode, signal });
      }),
    );
  }

  kill(exceeded?: Excess): void {
    this.exit.exceeded ??= exceeded;
    this.family.kill();
  }

  private watch(limits: Limits): NodeJS.Timeout {
    const { exit, options } = this;
    let last = performance.now();
    return setInterval(() => {
      const gapMs = Math.min(performance.now() - last, LONGEST_GAP_MS);
      last = performance.now();
      const { cpuMs, memoryMb, isActive, descendants } = sampleProcess(this.pid);
      this.family.setDescendants(descendants);
      this.asleepForMs = isActive || cpuMs > exit.cpuMs ? 0 : this.asleepForMs + gapMs;
      exit.cpuMs = Math.max(exit.cpuMs, cpuMs);
      exit.memoryMb = Math.max(exit.memoryMb, memoryMb);
      if ((options.onSample?.() ?? true) && !isActive) this.sleptMs += gapMs;
      const isLate = exit.cpuMs + this.sleptMs > (limits.wallMs ?? Infinity);
      const exceeded = findExcess(exit, limits) ?? (isLate ? "wall" : undefined);
      if (exceeded) this.kill(exceeded);
    }, options.sampleEveryMs ?? SAMPLE_EVERY_MS);
  }
}

export async function start([program, ...args]: Command, options: StartOptions): Promise<Running> {
  const { streams: stdio, cwd, env } = options;
  try {
    const child = spawn(program, args, {
      stdio,
      cwd,
      env,
      detached: IS_POSIX,
      serialization: "advanced",
    });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    return new Running(child, child.pid, options);
  } catch (error) {
    throw new SetupError(`cannot start ${program}: ${messageOf(error)}`);
  }
}
