// What the ready trees share. Adding and assigning are both cases of x → a·x + b, so each tree has that
// one kind of tag, as the two numbers a and b.

import { checkArguments, checkInteger, checkRange, checkSize, exact } from "../checks";
import { alignedFloat64s, float64s } from "../memory";
import {
  type ApplyTag,
  type ComposeTags,
  type LazyNodes,
  makeLazyNodes,
} from "./lazy-segment-tree";
import { type CombineNodes, findLeaf, leavesFor, makeNodes } from "./segment-tree";

export const MAX_EXACT = 9007199254740991;

/** What sets one kind of tree apart. */
export interface Kind<S> {
  allocate: (length: number) => S;
  identity: number[];
  /** Checks a number from the user, and returns it as the tree keeps it. */
  accept: (value: number, isAssigned: boolean) => number;
  /** Writes the leaf for a value that has been accepted. */
  store: (slots: S, at: number, value: number) => void;
  combine: CombineNodes<S>;
  apply: ApplyTag<S, S>;
  compose: ComposeTags<S>;
}

export abstract class AffineTree<S extends Float64Array | Int32Array> {
  /** How many values it holds. */
  readonly size: number;
  protected readonly nodes: LazyNodes<S, S>;

  protected constructor(
    values: number | ArrayLike<number>,
    private readonly kind: Kind<S>,
  ) {
    const size = (this.size = typeof values === "number" ? values : values.length);
    checkSize(size);
    checkInteger(size, "a size", 0, 2 ** 29, "keep only the indices in use, by compress");
    const { allocate, identity, accept, store, combine, apply, compose } = kind;
    const [leaves, width] = [leavesFor(size), identity.length];
    const slots = allocate((2 * leaves + 4) * width);
    const first = slots.subarray(leaves * width, (leaves + size) * width) as S;
    if (typeof values !== "number")
      for (let i = 0; i < size; i++) store(first, i * width, accept(values[i], true));
    const nodes = makeNodes<number, S>(slots, size, leaves, first, identity, combine);
    this.nodes = makeLazyNodes<S, S>(nodes, allocate(2 * leaves), 2, apply, compose);
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: number): void {
    checkArguments(arguments.length, 2, "set", "for a range, use assign");
    const { nodes, kind } = this;
    kind.store(nodes.slots, findLeaf(nodes, index), kind.accept(value, true));
    nodes.rise(nodes.leaves + index);
  }

  /** Adds to every value in [from, to). O(log n). */
  add(from: number, to: number, amount: number): void {
    this.affine(from, to, 1, amount);
  }

  /** Replaces every value in [from, to). O(log n). */
  assign(from: number, to: number, value: number): void {
    this.affine(from, to, 0, value);
  }

  /** Replaces every x in [from, to) with `factor * x + amount`. O(log n). */
  affine(from: number, to: number, factor: number, amount: number): void {
    const { nodes, kind } = this;
    checkRange(from, to, this.size);
    nodes.tags[0] = kind.accept(factor, false);
    nodes.tags[1] = kind.accept(amount, nodes.tags[0] === 0);
    if (from < to) nodes.update(nodes.leaves + from, nodes.leaves + to);
  }
}

export const USE_BIG_INTS = "use a LazySegmentTree of BigInts";

/** a·x + b. An infinite x stays infinite, and any other result must be exact. */
export function image(a: number, x: number, b: number, remedy = USE_BIG_INTS): number {
  if (a === 0) return b;
  const product = a * x;
  if (Math.abs(product) + Math.abs(b) > MAX_EXACT && Math.abs(x) !== Infinity)
    exact(exact(product, remedy) + b, remedy);
  return product + b;
}

export function allocateNumbers(length: number): Float64Array {
  return length <= 128 ? float64s(length) : alignedFloat64s(length);
}

export function composeExactly(tags: Float64Array, newer: number, older: number): void {
  tags[older] = image(tags[newer], tags[older], 0);
  tags[older + 1] = image(tags[newer], tags[older + 1], tags[newer + 1]);
}
