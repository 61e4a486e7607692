// What each version of Node added to its library, and whether a bundle uses what its judge lacks.
// `.ci/node-features.js` lists the additions from real releases: 12.22, 14.8, 15.8, 16.13, 17.9,
// 18.13, 20.20, 22.17 and 24.16.

import type { AnyNode, MemberExpression } from "acorn";
import ADDED_IN from "./node-features.json";
import { type OwnScript, parseUnlessHuge } from "./own-script";
import { findSource } from "./source-map";
import { ancestorsOf, enclosing, isGlobal, keyOf, operatorOf, parentOf, valueOf } from "./tree";

/** The first Node whose every release can `require("node:fs")`. */
const PREFIX_SINCE = 16;

/**
 * What a version lacks, each with the version that brings it. A feature is spelt `atob`,
 * `Object.hasOwn`, `Array.prototype.at`, `fs:rmSync`, or for a whole module, `fs/promises:`.
 */
export function featuresAfter(version: number): Map<string, number> {
  // Node 21 had much of what 22 has, and no listing of its own.
  const listed = version === 21 ? 22 : version;
  return new Map(
    Object.entries(ADDED_IN)
      .filter(([since]) => Number(since) > listed)
      .flatMap(([since, names]) => names.split(" ").map((name) => [name, Number(since)] as const)),
  );
}

/** `Object.hasOwn` → `hasOwn`, and `fs/promises:` → `promises` */
export function lastName(feature: string): string {
  return /(\w+):?$/.exec(feature)?.[1] ?? feature;
}

export function describeLack(feature: string, since: number, version: number): string {
  const label = feature.endsWith(":")
    ? `"${feature.slice(0, -1)}"`
    : feature.replace(/^\w+\.prototype/, "").replace(":", ".");
  return (
    `${label} needs Node ${since}, and this problem is built for Node ${version}; ` +
    'if your judge is newer, set "node" in problem.json'
  );
}

export function lacksModule(name: string, version: number): boolean {
  return featuresAfter(version).has(`${name}:`);
}

/** The missing features whose names the code mentions at all. */
export function suspectsIn(code: string, version: number): Map<string, number> {
  const words = new Set(code.match(/[.'"`]?\w+/g));
  const isMentioned = (feature: string): boolean =>
    [".", '"', "'", "`", ...(feature.includes(".prototype.") ? [] : [""])].some((before) =>
      words.has(before + lastName(feature)),
    );
  const hasStreams = /[^/]stdin|stream/i.test(code);
  const isPossible = (feature: string): boolean => {
    const [owner] = feature.split(/[.:]/);
    if (feature.includes(":")) return code.includes(`${owner}"`);
    if (owner === "Readable") return hasStreams;
    // `Buffer.from` is no reason to suspect `Iterator.from`, but any value may have a method.
    return feature.includes(".prototype.") || code.includes(owner);
  };
  return new Map(
    [...featuresAfter(version)].filter(([name]) => isMentioned(name) && isPossible(name)),
  );
}

/** What `probe.cjs` removes before a run, to catch the uses that reading the code cannot. */
export function featuresToHide(code: string, version: number): string[] {
  // The build takes this prefix away, but only from what it can tell to be an import.
  const hasPrefix = version < PREFIX_SINCE && /["'`]node:/.test(code);
  return [...suspectsIn(code, version).keys(), ...(hasPrefix ? ["node:"] : [])];
}

// Removal shows nothing on a path that no local case takes, so the build also refuses a plain use. A
// name that the bundle also mentions in any other way may be tested for or supplied, and is left to
// the run.

/** No other built-in has a method with the name of one that these gained. */
const OWNERS = ["Array", "String", "TypedArray", "Set", "Buffer"];

/** The build refuses these in a literal. Given to `RegExp`, they cannot be removed before a run. */
const REGEXP_FLAGS = { d: 16, v: 20 };

/** `require("fs")` → `fs:` */
function moduleOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const [{ name }, first] = [node.callee, node.arguments.at(0)];
  if (name === "__toESM") return moduleOf(first);
  return /^(__)?require$/.test(name) && first?.type === "Literal" ? `${first.value}:` : undefined;
}

function isInTry(node: AnyNode): boolean {
  return [...ancestorsOf(node)].some((block) => {
    const statement = parentOf(block);
    return statement.type === "TryStatement" && statement.handler && statement.block === block;
  });
}

/** Whether this is a member that is called, and not only if it exists. esbuild may write `(0, a.b)()`. */
function isCalled(node: AnyNode): node is MemberExpression {
  if (node.type !== "MemberExpression") return false;
  const call = enclosing(node, ({ type }) => type !== "SequenceExpression");
  return "callee" in call && node.end <= call.callee.end && !("optional" in call && call.optional);
}

/** The globals that the code tests for or assigns. */
function guardedGlobals(nodes: AnyNode[]): Set<string> {
  const isGuard = (name: AnyNode): boolean =>
    operatorOf(parentOf(name)) === "typeof" || valueOf(name) !== undefined;
  return new Set(
    nodes
      .filter(isGlobal)
      .filter(isGuard)
      .map(({ name }) => name),
  );
}

/** The name of a member that a node mentions, without calling it. */
function mentionOf(node: AnyNode): string {
  if (node.type !== "Literal") return isCalled(node) ? "" : keyOf(node);
  return parentOf(node).type === "MemberExpression" ? "" : String(node.value);
}

/** What a node may be using, spelt as features are. */
function featuresOf(node: AnyNode, guarded: Set<string>): string[] {
  const ownerOf = (owner: AnyNode): string | undefined => {
    if (owner.type === "MemberExpression" && keyOf(owner) === "default")
      return ownerOf(owner.object);
    if (!isGlobal(owner)) return moduleOf(valueOf(owner) ?? owner);
    if (guarded.has(owner.name)) return undefined;
    return /^global(This)?$/.test(owner.name) ? "" : `${owner.name}.`;
  };
  const flags = "callee" in node && ownerOf(node.callee) === "RegExp." && node.arguments.at(1);
  if (flags && flags.type === "Literal")
    return [...String(flags.value)].map((flag) => `the flag /${flag}`);
  if (!isCalled(node)) return [isGlobal(node) ? node.name : (moduleOf(node) ?? "")];
  const owners = [ownerOf(node.object) ?? [], OWNERS.map((name) => `${name}.prototype.`)].flat();
  return owners.map((owner) => owner + keyOf(node));
}

/** Describes the first use of something that this major version of Node lacks. */
export function findMissingFeature(own: OwnScript, version: number): string | undefined {
  const missing = suspectsIn(own.text, version);
  for (const [flag, since] of Object.entries(REGEXP_FLAGS))
    if (since > version && own.text.includes("RegExp")) missing.set(`the flag /${flag}`, since);
  const canBeSeen = (feature: string): boolean =>
    !feature.includes(".prototype.") || OWNERS.includes(feature.split(".")[0]);
  if (![...missing.keys()].some(canBeSeen)) return undefined;
  // The library counts too, since it may supply the name, as a `Dsu` does `union`.
  const nodes = parseUnlessHuge(own.compiled.code) ?? [];
  // Its results override methods of arrays, which supplies them to no other array.
  const isOverride = (node: AnyNode): boolean => {
    const owner = parentOf(parentOf(node));
    const base = node.type === "MethodDefinition" && "superClass" in owner && owner.superClass;
    return Boolean(base && isGlobal(base)) && own.text[node.start] === " ";
  };
  const guarded = guardedGlobals(nodes);
  const members = new Set(nodes.filter((node) => !isOverride(node)).map(mentionOf));
  // A whole module or a flag has no name that a program could supply.
  const isMentioned = (feature: string): boolean =>
    guarded.has(feature) || (!/:$|\//.test(feature) && members.has(lastName(feature)));
  for (const node of nodes) {
    for (const feature of featuresOf(node, guarded)) {
      const since = missing.get(feature);
      if (since === undefined || isMentioned(feature) || isInTry(node)) continue;
      const { loc } = isCalled(node) ? node.property : node;
      const found = loc && findSource(own.compiled, loc.start.line, loc.start.column);
      return `${found?.place ?? "solution"}: ${describeLack(feature, since, version)}`;
    }
  }
  return undefined;
}
