// `node probe.js BUNDLE` runs the bundle as the main module, and as the process ends writes its
// CPU time and peak memory to descriptor 3. This file must run on Node 12.
"use strict";

const { readFileSync, writeSync } = require("fs");
const Module = require("module");

function peakKb() {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  const status = readFileSync("/proc/self/status", "latin1");
  return parseInt(status.slice(status.indexOf("VmHWM:") + "VmHWM:".length));
}

function report() {
  try {
    const { user, system } = process.cpuUsage();
    writeSync(3, `${(user + system) / 1000} ${peakKb() / 1024}\n`);
  } catch {
    // Measuring must not change how the solution ends. The harness has its own samples.
  }
}

// A listener of ours would run before the solution's own exit listeners, and miss their work.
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

process.argv.splice(1, 1);
Module.runMain();
