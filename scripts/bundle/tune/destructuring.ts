// `const [a, b] = pair` goes through an iterator, which is slow until the engine optimises it, and makes a
// function too long to inline. It becomes `const { 0: a, 1: b } = firstItems(pair, 2)`, which indexes.
//
// It is sound because an array's iterator gives just what its indices hold. Any other value is iterated
// by `firstItems`, as far as the pattern would have. A pattern with a default, a rest or a pattern within it
// stays as it is, so no code runs between two items.

import type { AnyNode, ArrayPattern } from "acorn";
import { isRepeated, nameOf, parentOf, textOf, variableOf } from "../tree";
import type { Rewrite, Tuner } from "./tuner";

function isSimple(node: AnyNode): node is ArrayPattern {
  if (node.type !== "ArrayPattern" || !node.elements.at(-1)) return false;
  return node.elements.every((each) => each === null || each.type === "Identifier");
}

function byIndex({ elements }: ArrayPattern): string {
  return `{ ${elements.flatMap((each, i) => (each ? `${i}: ${nameOf(each)}` : [])).join(", ")} }`;
}

function firstItemsOf({ helpers }: Tuner): string {
  return helpers.use("tune/destructuring", "firstItems");
}

/** Puts a new name in the place of a pattern, and returns the statement that takes its value apart. */
function takeApartLater(pattern: ArrayPattern, kind: string, tuner: Tuner): string {
  const name = tuner.helpers.freshName("items");
  tuner.edits.replace(pattern, name);
  return `${kind} ${byIndex(pattern)} = ${firstItemsOf(tuner)}(${name}, ${pattern.elements.length});`;
}

export const rewriteDestructuring: Rewrite = (node, tuner) => {
  const { edits } = tuner;
  if (node.type === "VariableDeclarator" && node.init && isSimple(node.id) && isRepeated(node)) {
    const { kind } = parentOf(node) as { kind: string };
    // An iterator of the user's could read a `var` between two items.
    if (kind === "var" && tuner.hasIterators) return;
    edits.replace(node.id, byIndex(node.id));
    if (node.init.type !== "ArrayExpression")
      edits.passTo(node.init, firstItemsOf(tuner), String(node.id.elements.length));
  } else if (node.type === "ForOfStatement" && node.left.type === "VariableDeclaration") {
    const [{ id }] = node.left.declarations;
    if (node.left.kind === "var" || !isSimple(id)) return;
    edits.wrap(node.body, `{ ${takeApartLater(id, node.left.kind, tuner)} `, " }");
  } else if (node.type === "ArrowFunctionExpression") {
    const patterns = node.params.filter(isSimple);
    const names = patterns.flatMap(({ elements }) => elements.filter((each) => each !== null));
    // The body must not declare those names again.
    const isPlain = node.params.every((param) => isSimple(param) || param.type === "Identifier");
    if (
      patterns.length === 0 ||
      !isPlain ||
      names.some((name) => variableOf(name)?.defs.length !== 1)
    )
      return;
    const opening = patterns.map((pattern) => takeApartLater(pattern, "let", tuner)).join(" ");
    const start =
      node.start + textOf(node).indexOf(" => ", patterns[patterns.length - 1].end - node.start) + 4;
    edits.wrap(
      { start: start - 1, end: node.end },
      ` { ${opening}${node.expression ? " return" : ""}`,
      node.expression ? "; }" : " }",
    );
  }
};

// ---- Helpers ----

function takeItems(value: Iterable<unknown>, count: number): unknown {
  if (ArrayBuffer.isView(value) && "length" in value) return value;
  // This throws as the pattern would.
  if (value === undefined || value === null) return Array.from(value);
  const items: unknown[] = [];
  for (const item of value) if (items.push(item) === count) break;
  return items;
}

export function firstItems(value: Iterable<unknown>, count: number): unknown {
  return Array.isArray(value) ? value : takeItems(value, count);
}
