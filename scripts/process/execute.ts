import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { messageOf, SetupError } from "../errors";
import { SCRIPTS_DIR } from "../paths";
import { Family, IS_POSIX } from "./cleanup";
import { openPipe } from "./pipes";
import { sampleProcess } from "./proc";

export const MAX_OUTPUT_MB = 64;
const MAX_OUTPUT_BYTES = MAX_OUTPUT_MB * 1024 * 1024;
const KEPT_STDERR_CHARS = 16 * 1024;
const SAMPLE_EVERY_MS = 20;
/** How long to wait for the end of output that an escaped grandchild may be holding open. */
const DRAIN_MS = 1000;

export type Command = [program: string, ...args: string[]];

export interface Limits {
  /** Time on the clock, less the time spent waiting for a free core. */
  wallMs: number;
  cpuMs?: number;
  memoryMb?: number;
}

export interface ExecuteOptions {
  limits: Limits;
  /** The file on standard input; none means empty input. */
  inputPath?: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  sampleEveryMs?: number;
  signal?: AbortSignal;
}

export interface Run {
  stdout: Buffer;
  /** The last part of it. */
  stderr: string;
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** The limit that the run passed, if any. */
  exceeded?: "output" | "memory" | "cpu" | "wall";
  cpuMs: number;
  memoryMb: number;
}

/** Nothing that changes how Node behaves: no NODE_OPTIONS, FORCE_COLOR or extra certificates. */
export function minimalEnv(): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
}

/** The command that runs a script and reports exact figures, where sampling would fall short. */
export function measuredNode(runtime: string, script: string): Command {
  return [runtime, join(SCRIPTS_DIR, "process", "probe.js"), `${MAX_OUTPUT_BYTES}`, script];
}

export function describeExit(run: Pick<Run, "exceeded" | "exitCode" | "signal">): string {
  if (run.exceeded) return run.exceeded === "output" ? "too much output" : "out of time";
  return run.signal ? `killed by ${run.signal}` : `exit code ${run.exitCode}`;
}

type Stdio = "inherit" | "ignore" | "pipe" | number;

/** Starts a command as the head of a family, which is killed when the command ends. */
export async function launch(
  [program, ...args]: Command,
  stdio: Stdio[],
  { cwd, env = minimalEnv() }: Pick<ExecuteOptions, "cwd" | "env"> = {},
): Promise<{ child: ChildProcess; pid: number; family: Family }> {
  try {
    const child = spawn(program, args, { stdio, cwd, env, detached: IS_POSIX });
    if (child.pid === undefined) throw (await once(child, "error"))[0];
    const family = new Family(child.pid);
    child.on("exit", () => family.kill());
    return { child, pid: child.pid, family };
  } catch (error) {
    throw new SetupError(`cannot start ${program}: ${messageOf(error)}`);
  } finally {
    for (const fd of stdio) if (typeof fd === "number") closeSync(fd);
  }
}

export function waitForExit(child: ChildProcess): Promise<Pick<Run, "exitCode" | "signal">> {
  return new Promise((resolve) =>
    child.on("exit", (exitCode, signal) => resolve({ exitCode, signal })),
  );
}

async function drain(streams: Readable[]): Promise<void> {
  // Timers fire before pending reads do, so the deadline gives those one more turn.
  const giveUp = (): void => streams.forEach((stream) => stream.destroy());
  const timer = setTimeout(() => setImmediate(giveUp), DRAIN_MS);
  const open = streams.filter((stream) => !stream.closed);
  await Promise.all(open.map((stream) => new Promise((resolve) => stream.on("close", resolve))));
  clearTimeout(timer);
}

function findExcess(run: Run, { cpuMs = Infinity, memoryMb = Infinity }: Limits): Run["exceeded"] {
  if (run.memoryMb > memoryMb) return "memory";
  return run.cpuMs > cpuMs ? "cpu" : undefined;
}

function recordUsage(run: Run, cpuMs: number, memoryMb: number): void {
  if (cpuMs > run.cpuMs) run.cpuMs = cpuMs;
  if (memoryMb > run.memoryMb) run.memoryMb = memoryMb;
}

/** Runs a command to its end, or until it passes a limit, and leaves no process behind. */
export async function execute(command: Command, options: ExecuteOptions): Promise<Run> {
  const { limits, inputPath, signal } = options;
  signal?.throwIfAborted();
  const stdin = inputPath === undefined ? "ignore" : openSync(inputPath, "r");
  const pipe = openPipe();
  const stdio: Stdio[] = [stdin, pipe?.writeFd ?? "pipe", "pipe", "pipe"];
  const { child, pid, family } = await launch(command, stdio, options);
  const started = performance.now();
  const run: Run = {
    stdout: Buffer.alloc(0),
    stderr: "",
    exitCode: null,
    signal: null,
    cpuMs: 0,
    memoryMb: 0,
  };
  const stop = (exceeded: Run["exceeded"]): void => {
    run.exceeded ??= exceeded;
    family.kill();
  };

  const [, socket, stderr, probe] = child.stdio as Readable[];
  const stdout = pipe?.reader ?? socket;
  const chunks: Buffer[] = [];
  let outputBytes = 0;
  let report = "";
  stdout.on("data", (chunk: Buffer) => {
    outputBytes += chunk.length;
    if (outputBytes > MAX_OUTPUT_BYTES) stop("output");
    else chunks.push(chunk);
  });
  stderr.setEncoding("utf8").on("data", (text: string) => {
    run.stderr = (run.stderr + text).slice(-KEPT_STDERR_CHARS);
  });
  probe.on("data", (chunk: Buffer) => (report = chunk.toString()));

  const sampler = setInterval(() => {
    const sample = sampleProcess(pid);
    family.setDescendants(sample.descendants);
    recordUsage(run, sample.cpuMs, sample.memoryMb);
    const isLate = performance.now() - started - sample.queuedMs > limits.wallMs;
    const exceeded = findExcess(run, limits) ?? (isLate ? "wall" : undefined);
    if (exceeded || signal?.aborted) stop(exceeded);
  }, options.sampleEveryMs ?? SAMPLE_EVERY_MS);
  Object.assign(run, await waitForExit(child));
  clearInterval(sampler);
  await drain([stdout, stderr, probe]);
  signal?.throwIfAborted();

  const [cpuMs, memoryMb, hasFlooded] = report.split(" ").map(Number);
  recordUsage(run, cpuMs, memoryMb);
  run.exceeded ??= hasFlooded ? "output" : findExcess(run, limits);
  if (run.exceeded !== "output") run.stdout = Buffer.concat(chunks);
  return run;
}
