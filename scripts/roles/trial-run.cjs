// Node loads this before a role's script, for the trial run that `kind.ts` describes. It ends the
// run as soon as the script does a program's work, and leaves what it saw in a file.
//
// A script that exports may import a solution for one of its helpers. What that file does as it
// loads is not the script's work. A script that exports nothing may leave all its work to an import.
"use strict";

const childProcess = require("node:child_process");
const fs = require("node:fs");
const { Readable } = require("node:stream");

/** @type {import("./kind").Watch} */
const watch = JSON.parse(String(process.env.JUDGEPACK_WATCH));
const { writeFileSync } = fs;
const exit = process.exit.bind(process);
/** How long a script with a default export may keep timers running before it is taken at its word. */
const PATIENCE_MS = 1000;
const STDIN = [0, "/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
/** A line of a stack trace at which esbuild's code, or Node, loads a file. */
const LOADER = /^\s+at (__require\d*|__init\d*|Module\.require) /;
const givenFiles = process.argv.filter(isInputFile);
let isAtWork = false;
let isImportAtWork = false;
let isEndedByImport = false;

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

/** A script that has not reached its last line may still come to export. */
function mayHaveExports() {
  return hasExports() || (watch.mayExport && !main?.loaded);
}

/** Whether the script's own code led here, other than by loading a file. */
function isOwn(stack = new Error().stack) {
  const [first, last] = watch.ownLines ?? [0, Infinity];
  // In a thread, `process.argv` does not name the script yet when this file is loaded.
  const script = process.mainModule?.filename ?? process.argv[1];
  for (const frame of String(stack).split("\n")) {
    if (LOADER.test(frame)) return false;
    const line = parseFloat(frame.split(`${script}:`)[1]);
    if (line >= first && line <= last) return true;
  }
  return false;
}

/** @param {boolean} isByScript */
function noteWork(isByScript) {
  isImportAtWork = true;
  isAtWork = isByScript || !mayHaveExports();
  if (isAtWork) exit();
}

/** @param {unknown} file */
function isInputFile(file) {
  return typeof file === "string" && watch.inputs.some((name) => file.endsWith(name));
}

/** @param {unknown} file */
function isStdin(file) {
  return watch.readsStdin && STDIN.some((name) => name === file);
}

/**
 * No solution uses the files that the command line names, so an import that does is a helper.
 * @param {unknown[]} words
 */
function noteGivenFiles(words) {
  const isNamed = (/** @type {string} */ file) =>
    words.some((word) => typeof word === "string" && word.includes(file));
  if (givenFiles.some(isNamed)) noteWork(isOwn() || !hasDefault());
}

/**
 * @param {Record<string, any>} module
 * @param {RegExp} names
 * @param {(...args: any[]) => void} look Sees the arguments of each call, before it is made.
 */
function spy(module, names, look) {
  for (const name of Object.keys(module).filter((name) => names.test(name))) {
    if (typeof module[name] !== "function") continue;
    module[name] = new Proxy(module[name], {
      apply(call, self, args) {
        look(...args);
        return Reflect.apply(call, self, args);
      },
    });
  }
}

spy(childProcess, /^[a-z]/, (...args) => noteGivenFiles(args.flat()));
for (const module of [fs, fs.promises]) {
  spy(module, /^[a-z]/, (file) => noteGivenFiles([file]));
  spy(module, /^(read|open|create)/, (file, options) => {
    if (isInputFile(file) || isStdin(file) || isStdin(options?.fd)) noteWork(isOwn());
  });
}

// This stream never ends, so nothing that waits for it will run.
Object.defineProperty(process, "stdin", {
  get() {
    const isByScript = isOwn();
    const read = () => watch.readsStdin && noteWork(isByScript);
    return Object.assign(new Readable({ read }), { fd: 0 });
  },
});

// An exit before any input is read need not be a verdict. A function's file may test itself, or
// print how it is used, and an imported solution may exit as it loads.
process.exit = (code = process.exitCode) => {
  const isFailure = Number(code ?? 0) !== 0;
  isEndedByImport = !isOwn();
  if (isEndedByImport) isAtWork = isFailure && !mayHaveExports();
  else isAtWork = isImportAtWork || !mayHaveExports() || (isFailure && !hasDefault());
  return isAtWork ? exit() : exit(0);
};

setTimeout(() => hasDefault() && exit(), PATIENCE_MS).unref();

process.on("uncaughtExceptionMonitor", (error) => {
  process.exitCode = 1;
  isEndedByImport = isImportAtWork && error instanceof Error && !isOwn(error.stack);
});

process.on("exit", (code) => {
  const isExcused = isEndedByImport || (mayHaveExports() && Number(code) === 0);
  /** @type {import("./kind").Seen} */
  const seen = {
    isAtWork: isAtWork || (isImportAtWork && !mayHaveExports()),
    isImportAtWork: isImportAtWork && !isAtWork,
    hasDefault: hasDefault(),
    hasExports: hasExports(),
    hasExitCode: process.exitCode !== undefined && !isExcused,
  };
  writeFileSync(watch.reportPath, JSON.stringify(seen));
});
