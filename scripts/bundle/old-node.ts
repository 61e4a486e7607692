// Refuses a bundle that would fail on the judge's older Node.
//
// `probe.cjs` removes newer features before a run, but that shows nothing on a path that no local
// case takes. So this looks for plain uses of them. A name that the bundle also mentions in any
// other way may be tested for or supplied, and is left to the run.

import type { AnyNode, CallExpression, MemberExpression, NewExpression } from "acorn";
import { describeLack, lastName, suspectsIn } from "./node-features";
import { type Compiled, findSource } from "./source-map";

const REGEXP_FLAGS = { d: 16, v: 20 };
/** No other built-in has a method with the name of one that these gained. */
const OWNERS = ["Array", "String", "TypedArray", "Set", "Buffer"];

/** The name of a member or a property, unless it is computed. */
function keyOf(node: MemberExpression | { key: AnyNode; computed: boolean }): string {
  const key = "key" in node ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : "";
}

/** `require("fs")` → `fs:` */
function moduleOf(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const [{ name }, first] = [node.callee, node.arguments.at(0)];
  if (name === "__toESM") return moduleOf(first);
  return /^(__)?require$/.test(name) && first?.type === "Literal" ? `${first.value}:` : undefined;
}

function isInTry(ancestors: AnyNode[]): boolean {
  return ancestors.some(
    (node, at) => node.type === "TryStatement" && node.handler && node.block === ancestors[at + 1],
  );
}

/** Whether this member is called, and not only if it exists. esbuild may write `(0, a.b)()`. */
function isCalled(ancestors: AnyNode[]): boolean {
  const [call, callee] = ancestors.filter(({ type }) => type !== "SequenceExpression").slice(-2);
  if (call.type !== "CallExpression" && call.type !== "NewExpression") return false;
  return callee.end <= call.callee.end && !("optional" in call && call.optional);
}

/** What the code may be using, spelt as features are, less the names that it also mentions. */
async function listUses(code: string): Promise<{ feature: string; node: AnyNode }[]> {
  const [{ parse }, walk] = await Promise.all([import("acorn"), import("acorn-walk")]);
  const uses: { feature: string; node: AnyNode }[] = [];
  const [members, variables] = [new Set<string>(), new Map<string, string | undefined>()];
  const use = (feature: string | undefined, node: AnyNode, ancestors: AnyNode[]): void => {
    if (feature && !isInTry(ancestors)) uses.push({ feature, node });
  };
  const ownerOf = (node: AnyNode): string | undefined => {
    if (node.type === "MemberExpression" && keyOf(node) === "default") return ownerOf(node.object);
    if (node.type !== "Identifier") return moduleOf(node);
    if (variables.has(node.name)) return variables.get(node.name);
    return /^global(This)?$/.test(node.name) ? "" : `${node.name}.`;
  };
  const onCall = (node: CallExpression | NewExpression, _: unknown, ancestors: AnyNode[]): void => {
    use(moduleOf(node), node, ancestors);
    const flags = ownerOf(node.callee) === "RegExp." ? node.arguments.at(1) : undefined;
    if (flags?.type !== "Literal") return;
    for (const flag of String(flags.value)) use(`the flag /${flag}`, node, ancestors);
  };
  const onKey = (node: Parameters<typeof keyOf>[0]): unknown => members.add(keyOf(node));
  const options = { locations: true, allowReturnOutsideFunction: true };
  walk.ancestor(parse(code, { ecmaVersion: "latest", ...options }), {
    CallExpression: onCall,
    NewExpression: onCall,
    Property: onKey,
    MethodDefinition: onKey,
    PropertyDefinition: onKey,
    Literal: ({ value }, _, ancestors) =>
      ancestors.at(-2)?.type === "MemberExpression" || members.add(String(value)),
    Identifier(node, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if ("operator" in parent && parent.operator === "typeof") variables.set(node.name, undefined);
      use(node.name, node, ancestors);
    },
    Pattern(node, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (node.type !== "Identifier") return;
      const isOnly = parent.type === "VariableDeclarator" && !variables.has(node.name);
      variables.set(node.name, isOnly ? moduleOf(parent.init) : undefined);
    },
    MemberExpression(node, _, ancestors) {
      if (!isCalled(ancestors)) return onKey(node);
      for (const owner of [ownerOf(node.object), ...OWNERS.map((name) => `${name}.prototype.`)])
        use(owner === undefined ? owner : owner + keyOf(node), node.property, ancestors);
    },
  });
  // A whole module or a flag has no name that a program could supply.
  const isMentioned = (feature: string): boolean =>
    variables.has(feature) || (!/:$|\//.test(feature) && members.has(lastName(feature)));
  return uses.filter(({ feature }) => !isMentioned(feature));
}

/** Describes the first use of something that this major version of Node lacks. */
export async function findMissingFeature(
  compiled: Compiled,
  version: number,
): Promise<string | undefined> {
  const missing = suspectsIn(compiled.code, version);
  for (const [flag, since] of Object.entries(REGEXP_FLAGS)) {
    if (since > version && compiled.code.includes("RegExp"))
      missing.set(`the flag /${flag}`, since);
  }
  if (missing.size === 0) return undefined;
  for (const { feature, node } of await listUses(compiled.code)) {
    const since = missing.get(feature);
    if (since === undefined) continue;
    const place = node.loc && findSource(compiled, node.loc.start.line, node.loc.start.column);
    return `${place?.place ?? "solution"}: ${describeLack(feature, since, version)}`;
  }
  return undefined;
}
