// Tells the harness which processes this one has started, and ends them when it exits.
"use strict";

const { ChildProcess, spawnSync } = require("child_process");
const { appendFileSync } = require("fs");

const isWindows = process.platform === "win32";
/** @type {Set<number>} */
const living = new Set();

/** @param {number} pid */
function killTree(pid) {
  if (isWindows && spawnSync("taskkill", ["/f", "/t", "/pid", String(pid)]).status === 0) return;
  try {
    process.kill(isWindows ? pid : -pid, "SIGKILL");
  } catch {
    // It has gone, or it is in our own group, which the harness kills.
  }
}

/** @param {string} path The file that `meter.cjs` writes too. */
exports.track = (path) => {
  const prototype = /** @type {any} */ (ChildProcess.prototype);
  const { spawn } = prototype;
  prototype.spawn = function (/** @type {unknown} */ options) {
    const result = spawn.call(this, options);
    const { pid } = this;
    if (pid === undefined) return result;
    living.add(pid);
    appendFileSync(path, `start ${pid}\n`);
    this.on("exit", () => {
      living.delete(pid);
      appendFileSync(path, `end ${pid}\n`);
    });
    return result;
  };
  process.on("exit", () => living.forEach(killTree));
};
