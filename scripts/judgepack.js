#!/usr/bin/env node
// Compiles the harness in memory and runs it. With no build step there is nothing to go stale,
// and an install needs no scripts to run.
"use strict";

const { readdirSync } = require("node:fs");
const { join } = require("node:path");
const { compileFunction } = require("node:vm");
const { build } = require("esbuild");

const cli = join(__dirname, "cli", "main.ts");

// Each command is loaded only when it runs, so those that are not even named need no compiling.
const unusedCommands = readdirSync(join(__dirname, "cli", "commands"))
  .map((file) => file.replace(/\.ts$/, ""))
  .filter((name) => !process.argv.includes(name));

build({
  entryPoints: [cli],
  bundle: true,
  platform: "node",
  packages: "external",
  external: unusedCommands.map((name) => `./commands/${name}.js`),
  // Early releases of Node 20 cannot require an ES module, so this one is bundled in.
  alias: { tinyclip: require.resolve("tinyclip") },
  supported: { "dynamic-import": false },
  tsconfigRaw: { compilerOptions: { strict: true } },
  write: false,
}).then(({ outputFiles }) => {
  const main = compileFunction(outputFiles[0].text, ["require", "__dirname"], { filename: cli });
  main(require, __dirname);
});

// esbuild works in a process of its own, so this one has time to load what most commands need.
setImmediate(() => {
  for (const name of ["commander", "picocolors", "valibot", "p-limit", "@jridgewell/trace-mapping"])
    require(name);
});
