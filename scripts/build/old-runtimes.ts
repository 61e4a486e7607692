// esbuild rewrites new syntax for an old Node, but it leaves new library calls to fail there.

import type { CallExpression, Node } from "acorn";
import { type Compiled, findSource } from "./source-map";

/**
 * By the first major version that has them in every release: `.method`, `Global.member`,
 * `global` and `"module"`.
 */
const ADDED_IN: Record<number, string> = {
  14: '"fs/promises"',
  15: `.replaceAll Promise.any AggregateError WeakRef FinalizationRegistry AbortController .rmSync
       "timers/promises" "stream/promises"`,
  16: "performance atob btoa",
  17: '.at Object.hasOwn structuredClone "readline/promises" "stream/consumers"',
  18: ".findLast .findLastIndex Blob",
  20: ".toSorted .toReversed .toSpliced .with .isWellFormed .toWellFormed",
  21: "Object.groupBy Map.groupBy",
  22: `Array.fromAsync Promise.withResolvers Iterator .union .intersection .difference .toArray
       .symmetricDifference .isSubsetOf .isSupersetOf .isDisjointFrom .take .drop`,
  24: "Promise.try RegExp.escape Math.f16round Float16Array Error.isError",
};

/** The features that a version lacks, each with the version that brings it. */
function featuresAfter(version: number): Map<string, string> {
  return new Map(
    Object.entries(ADDED_IN)
      .filter(([since]) => Number(since) > version)
      .flatMap(([since, names]) => names.split(/\s+/).map((name) => [name, since] as const)),
  );
}

/** `Object.hasOwn` → `hasOwn` */
function lastName(feature: string): string {
  return feature.slice(feature.lastIndexOf(".") + 1);
}

function nameOf(node: Node): string {
  const { name, value } = node as { name?: string; value?: unknown };
  return name ?? String(value);
}

/** Everything the code uses, spelled as in ADDED_IN, apart from names that it defines itself. */
async function listUses(code: string): Promise<[feature: string, at: Node][]> {
  const [{ parse }, { simple }] = await Promise.all([import("acorn"), import("acorn-walk")]);
  const uses: [string, Node][] = [];
  const defined = new Set<string>();
  const defineKey = (node: { key: Node }): unknown => defined.add(`.${nameOf(node.key)}`);
  const useCall = ({ callee, arguments: [first, second] }: CallExpression): void => {
    if (
      callee.type === "MemberExpression" &&
      (!callee.computed || callee.property.type === "Literal")
    ) {
      uses.push([`.${nameOf(callee.property)}`, callee.property]);
    } else if (nameOf(callee) === "require" && first?.type === "Literal") {
      uses.push([`"${nameOf(first).replace("node:", "")}"`, first]);
    } else if (nameOf(callee) === "__publicField") {
      defineKey({ key: second }); // a class field, as esbuild writes it for an old Node
    }
  };
  const tree = parse(code, {
    ecmaVersion: "latest",
    locations: true,
    allowReturnOutsideFunction: true,
  });
  simple(tree, {
    CallExpression: useCall,
    Identifier: (node) => uses.push([node.name, node]),
    MemberExpression: (node) => {
      const [object, property] = [nameOf(node.object), nameOf(node.property)];
      uses.push([/^global(This)?$/.test(object) ? property : `${object}.${property}`, node]);
    },
    MethodDefinition: defineKey,
    PropertyDefinition: defineKey,
    Property: defineKey,
    Pattern: (node) =>
      defined.add(node.type === "MemberExpression" ? `.${nameOf(node.property)}` : nameOf(node)),
  });
  return uses.filter(([feature]) => !defined.has(feature.replace(/^\w+\./, ".")));
}

/** Describes the first use of something that this major version of Node lacks. */
export async function findMissingFeature(
  compiled: Compiled,
  version: number,
): Promise<string | undefined> {
  const missing = featuresAfter(version);
  const names = [...missing.keys()].map((feature) => lastName(feature).replaceAll('"', ""));
  if (!new RegExp(`\\b(${names.join("|")})\\b`).test(compiled.code)) return undefined;
  const use = (await listUses(compiled.code)).find(([feature]) => missing.has(feature));
  if (use === undefined) return undefined;
  const [feature, { loc }] = use;
  const place = loc && findSource(compiled, loc.start.line, loc.start.column)?.place;
  return (
    `${place ?? "solution"}: ${feature} needs Node ${missing.get(feature)}, and this problem is ` +
    `built for Node ${version}; if your judge is newer, set "node" in problem.json`
  );
}
