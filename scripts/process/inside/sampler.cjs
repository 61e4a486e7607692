// Node loads this before a solution that is being profiled. It must run on Node 12.
//
// A second thread drives V8's profiler through the inspector, with no port. The inspector can
// interrupt running code, so that thread can fetch the profile even in the middle of `for (;;)`.
"use strict";

const fs = require("fs");
const { clearTimeout, setInterval } = require("timers");
const { isMainThread, parentPort, threadId, Worker, workerData } = require("worker_threads");
const { peakMb, residentMb } = require("./usage.cjs");

const SAMPLE_MICROSECONDS = 500;
const CHECK_EVERY_MS = 20;
/** A solution that cannot be interrupted for this long is inside one call to the system or to V8. */
const PATIENCE_MS = 3000;
/** The places in the array by which the second thread wakes the solution's. */
const [STARTED, SAVED] = [0, 1];

/** @typedef {import("./orders").ProfileOrders} ProfileOrders */

/** @param {string | undefined} file */
function outputMb(file) {
  const stats = file && fs.existsSync(file) ? fs.statSync(file) : fs.fstatSync(1);
  return stats.size / 2 ** 20;
}

/**
 * In the solution's thread: waits for the profiler to start, and at the end for it to be saved.
 * @param {ProfileOrders} orders
 */
function startSampler(orders) {
  const signals = new Int32Array(new SharedArrayBuffer(8));
  const sampler = new Worker(__filename, {
    execArgv: [],
    workerData: {
      samplerOrders: orders,
      signals,
      mbBefore: residentMb(),
      solutionThread: threadId,
    },
  });
  sampler.unref();
  Atomics.wait(signals, STARTED, 0);

  // A listener of ours would run before the solution's own exit listeners, and miss their work.
  const emitter = /** @type {NodeJS.EventEmitter} */ (process);
  const emit = emitter.emit;
  /** @type {(event: string | symbol, ...args: unknown[]) => boolean} */
  emitter.emit = function (event, ...args) {
    try {
      return emit.call(this, event, ...args);
    } finally {
      if (event === "exit") waitForSave(sampler, signals);
    }
  };
}

/**
 * @param {Worker} sampler
 * @param {Int32Array} signals
 */
function waitForSave(sampler, signals) {
  sampler.postMessage("ended");
  Atomics.wait(signals, SAVED, 0);
}

/** @typedef {(method: string, params?: object, then?: (result: any) => void) => void} Post */

/**
 * Reaches the inspector of the solution's thread. Under `large-stack.cjs` that is not the main one,
 * which then passes the messages on.
 * @param {number} thread
 * @param {(post: Post) => void} use
 */
function connect(thread, use) {
  const session = new (require("inspector").Session)();
  session.connectToMainThread();
  if (thread === 0)
    return use((method, params, then) =>
      session.post(method, params, (_, result) => then && then(result)),
    );
  /** @type {Parameters<Post>[2][]} */
  const waiting = [];
  session.on("NodeWorker.receivedMessageFromWorker", ({ params }) => {
    const { id, result } = JSON.parse(params.message);
    const then = waiting[id];
    if (then) then(result);
  });
  session.on("NodeWorker.attachedToWorker", ({ params: { sessionId, workerInfo } }) => {
    if (parseInt(workerInfo.title.replace(/^\D+/, "")) !== thread) return;
    use((method, params, then) => {
      const message = JSON.stringify({ id: waiting.push(then) - 1, method, params });
      session.post("NodeWorker.sendMessageToWorker", { sessionId, message });
    });
  });
  session.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
}

/**
 * In the second thread: profiles the solution until it ends or has to be stopped.
 * @param {{ samplerOrders: ProfileOrders, signals: Int32Array, mbBefore: number }} data
 * @param {Post} post
 */
function sample({ samplerOrders: orders, signals, mbBefore }, post) {
  let [startedAt, ownMb, isEnding] = [Date.now(), 0, false];

  /** @param {number} signal */
  function wake(signal) {
    Atomics.store(signals, signal, 1);
    Atomics.notify(signals, signal);
  }

  /** @param {string} [stoppedFor] */
  function end(stoppedFor) {
    if (isEnding) return;
    isEnding = true;
    const figures = { stoppedFor, elapsedMs: Date.now() - startedAt, memoryMb: peakMb() - ownMb };
    /** @param {object} [profile] */
    const save = (profile) => {
      try {
        fs.writeFileSync(orders.path, JSON.stringify({ ...figures, profile }));
      } finally {
        if (stoppedFor) process.kill(process.pid, "SIGKILL");
        wake(SAVED);
      }
    };
    // A large profile is slow to collect, so a request that does nothing tests for an answer.
    const givingUp = setTimeout(save, PATIENCE_MS);
    post("Profiler.enable", {}, () => clearTimeout(givingUp));
    post("Profiler.stop", {}, (result) => save(result && result.profile));
  }

  function check() {
    if (Date.now() - startedAt > orders.stopMs) end("time");
    else if (residentMb() - ownMb > orders.memoryMb) end("memory");
    else if (outputMb(orders.outputFile) > orders.outputMb) end("output");
  }

  if (parentPort) parentPort.on("message", () => end());
  post("Profiler.enable");
  post("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  post("Profiler.start", {}, () => {
    [startedAt, ownMb] = [Date.now(), residentMb() - mbBefore];
    setInterval(check, CHECK_EVERY_MS);
    wake(STARTED);
  });
}

/** @type {import("./orders").Orders} */
const { profile, ...others } = JSON.parse(process.env.JUDGEPACK_ORDERS || "{}");
if (isMainThread && profile) {
  // A process that the solution starts loads this file too, and must not write over the profile.
  process.env.JUDGEPACK_ORDERS = JSON.stringify(others);
  startSampler(profile);
} else if (workerData && workerData.samplerOrders) {
  // Waiting for the inspector does not keep a thread alive.
  setInterval(() => {}, PATIENCE_MS);
  connect(workerData.solutionThread, (post) => sample(workerData, post));
}
