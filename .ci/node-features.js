// Keeps scripts/bundle/node-features.json true to real releases of Node.
//
//   node .ci/node-features.js write NODE…   rebuilds it from these programs, oldest first
//   node .ci/node-features.js check NODE…   fails if one of them disagrees with it
"use strict";

const { execFileSync } = require("child_process");
const { readFileSync, writeFileSync } = require("fs");
const { join } = require("path");

const TABLE = join(__dirname, "..", "scripts", "bundle", "node-features.json");

/** Runs on each Node. Members are listed for the language's own objects and the common modules. */
function listFeatures() {
  const modules =
    "assert buffer crypto events fs os path perf_hooks readline stream timers util v8";
  // Node's own code reads a stream's other members, so they cannot be removed before a run.
  const methodsOf = (owner) =>
    Object.fromEntries(
      Object.entries(Object.getOwnPropertyDescriptors(owner)).filter(([, { value }]) => value),
    );
  const owners = {
    TypedArray: Object.getPrototypeOf(Int8Array),
    Readable: { prototype: methodsOf(require("stream").Readable.prototype) },
    Iterator: Object.assign(
      globalThis.Iterator || {},
      globalThis.Iterator
        ? {}
        : {
            prototype: Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
          },
    ),
  };
  const classes = `Object Array String Number BigInt Math Map Set WeakMap Promise RegExp Error Symbol
    JSON Reflect Atomics ArrayBuffer SharedArrayBuffer DataView Uint8Array Buffer Intl process`;
  for (const name of classes.split(/\s+/)) owners[name] = globalThis[name];
  const isPublic = (name) => /^[a-z][\w]*$/i.test(name) && name !== "constructor";
  const members = (prefix, owner) =>
    Object.getOwnPropertyNames(owner || {})
      .filter(isPublic)
      .map((name) => prefix + name);
  const { builtinModules } = require("module");
  return [
    ...members("", globalThis),
    ...Object.keys(owners).flatMap((name) => [
      ...members(`${name}.`, owners[name]),
      ...members(`${name}.prototype.`, owners[name].prototype),
    ]),
    ...builtinModules.filter((name) => !/^_|^internal|^node:/.test(name)).map((name) => `${name}:`),
    ...modules.split(" ").flatMap((name) => members(`${name}:`, require(name))),
    // The last three were always usable, and only moved or gained a default.
  ].filter((name) => !/\.(name|length|prototype|subarray|exitCode|prepareStackTrace)$/.test(name));
}

function featuresOf(node) {
  const [major, ...features] = execFileSync(node, ["--no-deprecation", __filename, "list"], {
    env: {},
  })
    .toString()
    .trim()
    .split(" ");
  return { major: Number(major), features: new Set(features) };
}

/** A feature counts from the release after the last one that lacked it before it came. */
function write(releases) {
  const table = {};
  for (const feature of new Set(releases.flatMap(({ features }) => [...features]))) {
    const has = releases.map(({ features }) => features.has(feature));
    const first = has.lastIndexOf(false, has.lastIndexOf(true)) + 1;
    if (first > 0)
      (table[releases[first].major] = table[releases[first].major] || []).push(feature);
  }
  for (const major of Object.keys(table)) table[major] = table[major].sort().join(" ");
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
}

/** A release has all that the table gives it, and the table knows all that the oldest one lacks. */
function check(releases) {
  const rows = Object.entries(JSON.parse(readFileSync(TABLE, "utf8")));
  const since = new Map(
    rows.flatMap(([major, names]) => names.split(" ").map((name) => [name, Number(major)])),
  );
  const newest = releases[releases.length - 1];
  for (const { major, features } of releases) {
    const wrong = [...since.keys()].filter(
      (name) => since.get(name) <= major && !features.has(name) && newest.features.has(name),
    );
    const unknown = [...newest.features].filter((name) => !features.has(name) && !since.has(name));
    if (wrong.length + unknown.length === 0) continue;
    console.error(`Node ${major} lacks: ${[...wrong, ...unknown].join(" ")}`);
    process.exitCode = 1;
  }
}

const [action, ...nodes] = process.argv.slice(2);
if (action === "list") console.log(parseInt(process.versions.node), ...listFeatures());
else ({ write, check })[action](nodes.map(featuresOf));
