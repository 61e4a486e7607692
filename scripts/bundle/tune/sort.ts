// A sort whose comparator goes by numeric keys, as `(a, b) => a[0] - b[0] || b[1] - a[1]`, becomes a radix
// sort on those keys. `toSorted` does the same to a copy.
//
// It is sound because both sorts are stable, and the comparator is shown to order as the keys do: it is run
// here on every way in which the keys can compare. A key only reads, so it does not matter how often it is
// worked out. If any key is not a finite number, the original comparator sorts the array.

import type { AnyNode } from "acorn";
import {
  calleeOf,
  childrenOf,
  functionOf,
  isBuiltIn,
  keyOf,
  methodCall,
  nameOf,
  textOf,
  type Variable,
  variableOf,
} from "../tree";
import type { Rewrite, Tuner } from "./tuner";

const MOST_KEYS = 4;

/** Thrown on anything in a comparator that is not understood. */
class Unknown extends Error {}

/** Of a difference only the sign is known. */
type Value = { sign: number } | boolean | number;

/** Runs a comparator, knowing only how its keys compare. */
class Comparator {
  /** Each key, as an expression of `item`. */
  readonly keys: string[] = [];
  /** For each variable of the parameters: which item it belongs to, and how it is reached from that. */
  private readonly parts = new Map<Variable | undefined, [side: number, path: string]>();
  private readonly locals = new Map<Variable | undefined, Value>();
  private signs: number[] = [];
  /** A difference of BigInts is no number, and `sort` throws on it. */
  takesBigInts = true;

  constructor(
    private readonly source: Extract<AnyNode, { params: unknown }>,
    private readonly item: string,
    /** The call of `sort`, where the keys will stand. */
    private readonly place: AnyNode,
    private readonly tuner: Tuner,
  ) {
    if (source.params.length !== 2 || source.async || source.generator) throw new Unknown();
    for (const [side, param] of source.params.entries()) {
      const add = (name: AnyNode, path: string): void => {
        if (name.type !== "Identifier") throw new Unknown();
        this.parts.set(variableOf(name), [side, item + path]);
      };
      if (param.type === "ArrayPattern" && !tuner.hasIterators)
        param.elements.forEach((each, i) => each && add(each, `[${i}]`));
      else if (param.type !== "ObjectPattern") add(param, "");
      else
        for (const each of param.properties)
          add(
            each.type === "Property" && !each.computed ? each.value : each,
            `[${JSON.stringify(keyOf(each))}]`,
          );
    }
  }

  /** An expression's text with `item` for an item. It notes in `sides` which items it reads. */
  private spell(node: AnyNode, sides: Set<number>): string {
    const spell = (part: AnyNode): string => this.spell(part, sides);
    if (node.type === "Literal" && !node.regex) return textOf(node);
    const [only, ...more] = node.type === "CallExpression" && !node.optional ? node.arguments : [];
    const isPure =
      "callee" in node && ["Number", "Math.abs"].some((name) => isBuiltIn(node.callee, name));
    if (isPure && only && more.length === 0 && !this.tuner.hasBusyConversions)
      return `${nameOf(node.callee)}(${spell(only)})`;
    if (
      node.type === "MemberExpression" &&
      !node.optional &&
      node.property.type !== "PrivateIdentifier"
    ) {
      if (node.computed && node.property.type !== "Literal" && this.tuner.hasBusyConversions)
        throw new Unknown();
      return spell(node.object) + (node.computed ? `[${spell(node.property)}]` : `.${keyOf(node)}`);
    }
    if (
      node.type === "BinaryExpression" &&
      /^[-+*/%]$/.test(node.operator) &&
      !this.tuner.hasBusyConversions
    )
      return `(${childrenOf(node).map(spell).join(` ${node.operator} `)})`;
    const variable = variableOf(node);
    const part = variable && this.parts.get(variable);
    if (part) return (sides.add(part[0]), part[1]);
    const declared = variable?.defs.at(0)?.node;
    const isOutside =
      declared && (declared.start < this.source.start || declared.end > this.source.end);
    if (!isOutside || !this.tuner.meansTheSameAt(node, this.place)) throw new Unknown();
    return nameOf(node);
  }

  /** The sign of `left - right`, if they are one key of each item. */
  private compareKeys(left: AnyNode, right: AnyNode): number | undefined {
    const [first, second] = [new Set<number>(), new Set<number>()];
    try {
      const key = this.spell(left, first);
      if (
        key !== this.spell(right, second) ||
        first.size !== 1 ||
        second.size !== 1 ||
        first.has(0) === second.has(0)
      )
        return undefined;
      if (!this.keys.includes(key)) this.keys.push(key);
      return (first.has(0) ? 1 : -1) * (this.signs[this.keys.indexOf(key)] ?? 0);
    } catch (error) {
      if (error instanceof Unknown) return undefined;
      throw error;
    }
  }

  private evaluate(node: AnyNode): Value {
    if (node.type === "Literal" && typeof node.value === "number") return node.value;
    if (node.type === "UnaryExpression" && node.operator === "-")
      return { sign: -signOf(this.evaluate(node.argument)) };
    if (
      node.type === "CallExpression" &&
      isBuiltIn(node.callee, "Number") &&
      node.arguments.length === 1
    )
      return { sign: signOf(this.evaluate(node.arguments[0])) };
    if (node.type === "ConditionalExpression")
      return this.evaluate(signOf(this.evaluate(node.test)) ? node.consequent : node.alternate);
    if (node.type === "LogicalExpression" && node.operator !== "??") {
      const left = this.evaluate(node.left);
      return (signOf(left) !== 0) === (node.operator === "||") ? left : this.evaluate(node.right);
    }
    if (node.type === "BinaryExpression") {
      const againstZero = (): number => {
        const left = this.evaluate(node.left);
        if (typeof left === "boolean" || this.evaluate(node.right) !== 0) throw new Unknown();
        return signOf(left);
      };
      const sign = this.compareKeys(node.left, node.right) ?? againstZero();
      if (node.operator === "-" && calleeOf(node) !== "Number") this.takesBigInts = false;
      if (node.operator === "-") return { sign };
      const holdsFor = {
        "<": [-1],
        "<=": [-1, 0],
        ">": [1],
        ">=": [0, 1],
        "==": [0],
        "===": [0],
        "!=": [-1, 1],
        "!==": [-1, 1],
      }[node.operator as "<"];
      if (holdsFor) return holdsFor.includes(sign);
    }
    const local = variableOf(node) && this.locals.get(variableOf(node));
    if (local === undefined) throw new Unknown();
    return local;
  }

  /** What a statement returns, if it does. */
  private run(node: AnyNode): Value | undefined {
    if (node.type === "ReturnStatement" && node.argument) return this.evaluate(node.argument);
    if (node.type === "IfStatement") {
      const branch = signOf(this.evaluate(node.test)) ? node.consequent : node.alternate;
      return branch ? this.run(branch) : undefined;
    }
    if (node.type === "BlockStatement")
      return node.body.reduce<Value | undefined>(
        (result, each) => result ?? this.run(each),
        undefined,
      );
    if (node.type !== "VariableDeclaration" || node.kind === "var") throw new Unknown();
    for (const { id, init } of node.declarations) {
      if (id.type !== "Identifier" || !init) throw new Unknown();
      this.locals.set(variableOf(id), this.evaluate(init));
    }
    return undefined;
  }

  /** The sign of its result, where `signs[k]` is that of the first item's key k less the second's. */
  resultFor(signs: number[]): number {
    this.signs = signs;
    this.locals.clear();
    const { body } = this.source;
    return signOf((body.type === "BlockStatement" ? this.run(body) : this.evaluate(body)) ?? 0);
  }
}

function signOf(value: Value): number {
  return Math.sign(typeof value === "object" ? value.sign : Number(value)) + 0;
}

/** The keys by which a comparator orders, the weightiest first, each with 1 if it rises and -1 if it falls. */
function findOrder(
  comparator: Comparator,
  item: string,
): [key: string, direction: number][] | undefined {
  let cases: number[][] = [[]];
  for (let k = 0; k < MOST_KEYS; k++)
    cases = cases.flatMap((signs) => [0, -1, 1].map((sign) => [...signs, sign]));
  const results = cases.map((signs) => comparator.resultFor(signs));
  const { keys } = comparator;
  const directions = keys.map((_, k) =>
    comparator.resultFor(keys.map((_, other) => (other === k ? 1 : 0))),
  );
  // Of two keys that disagree, the weightier decides.
  const order = [...keys.keys()].sort((k, other) =>
    comparator.resultFor(
      keys.map((_, i) => (i === k ? -directions[k] : i === other ? directions[other] : 0)),
    ),
  );
  // Equal values are alike, so it does not matter what `a < b ? -1 : 1` says of them.
  const isByValue = keys.length === 1 && keys[0] === item;
  const byKeys = (signs: number[]): number =>
    order.map((k) => signs[k] * directions[k]).find(Boolean) ?? 0;
  if (
    keys.length === 0 ||
    keys.length > MOST_KEYS ||
    cases.some((signs, i) => byKeys(signs) !== results[i] && !(isByValue && signs[0] === 0))
  )
    return undefined;
  return directions.includes(0) ? undefined : order.map((k) => [keys[k], directions[k]]);
}

export const rewriteSort: Rewrite = (node, tuner) => {
  const inPlace = methodCall(node, "sort");
  const call = inPlace ?? methodCall(node, "toSorted");
  const source = call?.args.length === 1 ? functionOf(call.args[0]) : undefined;
  if (!call || !source || tuner.hasBusyGetters) return;
  const { edits, helpers } = tuner;
  try {
    const item = helpers.freshName("item");
    const comparator = new Comparator(source, item, node, tuner);
    const order = findOrder(comparator, item);
    if (!order) return;
    const [[first, direction]] = order;
    const keys = order.map(([key, direction]) => `[(${item}) => ${key}, ${direction}]`);
    const [name, last] =
      first === item && order.length === 1
        ? ["sortByValue", `${direction}, ${comparator.takesBigInts}`]
        : ["sortByKeys", `[${keys.join(", ")}]`];
    const [sort, operands] = [helpers.use("tune/sort", name), [call.object, call.args[0]]];
    if (inPlace) edits.makeCall(node, sort, [...operands, last]);
    else edits.makeCall(node, helpers.use("tune/sort", "sortCopy"), [...operands, sort, last]);
  } catch (error) {
    if (!(error instanceof Unknown)) throw error;
  }
};

// ---- Helpers ----

type Compare<T> = (a: T, b: T) => number;
type Key<T> = [read: (item: T) => unknown, direction: number];

/** The engine's sort is as quick for a short array, and quicker for one that is nearly in order, either way. */
function isWorthSorting<T>(items: T[], compare: Compare<T>): boolean {
  const isArray = Array.isArray(items)
    ? items.sort === Array.prototype.sort && !Object.isFrozen(items)
    : ArrayBuffer.isView(items);
  if (!isArray || !(items.length >= 256)) return false;
  let [rises, falls] = [0, 0];
  for (let i = 0; i < 32; i++) {
    const at = Math.floor((i * (items.length - 1)) / 32);
    try {
      const order = compare(items[at], items[at + 1]);
      if (order < 0) rises++;
      if (order > 0) falls++;
    } catch {
      return false;
    }
  }
  return rises > 2 && falls > 2;
}

/** Fills `values` with one key of each item, and says whether all are finite numbers. */
function readKeys<T>(items: T[], [read, direction]: Key<T>, values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) {
    const value = items[i] === undefined ? undefined : read(items[i]);
    if (typeof value !== "number" || value - value !== 0) return false;
    // Adding 0 turns -0 into 0, with which it ties.
    values[i] = direction * value + 0;
  }
  return true;
}

/** Turns each value into two words, low first, that have its order. Returns how many bits of them matter. */
function toWords(values: Float64Array, words: Int32Array): number {
  let [least, greatest, areIntegers] = [Infinity, -Infinity, true];
  for (let i = 0; i < values.length; i++) {
    least = Math.min(least, values[i]);
    greatest = Math.max(greatest, values[i]);
    if (Math.floor(values[i]) !== values[i]) areIntegers = false;
  }
  const span = greatest - least;
  const isNarrow = areIntegers && span < 2 ** 53;
  for (let i = 0; i < values.length; i++) {
    const rise = values[i] - least;
    // The bits of a negative double rise as it falls, so they are flipped.
    const flip = words[2 * i + 1] >> 31;
    words[2 * i] = isNarrow ? rise : words[2 * i] ^ flip;
    words[2 * i + 1] = isNarrow ? rise / 2 ** 32 : words[2 * i + 1] ^ (flip | (1 << 31));
  }
  return !isNarrow ? 64 : span < 2 ** 32 ? 32 - Math.clz32(span) : 64 - Math.clz32(span / 2 ** 32);
}

/** A counting sort of the indices in `from`, by one digit of their words. */
function dealByDigit(
  from: Int32Array,
  to: Int32Array,
  words: Int32Array,
  bit: number,
  counts: Int32Array,
): void {
  const [half, mask] = [bit >> 5, counts.length - 1];
  counts.fill(0);
  for (let i = half; i < words.length; i += 2) counts[(words[i] >>> bit) & mask]++;
  for (let digit = 1; digit <= mask; digit++) counts[digit] += counts[digit - 1];
  for (let i = from.length - 1; i >= 0; i--)
    to[--counts[(words[2 * from[i] + half] >>> bit) & mask]] = from[i];
}

/** The indices of the items in their order, or undefined if the comparator must find that. */
function radixOrder<T>(items: T[], keys: Key<T>[]): Int32Array | undefined {
  const values = new Float64Array(items.length);
  const words = new Int32Array(values.buffer);
  const digitBits = items.length < 4096 ? 8 : 11;
  const counts = new Int32Array(1 << digitBits);
  let [order, spare] = [new Int32Array(items.length), new Int32Array(items.length)];
  for (let i = 0; i < order.length; i++) order[i] = i;
  for (let k = keys.length - 1; k >= 0; k--) {
    if (!readKeys(items, keys[k], values)) return undefined;
    // No digit lies across the two words.
    for (
      let bit = 0, bits = toWords(values, words);
      bit < bits;
      bit = Math.min(bit + digitBits, (bit | 31) + 1)
    ) {
      dealByDigit(order, spare, words, bit, counts);
      [order, spare] = [spare, order];
    }
  }
  return order;
}

export function sortByKeys<T>(items: T[], compare: Compare<T>, keys: Key<T>[]): T[] {
  let order: Int32Array | undefined;
  try {
    if (isWorthSorting(items, compare)) order = radixOrder(items, keys);
  } catch {
    // The comparator may never have read that key.
  }
  if (!order) return items.sort(compare);
  const copy = Array.prototype.slice.call(items) as T[];
  for (let i = 0; i < order.length; i++) items[i] = copy[order[i]];
  return items;
}

function sortBigInts(items: unknown[], direction: number): unknown[] | undefined {
  const sorted = new BigInt64Array(items.length);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== "bigint") return undefined;
    sorted[i] = item;
    if (sorted[i] !== item) return undefined;
  }
  sorted.sort();
  for (let i = 0; i < items.length; i++)
    items[i] = sorted[direction > 0 ? i : items.length - 1 - i];
  return items;
}

/** Where each item is its own key, equal ones cannot be told apart, unless they are 0 and -0. */
export function sortByValue(
  items: number[],
  compare: Compare<number>,
  direction: number,
  takesBigInts: boolean,
): unknown[] {
  if (!isWorthSorting(items, compare)) return items.sort(compare);
  if (takesBigInts && typeof items[0] === "bigint")
    return sortBigInts(items, direction) ?? items.sort(compare);
  let areSmall = true;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item !== "number" || item - item !== 0 || Object.is(item, -0))
      return items.sort(compare);
    if ((item | 0) !== item) areSmall = false;
  }
  const sorted = (areSmall ? new Int32Array(items) : new Float64Array(items)).sort();
  if (direction < 0) sorted.reverse();
  // Two loops, or else the engine would learn to keep small integers as doubles, which are slower.
  if (areSmall) for (let i = 0; i < sorted.length; i++) items[i] = sorted[i] | 0;
  else for (let i = 0; i < sorted.length; i++) items[i] = sorted[i];
  return items;
}

export function sortCopy<T, More extends unknown[]>(
  items: T[],
  compare: Compare<T>,
  sort: (items: T[], compare: Compare<T>, ...more: More) => unknown,
  ...more: More
): unknown {
  // On a Node that lacks the method, the original call throws.
  const isBuiltIn = items.toSorted !== undefined && items.toSorted === Array.prototype.toSorted;
  return isBuiltIn && Array.isArray(items) && isWorthSorting(items, compare)
    ? sort([...items], compare, ...more)
    : items.toSorted(compare);
}
