// What each version of Node added to its library. `.ci/node-features.js` lists it from real
// releases: 12.22, 14.8, 15.8, 16.13, 17.9, 18.13, 20.20, 22.17 and 24.16.

import ADDED_IN from "./node-features.json";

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
