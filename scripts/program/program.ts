// A source file made runnable, and the ways to run it.

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DEFAULT_OUTPUT_MB } from "../problem/config";
import { Capture, checkRoom, Log } from "../process/capture";
import { withScratchFolder } from "../process/cleanup";
import {
  type Command,
  type Exit,
  findExcess,
  type Limits,
  type Running,
  start,
  type Stream,
} from "../process/start";
import { system } from "../process/system";
import type { Compiled } from "../bundle/source-map";
import type { Orders } from "../process/inside/orders";
import { withCrlf } from "../base/text";

export interface Program {
  /** What a message calls it. */
  name: string;
  command: Command;
  env: NodeJS.ProcessEnv;
  orders?: Orders;
  /** With none, each run gets an empty folder. */
  cwd?: string;
  /** For a role: how long one call may take, if its problem says. */
  limitMs?: number;
  /** For JavaScript: where it is, and the map that turns its stack traces into source lines. */
  script?: Compiled & { path: string };
}

export interface ProgramOptions {
  args?: string[];
  limits?: Limits;
  sampleEveryMs?: number;
  isFollowed?: boolean;
  signal?: AbortSignal;
}

export interface Finished extends Exit {
  stderr: string;
}

export interface Started {
  running: Running;
  finished: Promise<Finished>;
}

export interface Wiring {
  /** An empty folder for this run's own files. */
  dir: string;
  stdin: Stream;
  stdout: Stream;
  /** By default it is kept, and returned. */
  stderr?: Stream;
  onSample?: () => boolean;
}

export function withOrders(program: Program, orders: Orders): Program {
  return { ...program, orders: { ...program.orders, ...orders } };
}

/** A text as this program's judge sends it. */
export function asSent({ orders }: Program, input: Buffer): Buffer {
  return orders?.hasWindowsJudge ? withCrlf(input) : input;
}

/** The folder in which a program runs, made if it is new. */
export function workingFolder(program: Program, dir: string): string {
  if (program.cwd !== undefined) return program.cwd;
  mkdirSync(join(dir, "cwd"), { recursive: true });
  return join(dir, "cwd");
}

/** Adds the exact figures that a JavaScript program leaves as it ends. */
function withReport(exit: Exit, path: string, limits: Limits): Omit<Finished, "stderr"> {
  if (!existsSync(path)) return exit;
  const [cpuMs, memoryMb] = readFileSync(path, "utf8").split(" ").map(Number);
  const usage = {
    ...exit,
    cpuMs: Math.max(exit.cpuMs, cpuMs || 0),
    memoryMb: Math.max(exit.memoryMb, memoryMb || 0),
  };
  return {
    ...usage,
    exceeded: exit.exceeded ?? findExcess(usage, limits),
  };
}

/** Starts a program on streams of the caller's choice. */
export async function startProgram(
  program: Program,
  wiring: Wiring,
  options: ProgramOptions = {},
): Promise<Started> {
  const { args = [], limits, sampleEveryMs, isFollowed, signal } = options;
  signal?.throwIfAborted();
  const log = new Log(join(wiring.dir, "stderr"), Boolean(program.script));
  const reportPath = join(wiring.dir, "usage");
  const running = await start([...program.command, ...args], {
    streams: [wiring.stdin, wiring.stdout, wiring.stderr ?? log.programFd],
    cwd: workingFolder(program, wiring.dir),
    env: program.env,
    orders: { ...program.orders, usagePath: reportPath },
    limits,
    sampleEveryMs,
    isFollowed,
    onSample() {
      log.trim();
      if (signal?.aborted) running.kill();
      return wiring.onSample?.() ?? true;
    },
  }).catch((error: unknown) => {
    log.close();
    throw error;
  });
  const finished = running.ended.then((exit) => {
    const stderr = log.text();
    log.close();
    return { ...withReport(exit, reportPath, limits ?? {}), stderr };
  });
  return { running, finished };
}

export interface ExecuteOptions extends ProgramOptions {
  stdin?: Buffer;
  /** Files to put in its folder first. */
  files?: Record<string, Buffer>;
  /** A file in its folder to collect afterwards. */
  outputFile?: string;
  outputLimitMb?: number;
}

export interface Run extends Finished {
  stdout: Buffer;
  /** What it wrote to `outputFile`, if it made that file. */
  written?: Buffer;
  /** On the clock, from its start to its end. */
  elapsedMs: number;
}

function sizeOf(path: string | undefined): number | undefined {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() ? stats.size : undefined;
}

/** Runs a program to its end, or until it passes a limit, and collects what it wrote. */
export function execute(program: Program, options: ExecuteOptions): Promise<Run> {
  const {
    stdin = Buffer.of(),
    files = {},
    outputFile,
    outputLimitMb = DEFAULT_OUTPUT_MB,
  } = options;
  return withScratchFolder(async (dir) => {
    const cwd = workingFolder(program, dir);
    for (const [name, bytes] of Object.entries(files))
      writeFileSync(join(cwd, name), asSent(program, bytes));
    const outputPath = outputFile && join(cwd, outputFile);
    // Input comes from a file, so /dev/stdin opens, and the program need not read all of it.
    const inputPath = join(dir, "stdin");
    writeFileSync(inputPath, asSent(program, stdin));
    const input = openSync(inputPath, "r");
    const output = new Capture(join(dir, "stdout"), Boolean(program.script));
    const hasFlooded = (): boolean =>
      Math.max(output.size, sizeOf(outputPath) ?? 0) > outputLimitMb * 2 ** 20;
    const onSample = (): boolean => {
      if (hasFlooded()) started.running.kill("output");
      return true;
    };
    let started: Started;
    try {
      started = await startProgram(
        { ...withOrders(program, { stdinPath: inputPath }), cwd },
        { dir, stdin: input, stdout: output.programFd, onSample },
        options,
      );
      const startedAt = performance.now();
      const elapsedMs = await started.running.ended.then(() => performance.now() - startedAt);
      const finished = { ...(await started.finished), elapsedMs };
      options.signal?.throwIfAborted();
      if (hasFlooded()) return { ...finished, exceeded: "output", stdout: output.read(0, 4096) };
      // A script prints the same bytes on every system, but C and Python do not.
      const asOnLinux = (bytes: Buffer): Buffer =>
        program.script ? bytes : system.withUnixLines(bytes);
      // To a judge, `OUTPUT.TXT` is not `output.txt`, whatever this disk thinks.
      const hasWritten =
        outputPath && sizeOf(outputPath) !== undefined && readdirSync(cwd).includes(outputFile);
      const written = hasWritten ? asOnLinux(readFileSync(outputPath)) : undefined;
      const stdout = asOnLinux(output.read());
      const others = [written && outputPath, finished.stderr && join(dir, "stderr")];
      checkRoom([output.fd, ...others.flatMap((path) => path || [])], startedAt);
      return { ...finished, stdout, written };
    } finally {
      closeSync(input);
      output.close();
    }
  });
}
