// A second thread writes down what the process has used, even while the first is in `for (;;)`.
// `systems/self-meter.ts` reads that, and the harness ends a process that has passed a limit.
"use strict";

const { openSync, writeSync } = require("fs");
const { Worker, workerData } = require("worker_threads");
const usage = require("./usage.cjs");

const EVERY_MS = 20;
/** If the thread has not started by then, it never will, and the clock is the only limit. */
const PATIENCE_MS = 5000;

/**
 * Waits for the thread to start, so that what it costs can be told from what the program does.
 * @param {string} path
 */
exports.start = (path) => {
  const started = new Int32Array(new SharedArrayBuffer(4));
  const meter = { path, started, work: usage.beginOwnWork() };
  // Without streams of its own the thread would open the program's, which stops them blocking.
  const options = { execArgv: [], stdout: true, stderr: true, workerData: { meter } };
  new Worker(__filename, options).on("error", () => {}).unref();
  Atomics.wait(started, 0, 0, PATIENCE_MS);
};

/** @param {{ path: string, started: Int32Array, work: import("./usage.cjs").Work }} meter */
function run({ path, started, work }) {
  const [fd, startedAt] = [openSync(path, "a"), process.uptime()];
  function note() {
    const figures = usage.measure();
    const clockMs = 1000 * (process.uptime() - startedAt);
    if (figures.length > 0) writeSync(fd, `usage ${clockMs} ${figures.join(" ")}\n`);
  }
  require("timers").setInterval(note, EVERY_MS);
  usage.endOwnWork(work);
  note();
  Atomics.store(started, 0, 1);
  Atomics.notify(started, 0);
}

if (workerData && workerData.meter && require.main === module) run(workerData.meter);
