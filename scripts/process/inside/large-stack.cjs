// `node large-stack.cjs MEGABYTES STREAMS FLAG… -- SCRIPT ARG…` runs a script in a thread, for
// systems that cannot give the main thread so much stack. It must run on Node 12.
"use strict";

const { deserialize, serialize } = require("v8");
const threads = require("worker_threads");
const usage = require("./usage.cjs");

/** @param {unknown} error */
function report(error) {
  // Node's own report of a thrown value will do. That of an error would quote a line of Node's.
  if (!(error instanceof Error)) throw error;
  require("fs").writeSync(2, `${error.stack}\n\nNode.js ${process.version}\n`);
}

function startThread() {
  const [megabytes, streams, ...rest] = process.argv.slice(2);
  const [script, ...argv] = rest.slice(rest.indexOf("--") + 1);
  const largeStack = { streams, hasChannel: Boolean(process.send), work: usage.beginOwnWork() };
  const thread = new threads.Worker(script, {
    argv,
    execArgv: ["--require", __filename, ...rest.slice(0, rest.indexOf("--"))],
    resourceLimits: { stackSizeMb: Number(megabytes) },
    // Without these, Node would end the input, and open the main thread's streams.
    stdin: true,
    stdout: true,
    stderr: true,
    workerData: { largeStack },
  });
  thread.on("error", report).on("exit", (code) => process.exit(code));
  if (!largeStack.hasChannel) return;
  // Between threads a Buffer would become a plain Uint8Array, so messages go as bytes.
  process.on("message", (message) => thread.postMessage(serialize(message)));
  process.on("disconnect", () => process.exit());
  thread.on("message", (bytes) => process.send && process.send(deserialize(bytes)));
}

/**
 * Makes this thread look like the main one.
 * @param {{ streams: string, hasChannel: boolean, work: import("./usage.cjs").Work }} given
 * @param {import("worker_threads").MessagePort} port
 */
function enterThread({ streams, hasChannel, work }, port) {
  require(streams);
  if (hasChannel) {
    port.on("message", (bytes) => process.emit("message", deserialize(bytes), undefined));
    process.send = (message) => (port.postMessage(serialize(message)), true);
  }
  usage.endOwnWork(work);
}

const { parentPort, workerData } = threads;
if (parentPort && workerData && workerData.largeStack)
  enterThread(workerData.largeStack, parentPort);
else if (require.main === module) startThread();
