// Node loads this before a role's script, for the trial run that `kind.ts` describes. It ends the
// run as soon as the script does a program's work, and leaves what it saw in a file.
"use strict";

const fs = require("node:fs");
const { Readable } = require("node:stream");

/** @type {import("./kind").Watch} */
const watch = JSON.parse(String(process.env.JUDGEPACK_WATCH));
const { writeFileSync } = fs;
const exit = process.exit.bind(process);
const script = process.argv[1];
/** How long a script with a default export may keep timers running before it is taken at its word. */
const PATIENCE_MS = 1000;
const STDIN = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
let isAtWork = false;

Error.stackTraceLimit = Infinity;

/** @type {NodeJS.Module | undefined} */
let main;
const findExports = () => Object((main ??= process.mainModule)?.exports);

/** A script that awaits at its top level has a promise of its exports, if it has any. */
function hasDefault() {
  const exported = findExports();
  return typeof exported === "function" || "default" in exported || exported instanceof Promise;
}

function hasExports() {
  return hasDefault() || Object.keys(findExports()).length > 0;
}

/**
 * Whether the caller acts for the script. One that exports may import a solution for a helper,
 * and what that does as it loads is not the script's work.
 */
function isOwn() {
  const lines = String(new Error().stack).split(`${script}:`).slice(1).map(parseFloat);
  return !hasExports() || lines.some((line) => line >= watch.ownFromLine);
}

function foundWork() {
  isAtWork = true;
  exit();
}

/** @param {unknown} file */
function isInput(file) {
  if (watch.readsStdin && STDIN.some((name) => name === file)) return true;
  return typeof file === "string" && watch.inputs.some((name) => file.endsWith(name));
}

for (const module of /** @type {Record<string, any>[]} */ ([fs, fs.promises])) {
  for (const name of Object.keys(module).filter((name) => /^(read|open|create)/.test(name))) {
    module[name] = new Proxy(module[name], {
      apply(call, self, args) {
        if ((isInput(args[0]) || isInput(args[1]?.fd)) && isOwn()) foundWork();
        return Reflect.apply(call, self, args);
      },
    });
  }
}

// This stream never ends, so nothing that waits for it will run.
Object.defineProperty(process, "stdin", {
  get() {
    const read = watch.readsStdin && isOwn() ? foundWork : () => {};
    return Object.assign(new Readable({ read }), { fd: 0 });
  },
});

process.exit = () => {
  isAtWork = isOwn();
  return exit();
};

setTimeout(() => hasDefault() && exit(), PATIENCE_MS).unref();

process.on("uncaughtExceptionMonitor", () => (process.exitCode = 1));
process.on("exit", () => {
  const hasExitCode = process.exitCode !== undefined;
  /** @type {import("./kind").Seen} */
  const seen = { isAtWork, hasDefault: hasDefault(), hasExports: hasExports(), hasExitCode };
  writeFileSync(watch.reportPath, JSON.stringify(seen));
});
