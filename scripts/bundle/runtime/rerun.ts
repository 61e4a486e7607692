// If the stack overflows, the program is run again with a large one. The second run is given the same
// input, and its output is left out until it has repeated what the first had sent. If it writes anything
// else there, it is stopped and the overflow stands, so the output is never a mixture of two runs.

import { fs, isOnNode } from "./files";
import { type Input, inputSoFar, replayInput } from "./input";
import { outlet, sendOutput, writeAll } from "./output";

/** The two steps that `"stackMb"` shares. The build writes them out in the call. */
export interface Ways {
  /** On Deno and Bun: runs this file in another process. */
  restart(megabytes: number, env: object): { error?: Error; status: number | null };
  /** On Node: makes a thread look like the main one. */
  enterThread(files: typeof fs, threads: object): void;
}

interface Past {
  /** How many bytes were sent, and as many of them as were kept. */
  sentSize: number;
  sent: Uint8Array;
  input: Input;
  /** How a thread reports: its `Phase`, and its exit code. */
  report?: Int32Array;
}

const enum Phase {
  Starting,
  Running,
  Ended,
}

/** The exit code of a second run that did not repeat the first. */
const DIFFERS = 86;
/** If the thread has not started by then, the judge forbids it. */
const PATIENCE_MS = 5000;

/** It is set for as long as the first run can be saved. It returns only if it cannot try. */
let runAgain: ((trace: string) => void) | undefined;

function isOverflow(error: unknown): boolean {
  return error instanceof RangeError && error.message.includes("call stack size");
}

/** The solution's `catch` and `finally` ask this first, and do nothing if a second run is to come. */
export function willRunAgain(error: unknown): boolean {
  return runAgain !== undefined && !outlet.hasAppended && isOverflow(error);
}

function runAgainOn(error: unknown): void {
  const run = willRunAgain(error) && runAgain;
  if (!run) return;
  runAgain = undefined;
  // Until an error's stack is read, it holds on to the functions in it.
  run(String((error as Error).stack));
}

/** This gets to hear of a promise's error before the solution's own handler does. */
export function watchForOverflow(promise: unknown): unknown {
  if (promise instanceof Promise) promise.then(undefined, runAgainOn);
  return promise;
}

/** This thread waits without its event loop, so nothing more of the first run happens. */
function runInThread(megabytes: number, past: Past): number | undefined {
  const { Worker } = require("worker_threads") as typeof import("worker_threads");
  const report = new Int32Array(new SharedArrayBuffer(8));
  new Worker(__filename, {
    argv: process.argv.slice(2),
    env: { ...process.env, JUDGEPACK_SECOND_RUN: "thread" },
    workerData: { ...past, report },
    // A thread that fills its heap would die without a word, so the judge's limit must come first.
    resourceLimits: { stackSizeMb: megabytes, maxOldGenerationSizeMb: 65536 },
    stdin: true,
    stdout: true,
    stderr: true,
  });
  if (Atomics.wait(report, 0, Phase.Starting, PATIENCE_MS) === "timed-out") return undefined;
  Atomics.wait(report, 0, Phase.Running);
  return report[1];
}

function runInProcess(megabytes: number, past: Past, ways: Ways): number | undefined {
  const dir = fs.mkdtempSync(`${(require("os") as typeof import("os")).tmpdir()}/judgepack-`);
  const { sentSize, sent, input } = past;
  const texts = [sent, ...input.pieces].map((bytes) => Buffer.from(bytes).toString("base64"));
  fs.writeFileSync(`${dir}/past`, JSON.stringify([sentSize, input.hasEnded, texts]));
  const { error, status } = ways.restart(megabytes, { JUDGEPACK_SECOND_RUN: `${dir}/past` });
  fs.unlinkSync(`${dir}/past`);
  fs.rmdirSync(dir);
  return error ? undefined : (status ?? 1);
}

/** Gives back the first run's memory, since the judge counts both runs together. */
function collectGarbage(): void {
  (require("v8") as typeof import("v8")).setFlagsFromString("--expose-gc");
  ((require("vm") as typeof import("vm")).runInNewContext("gc") as () => void)();
}

function beginFirstRun(megabytes: number, mostKept: number, ways: Ways): void {
  const kept: Uint8Array[] = [];
  let keptSize = 0;
  outlet.send = (bytes): void => {
    // A write that an overflow cut short is not kept twice.
    if (keptSize < mostKept && keptSize === outlet.sentSize)
      keptSize +=
        kept[kept.push(new Uint8Array(bytes.subarray(0, mostKept - keptSize))) - 1].length;
    writeAll(bytes);
  };
  runAgain = (trace): void => {
    const input = inputSoFar();
    const { sentSize } = outlet;
    if (!input || !fs.existsSync(process.argv[1])) return;
    const past = { sentSize, sent: Buffer.concat(kept).subarray(0, sentSize), input };
    const isNode = isOnNode();
    if (process.env.JUDGEPACK_DEBUG)
      fs.writeSync(
        2,
        `The stack overflowed, so the solution runs again with ${megabytes} MB of it.\n`,
      );
    // The first run is over, and its listeners would keep its data in memory.
    for (const name of process.eventNames())
      if (name !== "newListener" && name !== "removeListener") process.removeAllListeners(name);
    if (isNode) collectGarbage();
    const code = isNode ? runInThread(megabytes, past) : runInProcess(megabytes, past, ways);
    if (code !== undefined && code !== DIFFERS) process.exit(code);
    fs.writeSync(2, `${trace}\n`);
    process.exit(1);
  };
  process.on("uncaughtExceptionMonitor", runAgainOn);
  // Bun, and Node before 15, tell that monitor nothing of an error in an async function.
  if (process.versions.bun || parseInt(process.versions.node) < 15)
    process.on("unhandledRejection", (error) => {
      runAgainOn(error);
      if (process.listenerCount("unhandledRejection") > 1) return;
      if (process.versions.bun) throw error;
      console.error(error);
    });
}

function readPast(place: string, ways: Ways): Past {
  if (place !== "thread") {
    const [sentSize, hasEnded, texts] = JSON.parse(fs.readFileSync(place, "utf8")) as [
      number,
      boolean,
      string[],
    ];
    const [sent, ...pieces] = texts.map((text) => Buffer.from(text, "base64"));
    return { sentSize, sent, input: { pieces, hasEnded } };
  }
  const threads = require("worker_threads") as typeof import("worker_threads");
  const past = threads.workerData as Past;
  ways.enterThread(fs, threads);
  // Node would pass an error to the main thread, which is not listening.
  process.on("uncaughtExceptionMonitor", (error) => {
    if (process.listenerCount("uncaughtException") === 0) console.error(error?.stack || error);
  });
  return past;
}

function beginSecondRun({ sentSize, sent, input, report }: Past): void {
  const hooks = process as unknown as Record<
    "emit" | "reallyExit",
    (...args: unknown[]) => unknown
  >;
  const { emit, reallyExit } = hooks;
  let repeated = 0;
  function tell(phase: Phase, code: number): void {
    if (!report) return;
    report[1] = code;
    Atomics.store(report, 0, phase);
    Atomics.notify(report, 0);
  }
  function end(code: unknown): void {
    sendOutput();
    const ending = repeated < sentSize ? DIFFERS : Number(code);
    tell(Phase.Ended, ending);
    reallyExit.call(process, ending);
  }
  outlet.send = (bytes): void => {
    const again = bytes.subarray(0, sentSize - repeated);
    const known = sent.subarray(repeated, repeated + again.length);
    if (Buffer.compare(known, again.subarray(0, known.length)) !== 0) {
      outlet.send = (): void => {};
      return end(DIFFERS);
    }
    repeated += again.length;
    writeAll(bytes.subarray(again.length));
  };
  // The run is over only after the solution's own listeners.
  hooks.reallyExit = end;
  hooks.emit = (event, ...args): unknown => {
    try {
      return emit.call(process, event, ...args);
    } finally {
      if (event === "exit") end(process.exitCode ?? args[0]);
    }
  };
  replayInput(input);
  tell(Phase.Running, 0);
}

/** Of the output, `mostKept` bytes are kept for the comparison. */
export function rerunOnOverflow(megabytes: number, mostKept: number, ways: Ways): void {
  const place = process.env.JUDGEPACK_SECOND_RUN;
  if (place) beginSecondRun(readPast(place, ways));
  else beginFirstRun(megabytes, mostKept, ways);
}
