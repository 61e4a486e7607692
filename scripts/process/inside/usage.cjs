// What this process has used, less what judgepack's own threads in it have cost.
"use strict";

const { readFileSync } = require("fs");

/** @type {import("./orders").Orders} */
const orders = JSON.parse(process.env.JUDGEPACK_ORDERS || "{}");
const { platform } = process;
const hasProc = !orders.measuresItself;
/** The places in `own`, which the threads share. */
const [CPU_MS, MEMORY_MB, IS_BUSY] = [0, 1, 2];
/** @type {Float64Array | undefined} */
let own;

/** @typedef {{ own: Float64Array, cpuMs: number, memoryMb: number }} Work */

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function residentMb() {
  const { memoryUsage } = process;
  return (memoryUsage.rss ? memoryUsage.rss() : memoryUsage().rss) / 2 ** 20;
}

/** On macOS, libuv gave bytes in place of kilobytes until 1.45. */
function highestMb() {
  const isBytes = platform === "darwin" && /^1\.([0-3]\d|4[0-4])\./.test(process.versions.uv);
  return process.resourceUsage ? process.resourceUsage().maxRSS / (isBytes ? 2 ** 20 : 1024) : 0;
}

/** The system's figure may have been inherited from a large parent, so it counts once it has risen. */
const highestAtStartMb = hasProc ? 0 : highestMb();

function peakMb() {
  if (hasProc) return parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1]) / 1024;
  const highest = highestMb();
  return highest > highestAtStartMb ? highest : residentMb();
}

exports.residentMb = residentMb;
exports.peakMb = peakMb;

/** CPU time and peak memory, or nothing while work of our own is under way. */
exports.measure = () => {
  if (!own) return [cpuMs(), peakMb()];
  return own[IS_BUSY] ? [] : [cpuMs() - own[CPU_MS], peakMb() - own[MEMORY_MB]];
};

/** @returns {Work} What `endOwnWork` needs, in this thread or another. */
exports.beginOwnWork = () => {
  own = own || new Float64Array(new SharedArrayBuffer(24));
  own[IS_BUSY] = 1;
  return { own, cpuMs: cpuMs(), memoryMb: residentMb() };
};

/** @param {Work} work */
exports.endOwnWork = (work) => {
  own = work.own;
  own[CPU_MS] += cpuMs() - work.cpuMs;
  own[MEMORY_MB] += residentMb() - work.memoryMb;
  own[IS_BUSY] = 0;
};
