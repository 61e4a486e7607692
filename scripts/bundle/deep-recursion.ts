// Gives a script that may recurse the means to run again with a large stack. `runtime/rerun.ts` says how.

import type { AnyNode, TryStatement } from "acorn";
import type { Config } from "../problem/config";
import type { Edits } from "./edits";
import type { Helpers } from "./helpers";
import type { OwnScript } from "./own-script";
import { RESTART, THREAD_INPUT, THREAD_OUTPUT } from "./prelude";
import { followInput, INPUT_STREAM, isUnfollowed } from "./streams";
import { ancestorsOf, enclosing, isFunction, keyOf, methodCall, nameOf, parentOf } from "./tree";

/** Node with a thread takes about 50 MB. A stack that ends within the limit shows an endless recursion as such. */
const [RESERVED_MB, LEAST_MB, MOST_MB] = [64, 16, 512];

/** What can make two runs differ. The library's other random numbers change no result. */
const UNSTEADY =
  /\b(random|Random|RollingHash|Date|performance|hrtime|uptime|(cpu|memory|resource)Usage|pid|crypto|os)\b/;
/** Without those, two runs print the same, and comparing only the start saves time and memory. */
const STEADY_KEPT_BYTES = 1 << 20;

/** The variable or the member, as ".name", under which something is stored. */
function labelOf(node: AnyNode): string {
  if ("id" in node && node.id) return nameOf(node.id);
  if ("key" in node) return keyOf(node) === "constructor" ? "" : `.${keyOf(node)}`;
  if (node.type !== "AssignmentExpression" || node.operator !== "=") return "";
  return node.left.type === "MemberExpression" ? `.${keyOf(node.left)}` : nameOf(node.left);
}

/** Whether a node may lead back with no name to show it, as `self(self, n)` and `this[name]()` may. */
function isIndirect(node: AnyNode): boolean {
  if (node.type === "YieldExpression") return node.delegate;
  if ("key" in node) return /^(toString|toJSON|valueOf)$/.test(keyOf(node));
  if (node.type !== "CallExpression") return false;
  const { callee, arguments: args } = node;
  if (callee.type === "MemberExpression") return keyOf(callee) === "";
  return callee.type === "Identifier" && args.some((arg) => nameOf(arg) === callee.name);
}

/** The variable or the member that a node mentions, spelt as a label is. */
function mentionOf(node: AnyNode): string {
  const parent = parentOf(node);
  if (node.type === "MemberExpression" || parent.type === "ObjectPattern") return `.${keyOf(node)}`;
  if (node.type !== "Identifier") return "";
  const { id, key, property, shorthand } = parent as never as Record<string, unknown>;
  return shorthand || (id !== node && key !== node && property !== node) ? node.name : "";
}

/** The labels of a function: up to the statement that makes it, or else those further out. */
function labelsOf(owner: AnyNode): string[] {
  const outer = [owner, ...ancestorsOf(owner)];
  const first = outer.findIndex(labelOf);
  const end = outer.findIndex(({ type }, i) => i >= first && /Statement$|Declaration$/.test(type));
  return first < 0
    ? []
    : outer
        .slice(first, end + 1)
        .map(labelOf)
        .filter(Boolean);
}

/**
 * It goes by names alone: whether a function mentions one that mentions it in turn. A function with no
 * name counts as part of what it is stored under. A wrong yes only adds helpers.
 */
function mayRecurse({ nodes }: OwnScript): boolean {
  if (!nodes || nodes.some(isIndirect)) return true;
  const mentions = new Map<string, Set<string>>();
  const note = (label: string, name: string): unknown =>
    mentions.set(label, (mentions.get(label) ?? new Set<string>()).add(name));
  const labels = new Map(
    nodes.filter(isFunction).map((owner) => [owner as AnyNode, labelsOf(owner)]),
  );
  const functions = new Set([...labels.values()].flat());
  for (const node of nodes) {
    const name = mentionOf(node);
    if (name === "") continue;
    labels.get(enclosing(node, isFunction))?.forEach((owner) => note(owner, name));
    if (!functions.has(name)) continue;
    // A function may get a second name, as in `cached = memoize(count)`.
    const parent = parentOf(node);
    const isPassed = parent.type === "CallExpression" && parent.callee !== node;
    const label = labelOf(isPassed ? parentOf(parent) : parent);
    if (label && label !== name) note(label, name);
  }
  // Whatever mentions nothing that is left cannot lie on a cycle.
  for (let count = Infinity; mentions.size < count;) {
    count = mentions.size;
    for (const [label, names] of mentions)
      if (![...names].some((name) => mentions.has(name))) mentions.delete(label);
  }
  return mentions.size > 0;
}

/** The stack that the script should get once it overflows, unless it needs none or cannot be run twice. */
export function secondRunMb(own: OwnScript, config: Config): number | undefined {
  const { stackMb, judgeStackMb = 0, memoryLimitMb, inputFile, outputFile } = config;
  const megabytes = Math.max(LEAST_MB, Math.min(MOST_MB, memoryLimitMb - RESERVED_MB));
  if (stackMb !== undefined || judgeStackMb >= megabytes) return undefined;
  const overwritesInput = inputFile !== undefined && inputFile === outputFile;
  return !overwritesInput && !isUnfollowed(own) && mayRecurse(own) ? megabytes : undefined;
}

/** A `catch` would end the run, and a `finally` could print what the second run does not. */
function guardTry(node: TryStatement, helpers: Helpers, edits: Edits): void {
  const { block, handler, finalizer } = node;
  const [test, error] = [helpers.use("runtime/rerun", "willRunAgain"), helpers.freshName("error")];
  const insert = (at: number, text: string): void => edits.wrap({ start: at, end: at }, text, "");
  if (handler) {
    const { param, body } = handler;
    const name = param?.type === "Identifier" ? param.name : error;
    const guard = ` if (${test}(${name})) throw ${name};`;
    if (!param) insert(body.start, `(${name}) `);
    if (!param || param.type === "Identifier") insert(body.start + 1, guard);
    else {
      // The pattern gets the error in a second `catch`.
      insert(param.start, `${name}) {${guard} try { throw ${name}; } catch (`);
      edits.wrap(body, "", " }");
    }
  }
  if (!finalizer) return;
  const flag = helpers.freshName("isOverflowing");
  edits.wrap(node, `{ let ${flag} = false; ${handler ? "try { " : ""}`, " }");
  // The flag is set first, since with so little stack left the test itself may overflow.
  insert(
    (handler ?? block).end,
    `${handler ? " }" : ""} catch (${error}) { ${flag} = true; ${flag} = ${test}(${error}); throw ${error}; }`,
  );
  edits.wrap(finalizer, `{ if (!${flag}) `, " }");
}

function letOverflowPass(node: AnyNode, helpers: Helpers, edits: Edits): void {
  if (node.type === "TryStatement") return guardTry(node, helpers, edits);
  const then = methodCall(node, "then");
  const handled =
    methodCall(node, "catch") ?? methodCall(node, "finally") ?? (then?.args.length === 2 && then);
  if (handled) edits.passTo(handled.object, helpers.use("runtime/rerun", "watchForOverflow"));
}

export function addSecondRun(
  own: OwnScript,
  megabytes: number,
  helpers: Helpers,
  edits: Edits,
): void {
  const thread = THREAD_OUTPUT + (INPUT_STREAM.test(own.text) ? THREAD_INPUT : "");
  const ways = `{ restart: ${RESTART}, enterThread(fs, threads) {\n${thread}} }`;
  const kept = UNSTEADY.test(own.text) ? Infinity : STEADY_KEPT_BYTES;
  helpers.callFirst("runtime/rerun", "rerunOnOverflow", `${megabytes}, ${kept}, ${ways}`);
  followInput(own.compiled.code, helpers);
  for (const node of own.nodes ?? []) letOverflowPass(node, helpers, edits);
}
