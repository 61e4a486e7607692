// `node probe.js MAX_OUTPUT_BYTES BUNDLE` runs the bundle as the main module. As the process ends
// it writes "CPU_MS PEAK_MB HAS_FLOODED" to descriptor 3. This file must run on Node 12.
"use strict";

const { readFileSync, writeSync } = require("fs");
const Module = require("module");

const PIPE_BYTES = 64 * 1024;
const maxOutputBytes = Number(process.argv[2]);

function peakKb() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  const status = readFileSync("/proc/self/status", "latin1");
  return parseInt(status.slice(status.indexOf("VmHWM:") + "VmHWM:".length));
}

function report(hasFlooded = false) {
  try {
    const { user, system } = process.cpuUsage();
    writeSync(3, `${(user + system) / 1000} ${peakKb() / 1024} ${Number(hasFlooded)}\n`);
  } catch {
    // Measuring must not change how the solution ends. The harness has its own samples.
  }
}

/** A listener of ours would run before the solution's own exit listeners, and miss their work. */
function reportAfterExit() {
  const emitter = /** @type {NodeJS.EventEmitter} */ (process);
  const emit = emitter.emit;
  /** @type {(event: string | symbol, ...args: unknown[]) => boolean} */
  emitter.emit = function (event, ...args) {
    try {
      return emit.call(this, event, ...args);
    } finally {
      if (event === "exit") report();
    }
  };
}

/**
 * Once a pipe has been full, Node keeps all later writes in memory until the solution yields. Left
 * so, a moment's lag in the harness would turn much printing into MLE. So writes wait their turn,
 * except one too large for any pipe: that queues, as on a judge, and an early exit loses it.
 * @param {"stdout" | "stderr"} name
 */
function steady(name) {
  /** @type {NodeJS.WriteStream & { _handle?: { setBlocking(blocks: boolean): void } }} */
  const stream = process[name];
  const { write, _handle: pipe } = stream;
  if (!pipe || process.platform === "win32") return; // Windows pipes always block
  pipe.setBlocking(true);
  /** @type {(...args: any[]) => boolean} */
  stream.write = function (...args) {
    const isLarge = name === "stdout" && Boolean(args[0]) && args[0].length > PIPE_BYTES;
    if (isLarge) pipe.setBlocking(false);
    const hasRoom = Reflect.apply(write, stream, args);
    if (isLarge) pipe.setBlocking(true);
    if (stream.writableLength > maxOutputBytes) {
      report(true);
      process.kill(process.pid, "SIGKILL");
    }
    return hasRoom;
  };
}

/**
 * Node makes these streams on first use, and a solution that does without should not pay for them.
 * @param {"stdout" | "stderr"} name
 */
function steadyOnFirstUse(name) {
  const original = /** @type {PropertyDescriptor} */ (
    Object.getOwnPropertyDescriptor(process, name)
  );
  Object.defineProperty(process, name, {
    get() {
      Object.defineProperty(process, name, original);
      steady(name);
      return process[name];
    },
  });
}

reportAfterExit();
steadyOnFirstUse("stdout");
steadyOnFirstUse("stderr");
process.argv.splice(1, 2);
Module.runMain();
