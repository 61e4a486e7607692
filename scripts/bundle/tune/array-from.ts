// `Array.from({ length: n }, make)` and its other spellings become a plain loop. Each gets a function of
// its own, so that the engine can inline `make`, and learn what kind of array that place makes.
//
// It is sound because the loop calls `make` with the same values in the same order. Any length but a whole
// number, and any `make` but a function, goes to the original expression, which the function keeps.

import type { AnyNode } from "acorn";
import { isBuiltIn, keyOf, methodCall, textOf } from "../tree";
import type { Rewrite } from "./tuner";

/** So many items, each of which is this code: undefined, a literal, or its index `i`. */
interface Run {
  length: AnyNode;
  item: string;
}

/** `Array(n)` or `new Array(n)`. */
function holes(node: AnyNode): Run | undefined {
  if (!("callee" in node) || node.arguments.length !== 1 || !isBuiltIn(node.callee, "Array"))
    return undefined;
  const [length] = node.arguments;
  return length.type === "SpreadElement" ? undefined : { length, item: "undefined" };
}

function iterable(node: AnyNode): Run | undefined {
  const keys = methodCall(node, "keys");
  const indexed = keys?.args.length === 0 && holes(keys.object);
  return indexed ? { ...indexed, item: "i" } : holes(node);
}

/** What `Array.from` takes: that, or `{ length: n }`. */
function arrayLike(node: AnyNode): Run | undefined {
  if (node.type !== "ObjectExpression") return iterable(node) ?? filled(node);
  const [only, ...others] = node.properties;
  const isLength =
    only?.type === "Property" && only.kind === "init" && !only.method && keyOf(only) === "length";
  return isLength && others.length === 0 ? { length: only.value, item: "undefined" } : undefined;
}

function argumentsOfFrom(node: AnyNode): AnyNode[] {
  const from = methodCall(node, "from");
  return from && isBuiltIn(from.object, "Array") ? from.args : [];
}

/** An array with no holes: `[...iterable]` or `Array.from(arrayLike)`. */
function filled(node: AnyNode): Run | undefined {
  const [only, ...others] = node.type === "ArrayExpression" ? node.elements : argumentsOfFrom(node);
  if (!only || others.length > 0) return undefined;
  if (node.type !== "ArrayExpression") return arrayLike(only);
  return only.type === "SpreadElement" ? iterable(only.argument) : undefined;
}

/** `Array(n).fill(0)`. That is quick by itself, so it counts only before a `map`. */
function filledWith(node: AnyNode): Run | undefined {
  const fill = methodCall(node, "fill");
  const [value, ...rest] = fill?.args ?? [];
  const run = fill && rest.length === 0 && holes(fill.object);
  const item = value ? textOf(value) : "undefined";
  return run && /^(\d+|null|undefined|void 0|true|false|"")$/.test(item)
    ? { ...run, item }
    : undefined;
}

/** `map` would also pass the array that it goes over, which is never made here. */
function cannotSeeArray(make: AnyNode): boolean {
  return (
    make.type === "ArrowFunctionExpression" &&
    make.params.length <= 2 &&
    make.params.every(({ type }) => type !== "RestElement")
  );
}

function match(node: AnyNode): [run: Run | undefined, make?: AnyNode] {
  const from = argumentsOfFrom(node);
  if (from.length === 2) return [arrayLike(from[0]), from[1]];
  const map = methodCall(node, "map");
  return map?.args.length === 1 && cannotSeeArray(map.args[0])
    ? [filled(map.object) ?? filledWith(map.object), map.args[0]]
    : [filled(node)];
}

export const rewriteArrayFrom: Rewrite = (node, { edits, helpers }) => {
  const [run, make] = match(node);
  // An `Array(n)` that throws must do so before `make` is worked out, unless that does nothing.
  if (!run || (make && !/Function|Identifier/.test(make.type))) return;
  const between = (start: number, end: number): string =>
    textOf({ ...node, start, end }).replace(/\s+/g, " ");
  const { length, item } = run;
  const opening = between(node.start, length.start).replace(/\{ $/, "{ length: ");
  const closing = make
    ? `${between(length.end, make.start)}make${between(make.end, node.end)}`
    : between(length.end, node.end);
  if ((opening + closing).includes("//")) return;
  const name = helpers.declare(
    "function",
    "makeArray",
    `(length${make ? ", make" : ""}) {
  if (typeof length !== "number" || length >>> 0 !== length${make ? ' || typeof make !== "function"' : ""})
    return ${opening}length${closing};
  const items = new Array(length);
  for (let i = 0; i < length; i++) items[i] = ${make ? `make(${item}, i)` : item};
  return items;
}`,
  );
  edits.makeCall(node, name, make ? [length, make] : [length]);
};
