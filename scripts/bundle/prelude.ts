// The few lines around a solution's own code, which let one file run on every judge's engine.

import type { Config } from "../problem/config";
import { type Compiled, surround, USE_STRICT } from "./source-map";

const REQUIRE = "var require = require || process.getBuiltinModule; // Deno has no require\n";
/** A solution's own function or variable of this name is hoisted above the prelude. */
const DECLARES_PROCESS = /\b(function|var)\b[^=;(]*\bprocess\b/;
const MODULE =
  "var module = module || (require.main = { exports: {} }), exports = module.exports;\n";

/** What `import.meta` gives is the bundle's own place, wherever the judge has put it. */
export const META_DEFINES = { "import.meta": "__importMeta" };
const META = `var __importMeta = { main: true, filename: require("path").resolve(globalThis.process.argv[1] || "main.js") };
__importMeta.dirname = require("path").dirname(__importMeta.filename);
__importMeta.url = require("url").pathToFileURL(__importMeta.filename).href;
`;

/**
 * Makes a thread look like the main one, given `fs` and `threads`. Its own standard streams would
 * pass through the main thread, late or never, so they are replaced by streams like Node's own. A
 * file stream would not do for input: its waiting read keeps the thread from ending, and Node 15
 * crashes on it.
 */
export const THREAD_OUTPUT = `  Object.assign(threads, { isMainThread: true, workerData: null, parentPort: null });
  const write = (fd) => (bytes, _, done) => {
    for (let at = 0; at < bytes.length; ) {
      try {
        at += fs.writeSync(fd, bytes, at);
      } catch (error) {
        if (error.code !== "EAGAIN") break;
      }
    }
    done();
  };
  const replace = (name, open, stream) =>
    Object.defineProperty(process, name, { configurable: true, get: () => stream || (stream = open()) });
  const writer = (fd) => Object.assign(new (require("stream").Writable)({ write: write(fd) }), { fd });
  replace("stdout", () => writer(1));
  replace("stderr", () => writer(2));
`;
export const THREAD_INPUT = `  const reader = () => {
    const stats = fs.fstatSync(0), tty = require("tty");
    if (tty.isatty(0)) return idleWhilePaused(new tty.ReadStream(0));
    if ((stats.mode & 0xf000) === 0x1000 || stats.isSocket()) // isFIFO is always false on Windows
      return idleWhilePaused(new (require("net").Socket)({ fd: 0, writable: false, manualStart: true }));
    const read = function (size) {
      const bytes = Buffer.allocUnsafe(size);
      const count = fs.readSync(0, bytes, 0, size, null);
      setImmediate(() => this.push(count ? bytes.slice(0, count) : null));
    };
    return new (require("stream").Readable)({ read, highWaterMark: 65536 });
  };
  const idleWhilePaused = (stream) => stream
    .on("pause", () => stream.readableFlowing || stream.listenerCount("readable") || stream.unref())
    .on("resume", () => stream.ref())
    .on("newListener", (event) => event === "readable" && stream.ref());
  replace("stdin", () => Object.assign(reader(), { fd: 0 }));
`;
export const AS_MAIN_THREAD = THREAD_OUTPUT + THREAD_INPUT;

/** Deno and Bun ignore a thread's stack size, so there the program starts itself again. */
export const RESTART = `(megabytes, env) => {
  const kb = megabytes * 1024;
  const flags = process.versions.deno ? ["run", "--allow-all", "--v8-flags=--stack-size=" + kb] : [];
  return require("child_process").spawnSync(
    "sh",
    ["-c", "ulimit -s " + (kb + 1024) + ' 2>/dev/null; exec "$@"', "sh", process.execPath, ...flags, process.argv[1]],
    { stdio: "inherit", env: { ...process.env, ...env, BUN_JSC_maxPerThreadStackUsage: String(kb * 1024) } }
  );
}`;

/** On Node, a thread can be given any stack. */
function largeStack(megabytes: number, directive: string): string {
  return `(function withLargeStack(megabytes, solve) {
  const fs = require("fs");
  if (process.versions.deno || process.versions.bun) {
    if (process.env.JUDGEPACK_RESTARTED) return solve();
    const { error, status } = (${RESTART})(megabytes, { JUDGEPACK_RESTARTED: "1" });
    return error ? solve() : process.exit(status === null ? 1 : status);
  }
  const threads = require("worker_threads"), { Worker, isMainThread, workerData } = threads;
  if (isMainThread) {
    const options = { resourceLimits: { stackSizeMb: megabytes }, stdout: true, stderr: true, workerData: "large stack" };
    const thread = fs.existsSync(__filename)
      ? new Worker(__filename, options)
      : new Worker('${directive}(' + withLargeStack + ")(0," + solve + ")", { ...options, eval: true });
    thread.on("error", (error) => console.error(error && error.stack || error)).on("exit", (code) => process.exitCode = code);
    return;
  }
  if (workerData !== "large stack") return solve(); // a thread that the solution has started
${AS_MAIN_THREAD}  solve();
})(${megabytes}, function () {
`;
}

/** The template's `print` opens its file on first use, but a judge wants it even when it is empty. */
function makeOutputFile({ map }: Compiled, { inputFile, outputFile }: Config): string {
  const usesTemplate = map.includes("process.env.JUDGEPACK_OUTPUT_FILE");
  if (!outputFile || outputFile === inputFile || !usesTemplate) return "";
  return `require("fs").appendFileSync(${JSON.stringify(outputFile)}, "");\n`;
}

export function withPrelude(compiled: Compiled, heading: string, config: Config): Compiled {
  const { code } = compiled;
  const { engine } = config;
  // A bundle that is given as a solution starts its own thread.
  const stackMb = code.includes("function withLargeStack(") ? undefined : config.stackMb;
  // Deno runs every file as a module, and so in strict mode, even if it is Node that judges here.
  const directive = code.startsWith(USE_STRICT) || engine === "deno" ? USE_STRICT : "";
  const usesModule = /\b(module|exports)\b/.test(code);
  const usesMeta = code.includes("__importMeta");
  const setUp = [
    usesModule ? MODULE : "",
    makeOutputFile(compiled, config),
    stackMb === undefined ? "" : largeStack(stackMb, directive),
    usesMeta ? META : "",
  ].join("");
  const usesRequire = setUp !== "" || /\brequire\b/.test(code);
  const require = DECLARES_PROCESS.test(code)
    ? REQUIRE.replace("process", "globalThis.$&")
    : REQUIRE;
  const before = `${heading}\n${directive && `${directive}\n`}${usesRequire ? require : ""}${setUp}`;
  return surround(compiled, before, stackMb === undefined ? "" : "});\n");
}
