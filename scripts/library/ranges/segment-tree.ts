// The segment tree. Its nodes come first, and then its two forms, which differ only in what a node's
// slots hold: one value of any type in `SegmentTree`, and a few numbers in `FlatSegmentTree`.

import { checkArguments, checkIndex, checkInteger, checkRange, checkSize } from "../checks";
import { ifOmitted } from "../given";
import { alignedFloat64s, float64s } from "../memory";
import { checkMonoid, type Monoid } from "./monoid";

/** An array, or a Float64Array. */
export interface Slots<T> {
  [index: number]: T;
}

/** Writes to `to` the nodes at `left` and `right` combined. `to` is neither of them. */
export type CombineNodes<S> = (slots: S, to: number, left: number, right: number) => void;

/**
 * Each node takes `width` slots. Node 0 holds the identity, node 1 is the root, and the children of
 * node k are 2k and 2k + 1. Four spare nodes follow the leaves, to hold a query's partial results.
 */
export interface Nodes<S> {
  readonly slots: S;
  readonly size: number;
  readonly width: number;
  readonly leaves: number;
  /** Recomputes a node from its children. */
  readonly pull: (node: number) => void;
  /** Recomputes every node above a leaf. */
  readonly rise: (leaf: number) => void;
  /**
   * Combines two nodes into whichever of the spare nodes `pair` and `pair + 1` is free, and returns
   * it. If one is node 0, the identity, it just returns the other.
   */
  readonly join: (left: number, right: number, pair: number) => number;
  /** A node that holds the leaves [from, to) combined, until the next operation. There must be some. */
  readonly fold: (from: number, to: number) => number;
  /** Has the processor fetch the lowest nodes above two leaves all at once, and not each in its turn. */
  readonly prefetch: (first: number, last: number) => void;
  /** In a lazy tree, pushes the tag of a node of `length` leaves down to its children. */
  readonly open?: (node: number, length: number) => void;
  /** In a lazy tree, opens every node above a leaf. */
  readonly openAbove?: (leaf: number) => void;
}

/** The least power of two that is no less than the size. */
export function leavesFor(size: number): number {
  checkSize(size);
  return size <= 1 ? 1 : 1 << (32 - Math.clz32(size - 1));
}

/** Fills `slots` with a tree of these values. */
export function makeNodes<T, S extends Slots<T>>(
  slots: S,
  size: number,
  leaves: number,
  values: ArrayLike<T>,
  identity: ArrayLike<T>,
  combine: CombineNodes<S>,
): Nodes<S> {
  const cells: Slots<T> = slots;
  const width = identity.length;
  const spare = 2 * leaves;

  function pull(node: number): void {
    const at = Math.imul(node, width);
    combine(slots, at, at << 1, ((at << 1) + width) | 0);
  }

  function prefetch(first: number, last: number): void {
    // Copying to a spare node only keeps the reads from being dropped. The top 8,192 nodes are at hand already.
    for (; first > 8192; first >>= 1, last >>= 1) {
      cells[spare * width] = cells[Math.imul(first, width)];
      cells[spare * width] = cells[Math.imul(last, width)];
    }
  }

  function rise(leaf: number): void {
    prefetch(leaf, leaf ^ 1);
    for (let node = leaf >> 1; node > 0; node >>= 1) pull(node);
  }

  function join(left: number, right: number, pair: number): number {
    if (left === 0 || right === 0) return left + right;
    const to = left === pair || right === pair ? pair + 1 : pair;
    combine(slots, Math.imul(to, width), Math.imul(left, width), Math.imul(right, width));
    return to;
  }

  /** Combines the leaves between two places. Each node is as large as the lowest bit of its outer edge. */
  function sweep(edge: number, middle: number, pair: number): number {
    const isLeft = edge < middle;
    let result = 0;
    while (edge !== middle) {
      const length = edge & (0 - edge);
      const node = (isLeft ? edge : edge - 1) >> (31 - Math.clz32(length));
      result = join(isLeft ? result : node, isLeft ? node : result, pair);
      edge = isLeft ? edge + length : edge - length;
    }
    return result;
  }

  function fold(from: number, to: number): number {
    prefetch(from, to - 1);
    // No node of the range lies across the place in it that has the most zeros at its end.
    const middle = to & (-1 << (31 - Math.clz32((from - 1) ^ to)));
    return join(sweep(from, middle, spare), sweep(to, middle, spare + 2), spare);
  }

  function fill(): void {
    for (let i = 0; i < width; i++) cells[i] = identity[i];
    for (let i = 0; i < leaves * width; i++)
      cells[leaves * width + i] = i < values.length ? values[i] : identity[i % width];
  }

  fill();
  for (let node = leaves - 1; node > 0; node--) pull(node);
  return { slots, size, width, leaves, pull, rise, join, fold, prefetch };
}

/** Where a leaf's slots start. After a change to them, call `rise`. */
export function findLeaf(nodes: Nodes<unknown>, index: number): number {
  checkIndex(index, nodes.size);
  nodes.openAbove?.(nodes.leaves + index);
  return (nodes.leaves + index) * nodes.width;
}

/** Where the result for [from, to) starts. It lasts until the next operation. */
export function findFold(nodes: Nodes<unknown>, from: number, to: number): number {
  checkRange(from, to, nodes.size);
  return from === to ? 0 : nodes.fold(nodes.leaves + from, nodes.leaves + to) * nodes.width;
}

/** The furthest index, going right or left from `start`, up to which `holds` is true. */
function reach(
  nodes: Nodes<unknown>,
  start: number,
  isRight: boolean,
  holds: (at: number) => boolean,
): number {
  const { size, leaves, width, join } = nodes;
  checkRange(start, start, size);
  if (!holds(0)) throw new RangeError("the test must hold for the identity");
  const end = isRight ? size : 0;
  if (start === end) return end;
  let node = leaves + (isRight ? start : start - 1);
  nodes.openAbove?.(node);
  const step = isRight ? 1 : -1;
  // The child that is met first: the left one going right, and the right one going left.
  const near = isRight ? 0 : 1;
  let [taken, length] = [0, 1];
  const tryToTake = (): boolean => {
    const joined = isRight ? join(taken, node, 2 * leaves) : join(node, taken, 2 * leaves);
    if (!holds(joined * width)) return false;
    taken = joined;
    return true;
  };
  for (;;) {
    for (; node > 1 && (node & 1) === near; length *= 2) node >>= 1;
    if (!tryToTake()) break;
    const edge = isRight ? node + 1 : node;
    // Each level starts at a power of two, so there the search has run off the tree's side.
    if ((edge & (edge - 1)) === 0) return end;
    node += step;
  }
  // This node was too much to take whole, so the answer lies within it.
  for (; node < leaves; length >>= 1) {
    nodes.open?.(node, length);
    node = 2 * node + near;
    if (tryToTake()) node += step;
  }
  return node - leaves + near;
}

/** The nodes for values that take one slot each. */
export function boxedNodes<T>(values: number | ArrayLike<T>, monoid: Monoid<T>): Nodes<T[]> {
  checkMonoid(monoid);
  const { combine, identity } = monoid;
  const size = typeof values === "number" ? values : values.length;
  const leaves = leavesFor(size);
  return makeNodes<T, T[]>(
    new Array<T>(2 * leaves + 4).fill(identity),
    size,
    leaves,
    typeof values === "number" ? [] : values,
    [identity],
    (slots, to, left, right) => void (slots[to] = combine(slots[left], slots[right])),
  );
}

/** What the segment tree and the lazy segment tree share. */
export abstract class SegmentValues<T, Tree extends Nodes<T[]>> {
  protected constructor(protected readonly nodes: Tree) {}

  /** How many values it holds. O(1). */
  get size(): number {
    return this.nodes.size;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): T {
    checkArguments(arguments.length, 1, "get");
    return this.nodes.slots[findLeaf(this.nodes, index)];
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: T): void {
    checkArguments(arguments.length, 2, "set");
    this.nodes.slots[findLeaf(this.nodes, index)] = value;
    this.nodes.rise(this.nodes.leaves + index);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): T {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }

  /**
   * The largest `to` for which `holds(query(from, to))`. It must hold for the identity, and once
   * it fails, fail for every longer range. O(log n).
   */
  maxRight(from: number, holds: (value: T) => boolean): number {
    return reach(this.nodes, from, true, (at) => holds(this.nodes.slots[at]));
  }

  /** The smallest `from` for which `holds(query(from, to))`. `holds` is as for `maxRight`. O(log n). */
  minLeft(to: number, holds: (value: T) => boolean): number {
    return reach(this.nodes, to, false, (at) => holds(this.nodes.slots[at]));
  }
}

/** Values of any type that change one at a time, and are combined over ranges. */
export class SegmentTree<T> extends SegmentValues<T, Nodes<T[]>> {
  /** These values, or so many identities. O(n). */
  constructor(values: number | ArrayLike<T>, monoid: Monoid<T>) {
    checkArguments(arguments.length, 2, "SegmentTree");
    super(boxedNodes(values, monoid));
  }
}

/** How values of a few numbers combine. A value at `i` is `data[i]`, `data[i + 1]` and so on. */
export interface FlatMonoid {
  /** Writes the whole value at `to`, which is never `left` or `right`. It must be associative. */
  combine: (data: Float64Array, to: number, left: number, right: number) => void;
  /** Combining with it changes nothing. Its length is that of every value. */
  identity: ArrayLike<number>;
}

/** A `combine` that returns its result, as a `SegmentTree`'s does, would leave every node at 0. */
function checkWrites({ combine, identity }: FlatMonoid): void {
  const [width, unwritten] = [identity.length, Number.MIN_VALUE];
  const data = float64s(3 * width).fill(unwritten);
  data.set(identity, width);
  data.set(identity, 2 * width);
  combine(data, 0, width, 2 * width);
  if (data.lastIndexOf(unwritten, width - 1) >= 0)
    throw new TypeError("combine must write every number of the value at `to`");
}

/** The nodes for values that lie side by side. */
export function flatNodes(
  values: number | ArrayLike<number>,
  monoid: FlatMonoid,
): Nodes<Float64Array> {
  checkMonoid(monoid);
  const { combine, identity } = monoid;
  const width = identity.length;
  checkInteger(width, "the identity's length", 1);
  checkWrites(monoid);
  if (typeof values !== "number" && values.length % width !== 0)
    throw new RangeError(`each value takes ${width} numbers, and there are ${values.length}`);
  const size = typeof values === "number" ? values : values.length / width;
  const leaves = leavesFor(size);
  if (typeof values !== "number" && !ArrayBuffer.isView(values))
    for (let i = 0; i < values.length; i++)
      if (typeof values[i] !== "number")
        throw new TypeError(
          `item ${i} is not a number: give the values' numbers in one flat array`,
        );
  return makeNodes<number, Float64Array>(
    alignedFloat64s((2 * leaves + 4) * width),
    size,
    leaves,
    typeof values === "number" ? [] : values,
    identity,
    combine,
  );
}

export function store(
  numbers: ArrayLike<number>,
  width: number,
  into: Float64Array,
  at: number,
): void {
  if (numbers.length !== width) throw new RangeError(`expected an array of ${width} numbers`);
  for (let i = 0; i < width; i++) into[at + i] = numbers[i];
}

/** What the two flat trees share. */
export abstract class FlatSegmentValues<Tree extends Nodes<Float64Array>> {
  protected constructor(protected readonly nodes: Tree) {}

  /** How many values it holds. O(1). */
  get size(): number {
    return this.nodes.size;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number[] {
    checkArguments(arguments.length, 1, "get");
    return this.read(findLeaf(this.nodes, index));
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: ArrayLike<number>): void {
    checkArguments(arguments.length, 2, "set");
    const { nodes } = this;
    store(value, nodes.width, nodes.slots, findLeaf(nodes, index));
    nodes.rise(nodes.leaves + index);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number[] {
    return this.read(findFold(this.nodes, from, to));
  }

  /** As `SegmentTree#maxRight`. O(log n). */
  maxRight(from: number, holds: (value: number[]) => boolean): number {
    return reach(this.nodes, from, true, (at) => holds(this.read(at)));
  }

  /** As `SegmentTree#minLeft`. O(log n). */
  minLeft(to: number, holds: (value: number[]) => boolean): number {
    return reach(this.nodes, to, false, (at) => holds(this.read(at)));
  }

  private read(at: number): number[] {
    const { slots, width } = this.nodes;
    const value = new Array<number>(width);
    for (let i = 0; i < width; i++) value[i] = slots[at + i];
    return value;
  }
}

/** A segment tree for values of a few numbers. It keeps no objects, and so is much quicker. */
export class FlatSegmentTree extends FlatSegmentValues<Nodes<Float64Array>> {
  /** These values, one after another in one array, or so many identities. O(n). */
  constructor(values: number | ArrayLike<number>, monoid: FlatMonoid) {
    checkArguments(arguments.length, 2, "FlatSegmentTree");
    super(flatNodes(values, monoid));
  }
}
