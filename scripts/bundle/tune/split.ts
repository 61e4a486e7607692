// `text.split(" ").map(Number)` and its like become one pass over the text, which makes no string for a
// plain integer.
//
// It is sound because `Number`, `parseInt`, `parseFloat`, `BigInt` and `+` agree on up to 15 digits with
// perhaps a minus. Any other word is cut out and given to the original conversion, which does nothing but
// return or throw. A value that is no string, or holds more than ASCII, goes to the original expression.

import type { AnyNode } from "acorn";
import {
  functionOf,
  isBuiltIn,
  methodCall,
  nameOf,
  parentOf,
  resultOf,
  textOf,
  variableOf,
} from "../tree";
import type { Rewrite } from "./tuner";

/** The characters that may be separators. Most are looked for first. */
const GAPS = " \n\r\t\v\f,";
const ATOM = "(\\\\[snrt]|[ ,])";

/** The ASCII characters at which it splits, and whether a run of them counts as one. */
function separatorsOf(node: AnyNode): [gaps: string, isRun: boolean] | undefined {
  if (node.type !== "Literal") return undefined;
  const { value, regex } = node;
  if (typeof value === "string")
    return value.length === 1 && GAPS.includes(value) ? [value, false] : undefined;
  const shape = new RegExp(`^((${ATOM}|\\[${ATOM}+\\])\\+?|${ATOM}(\\|${ATOM})+)$`);
  if (!regex || !shape.test(regex.pattern) || !/^[gm]*$/.test(regex.flags)) return undefined;
  return [
    [...GAPS].filter((gap) => new RegExp(regex.pattern).test(gap)).join(""),
    regex.pattern.endsWith("+"),
  ];
}

/** A call of `split` that a helper can follow: its text and its separator, and the helper's `gaps` and `isRun`. */
export function readSplit(node: AnyNode): { operands: AnyNode[]; rule: string[] } | undefined {
  const split = methodCall(node, "split");
  const separators = split?.args.length === 1 && separatorsOf(split.args[0]);
  if (!split || !separators) return undefined;
  const [gaps, isRun] = separators;
  return { operands: [split.object, split.args[0]], rule: [JSON.stringify(gaps), String(isRun)] };
}

/** `Number`, `BigInt` and so on, if that is what an expression does with this word. */
export function conversionOf(node: AnyNode, word: AnyNode): string | undefined {
  if (node.type === "UnaryExpression")
    return node.operator === "+" && node.argument === word ? "Number" : undefined;
  if (node.type !== "CallExpression" || node.arguments[0] !== word) return undefined;
  const [name, [, radix, ...rest]] = [nameOf(node.callee), node.arguments];
  const isDecimal = !radix || (radix.type === "Literal" && radix.value === 10 && rest.length === 0);
  return /^(Number|BigInt|(Number\.)?parse(Int|Float))$/.test(name) &&
    isDecimal &&
    isBuiltIn(node.callee, name)
    ? name
    : undefined;
}

/** The conversion that a callback makes of its word, if it uses the word for nothing else. */
function findConversion(callback: AnyNode): [name: string, node?: AnyNode] | undefined {
  for (const name of ["Number", "BigInt", "parseFloat"])
    if (isBuiltIn(callback, name)) return [name];
  const found = functionOf(callback);
  if (!found || found.params.length === 0 || found.params.some(({ type }) => type !== "Identifier"))
    return undefined;
  const [use, ...others] = variableOf(found.params[0])?.references ?? [];
  const node = use && others.length === 0 && parentOf(use.identifier);
  const name = node && conversionOf(node, use.identifier);
  if (name && resultOf(found) === node) return [name];
  // The rest of a longer callback, as in `(word) => Number(word) - 1`, can be a second `map`.
  const isPlain = callback.type === "ArrowFunctionExpression" && callback.params.length <= 2;
  return node && name && name !== "BigInt" && isPlain ? [name, node] : undefined;
}

export const rewriteSplit: Rewrite = (node, { edits, helpers, ownMembers }) => {
  const map = methodCall(node, "map");
  const split = map?.args.length === 1 ? readSplit(map.object) : undefined;
  const [conversion, part] = (map && split && findConversion(map.args[0])) || [];
  if (!map || !split || !conversion || (part && ownMembers.has("split"))) return;
  const name = helpers.use(
    "tune/split",
    conversion === "BigInt" ? "splitToBigInts" : "splitToNumbers",
  );
  const { operands, rule } = split;
  if (!part) return edits.makeCall(node, name, [...operands, map.args[0], ...rule]);
  const word = nameOf(functionOf(map.args[0])?.params[0] ?? part);
  edits.makeCall(map.object, name, [...operands, `(${word}) => ${textOf(part)}`, ...rule]);
  edits.replace(part, `(${word})`);
};

// ---- Helpers ----

type Convert<T> = (word: string) => T;

const shortList = /* @__PURE__ */ new Float64Array(4096);
let scanned = shortList;

export function isGap(code: number, gaps: string): boolean {
  for (let i = 0; i < gaps.length; i++) if (gaps.charCodeAt(i) === code) return true;
  return false;
}

/** Puts the values of the words into `scanned`, and returns their count, or -1 if it is not ASCII. */
function scanWords(text: string, convert: Convert<number>, gaps: string, isRun: boolean): number {
  const { length } = text;
  let count = 0;
  for (let at = 0; at <= length; at++) {
    const start = at;
    const first = at < length && text.charCodeAt(at) === 45 ? ++at : at;
    let value = 0;
    for (let digit; at < length && (digit = text.charCodeAt(at) - 48) >>> 0 < 10; at++)
      value = value * 10 + digit;
    const end = at;
    for (; at < length && !isGap(text.charCodeAt(at), gaps); at++)
      if (text.charCodeAt(at) > 127) return -1;
    if (count === scanned.length) {
      const full = scanned;
      (scanned = new Float64Array(4 * count)).set(full);
    }
    const isPlain = at === end && end > first && end - first <= 15;
    scanned[count++] = !isPlain ? convert(text.slice(start, at)) : first > start ? -value : value;
    while (isRun && at + 1 < length && isGap(text.charCodeAt(at + 1), gaps)) at++;
  }
  return count;
}

/** A long list is not kept. */
function takeScanned(): Float64Array {
  const values = scanned;
  if (values.length > 65536) scanned = shortList;
  return values;
}

export function splitToNumbers(
  text: string,
  separator: string,
  convert: Convert<number>,
  gaps: string,
  isRun: boolean,
): number[] {
  const count = typeof text === "string" ? scanWords(text, convert, gaps, isRun) : -1;
  if (count < 0) return text.split(separator).map(convert);
  const values = takeScanned();
  let small = 0;
  while (small < count && Object.is(values[small] | 0, values[small])) small++;
  // Two loops, or else the engine would learn to keep small integers as doubles, which are slower.
  if (small === count) {
    const integers = new Array<number>(count);
    for (let i = 0; i < count; i++) integers[i] = values[i] | 0;
    return integers;
  }
  const numbers = new Array<number>(count);
  for (let i = 0; i < count; i++) numbers[i] = values[i];
  return numbers;
}

export function splitToBigInts(
  text: string,
  separator: string,
  convert: Convert<bigint>,
  gaps: string,
  isRun: boolean,
): bigint[] {
  const others: bigint[] = [];
  const setAside = (word: string): number => (others.push(convert(word)), NaN);
  const count = typeof text === "string" ? scanWords(text, setAside, gaps, isRun) : -1;
  if (count < 0) return text.split(separator).map(convert);
  const values = takeScanned();
  const integers = new Array<bigint>(count);
  for (let i = 0, next = 0; i < count; i++)
    integers[i] = values[i] === values[i] ? BigInt(values[i]) : others[next++];
  return integers;
}
