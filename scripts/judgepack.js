#!/usr/bin/env node
// Compiles the harness and runs it, so there is no build step and an install runs no scripts.
// Compiling is a third of a short command's time, so the result is kept until a source changes.
"use strict";

const { Buffer } = require("node:buffer");
const { createHash } = require("node:crypto");
const {
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} = require("node:fs");
const { homedir } = require("node:os");
const { dirname, join, resolve } = require("node:path");
const { deserialize, serialize } = require("node:v8");
const { Script } = require("node:vm");

const MAIN = join(__dirname, "cli", "main.ts");

// Most commands need these packages, so they are compiled in. So are tinyclip and @exodus/bytes:
// they are ES modules, which early releases of Node 20 cannot require. The rest load when they are used.
const COMPILED_IN = [
  "@exodus/bytes",
  "@jridgewell/trace-mapping",
  "acorn",
  "commander",
  "eslint-scope",
  "p-limit",
  "picocolors",
  "tinyclip",
  "valibot",
];

/**
 * @typedef {object} Harness
 * @property {{ path: string, time: number }[]} sources What it was made from, with `changedAt`.
 * @property {string} code
 * @property {Buffer} [cachedData] V8's compiled form of the code.
 */

const DIGEST_BYTES = 32;

/** @param {string | Buffer} data */
function digest(data) {
  return createHash("sha256").update(data).digest();
}

/** Each install has its own file for each version of Node. */
function keptPath() {
  const name = digest(`${__dirname} ${process.version}`).toString("hex");
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return resolve(cache, "judgepack", "harness", name);
}

/**
 * When a file was last written or replaced. Unlike `mtime`, no program can set this back.
 * @param {string} path
 */
function changedAt(path) {
  return statSync(path).ctimeMs;
}

function findKept() {
  try {
    const file = readFileSync(keptPath());
    const body = file.subarray(DIGEST_BYTES);
    // V8 trusts its compiled code, and would crash on a damaged copy.
    if (!digest(body).equals(file.subarray(0, DIGEST_BYTES))) return undefined;
    /** @type {Harness} */
    const kept = deserialize(body);
    return kept.sources.every(({ path, time }) => changedAt(path) === time) ? kept : undefined;
  } catch {
    // There is none yet, or a source has gone.
    return undefined;
  }
}

/**
 * Another command may be reading the file, so it is replaced in one step.
 * @param {Harness} harness
 */
function keep(harness) {
  const path = keptPath();
  const draft = join(dirname(path), `.judgepack-${process.pid}-0`);
  mkdirSync(dirname(path), { recursive: true });
  try {
    const body = serialize(harness);
    writeFileSync(draft, Buffer.concat([digest(body), body]));
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** @param {Harness} harness */
function run({ code, cachedData }) {
  const script = new Script(`(function (require, __dirname) {${code}\n})`, {
    filename: MAIN,
    cachedData,
  });
  script.runInThisContext()(require, dirname(MAIN));
  return script;
}

async function compileAndRun() {
  const startedAt = Date.now();
  const { dependencies } = require("../package.json");
  const { outputFiles, metafile } = await require("esbuild").build({
    entryPoints: [MAIN],
    absWorkingDir: __dirname,
    bundle: true,
    platform: "node",
    external: Object.keys(dependencies).filter((name) => !COMPILED_IN.includes(name)),
    supported: { "dynamic-import": false },
    tsconfigRaw: { compilerOptions: { strict: true } },
    metafile: true,
    write: false,
  });
  const sources = [__filename, ...Object.keys(metafile.inputs)]
    .map((path) => resolve(__dirname, path))
    .map((path) => ({ path, time: changedAt(path) }));
  const code = outputFiles[0].text;
  const script = run({ sources, code });
  // A source that was saved during the build may have been read with its old text.
  if (sources.some(({ time }) => time >= startedAt)) return;
  // By the end, V8 has compiled the functions that the command used, and those are kept too.
  process.on("exit", () => {
    try {
      keep({ sources, code, cachedData: script.createCachedData() });
    } catch {
      // Where the cache cannot be written, every command compiles.
    }
  });
}

const kept = findKept();
try {
  // The harness removes the files that have long gone unused.
  if (kept) utimesSync(keptPath(), new Date(), new Date());
} catch {
  // A cache that cannot be written can still be read.
}
if (kept) run(kept);
else void compileAndRun();
