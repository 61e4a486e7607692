// The engine loads this before a solution's bundle. It must run on Node 12, Deno and Bun, and it
// uses only their public interfaces.
"use strict";

const fs = require("fs");
const { readFileSync, writeFileSync } = fs;

/** @type {import("./orders").Orders} */
const orders = JSON.parse(process.env.JUDGEPACK_ORDERS || "{}");

/** `usage.cjs` can do this too, but loading a second file would make a short case 2% slower. */
function measureByProc() {
  const { user, system } = process.cpuUsage();
  // The text is ASCII, but Node has a much quicker path for UTF-8.
  const status = readFileSync("/proc/self/status", "utf8");
  const peakKb = parseInt(status.slice(status.indexOf("VmHWM:") + "VmHWM:".length));
  return [(user + system) / 1000, peakKb / 1024];
}

const measure = orders.measuresItself ? require("./usage.cjs").measure : measureByProc;

/** Leaves "CPU_MS PEAK_MB", since samples from outside miss the end of a run. */
function report() {
  try {
    const [cpuMs = 0, peakMb = 0] = measure();
    writeFileSync(String(orders.usagePath), `${cpuMs} ${peakMb}`);
  } catch {
    // Measuring must not change how the solution ends.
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

/** @param {string} name A module's name, or `node` for every name with that prefix. */
function hideModule(name) {
  const { prototype } = require("module");
  const load = prototype.require;
  prototype.require = function (/** @type {string} */ id) {
    if (String(id).split(":")[0] !== name) return load.call(this, id);
    throw Object.assign(new Error(`Cannot find module '${id}'`), { code: "MODULE_NOT_FOUND" });
  };
}

/**
 * Removes something that the judge's Node lacks, so that using it fails here too.
 * @param {string} feature Such as `Array.prototype.at` or `fs:rmSync`.
 */
function hide(feature) {
  const [path, module] = feature.split(":").reverse();
  if (path === "") return hideModule(module);
  const [name, ...owners] = path.split(".").reverse();
  const globals = {
    __proto__: globalThis,
    TypedArray: Object.getPrototypeOf(Int8Array),
    get Readable() {
      return require("stream").Readable;
    },
    Iterator: { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].keys())) },
  };
  try {
    const root = module ? require(module) : owners.length > 0 ? globals : globalThis;
    delete owners.reduceRight((owner, key) => owner[key], root)[name];
  } catch {
    // This engine lacks it too.
  }
}

if (orders.hasWindowsJudge) require("./as-judge.cjs");

if (process.versions.deno || process.versions.bun) {
  process.on("exit", report);
} else {
  reportAfterExit();
  (orders.hide || []).forEach(hide);
}
