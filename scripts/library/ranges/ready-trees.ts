// Lazy segment trees with their operations written in. Adding and assigning are both cases of
// x → a·x + b, so each tree has that one kind of tag, as the two numbers a and b.

import { checkIndex, checkInteger, checkNumber, checkRange, checkSize, exact } from "../checks";
import { roundingError, toExactBigInt } from "../int64/rough";
import { alignedFloat64s, float64s, int32s } from "../memory";
import { modular } from "../numbers/modular";
import { lifted } from "../numbers/residues";
import { type ApplyTag, type ComposeTags, type LazyNodes, makeLazyNodes } from "./lazy-nodes";
import { ownCopy } from "./own-copy";
import { type CombineNodes, leavesFor, makeNodes } from "./segment-nodes";
import { findFold, findLeaf } from "./segment-places";

const MAX_EXACT = 9007199254740991;

/** What sets one kind of tree apart. */
interface Kind<S> {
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

abstract class AffineTree<S extends Float64Array | Int32Array> {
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
    const nodes = ownCopy(makeNodes<number, S>, [combine])(
      slots,
      size,
      leaves,
      first,
      identity,
      combine,
    );
    this.nodes = ownCopy(makeLazyNodes<S, S>, [apply])(
      nodes,
      allocate(2 * leaves),
      2,
      apply,
      compose,
    );
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: number): void {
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

const USE_BIG_INTS = "use a LazySegmentTree of BigInts";
const PAST_EXACT = "write Infinity for an infinity, or use a LazySegmentTree of BigInts";

/** a·x + b. An infinite x stays infinite, and any other result must be exact. */
function image(a: number, x: number, b: number): number {
  if (a === 0) return b;
  const product = a * x;
  if (Math.abs(product) + Math.abs(b) > MAX_EXACT && Math.abs(x) !== Infinity)
    exact(exact(product, PAST_EXACT) + b, PAST_EXACT);
  return product + b;
}

function allocateNumbers(length: number): Float64Array {
  return length <= 128 ? float64s(length) : alignedFloat64s(length);
}

function composeExactly(tags: Float64Array, older: number, newer: number): void {
  tags[older] = image(tags[newer], tags[older], 0);
  tags[older + 1] = image(tags[newer], tags[older + 1], tags[newer + 1]);
}

// A node of a SumTree is its sum as a double, and then what rounding took from that, which is 0 below 2⁵³.

function lowBits(sums: Float64Array, at: number): number {
  return ((sums[at] | 0) + sums[at + 1]) | 0;
}

function sumKind(seen: { hasFractions: boolean }): Kind<Float64Array> {
  /** `size` bounds the terms of `rough`, and so how far it can be from the truth. */
  function storeLarge(
    sums: Float64Array,
    at: number,
    size: number,
    rough: number,
    low: number,
  ): void {
    if (size > 2 ** 71) throw new RangeError(`a sum is past 2^70: ${USE_BIG_INTS}`);
    if (seen.hasFractions)
      throw new RangeError(
        "a sum is past 2^53 in a tree that has held a fraction: scale it to integers",
      );
    sums[at] = rough + roundingError(rough, low);
    sums[at + 1] = roundingError(sums[at], low);
  }
  return {
    allocate: allocateNumbers,
    identity: [0, 0],
    accept(value) {
      if (!Number.isInteger(exact(value, USE_BIG_INTS))) seen.hasFractions = true;
      return value;
    },
    store: (sums, at, value) => {
      sums[at] = value + 0;
      sums[at + 1] = 0;
    },
    combine(sums, to, left, right) {
      const sum = sums[left] + sums[right];
      const size = Math.abs(sums[left]) + Math.abs(sums[right]);
      if (size > MAX_EXACT)
        return storeLarge(sums, to, size, sum, lowBits(sums, left) + lowBits(sums, right));
      sums[to] = sum;
      sums[to + 1] = 0;
    },
    apply(sums, at, tags, tag, length) {
      const scaled = tags[tag] * sums[at];
      const added = tags[tag + 1] * length;
      const size = Math.abs(scaled) + Math.abs(added);
      if (size <= MAX_EXACT && sums[at + 1] === 0) sums[at] = scaled + added;
      else {
        const low = Math.imul(tags[tag], lowBits(sums, at)) + Math.imul(tags[tag + 1], length);
        storeLarge(sums, at, size, scaled + added, low);
      }
    },
    compose: composeExactly,
  };
}

/**
 * Sums of ranges, under changes to ranges. Each argument, and what the changes to a range add up to,
 * must be below 2⁵³ in size. Sums are exact up to 2⁷⁰ if it has only ever held integers.
 */
export class SumTree extends AffineTree<Float64Array> {
  private readonly seen: { hasFractions: boolean };

  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    const seen = { hasFractions: false };
    super(values, sumKind(seen));
    this.seen = seen;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to), which must be below 2⁵³ in size; by default, of all. O(log n). */
  sum(from = 0, to = this.size): number {
    return exact(this.nodes.slots[findFold(this.nodes, from, to)] + 0, "use bigSum");
  }

  /** The sum of integers over [from, to), as a BigInt. O(log n). */
  bigSum(from = 0, to = this.size): bigint {
    if (this.seen.hasFractions)
      throw new RangeError("bigSum needs integers, and the tree has fractions");
    const at = findFold(this.nodes, from, to);
    return toExactBigInt(this.nodes.slots[at], lowBits(this.nodes.slots, at));
  }
}

function modularKind(modulus: number): Kind<Int32Array> {
  checkInteger(modulus, "a modulus", 1, 0x7fffffff, "use a LazySegmentTree with mulMod");
  const m = modulus | 0;
  const reciprocal = 1 / m;
  /** a·x + b·y modulo m, for a, x and b below m. It works as `mul` of `modular` does. */
  const sumOfProducts = (a: number, x: number, b: number, y: number): number =>
    lifted(
      (Math.imul(a, x) + Math.imul(b, y) - Math.imul((a * x + b * y) * reciprocal + 0.5, m)) | 0,
      m,
    );
  return {
    allocate: int32s,
    identity: [0],
    accept: modular(m).reduce,
    store: (sums, at, value) => void (sums[at] = value),
    combine: (sums, to, left, right) =>
      void (sums[to] = lifted((sums[left] - m + sums[right]) | 0, m)),
    apply: (sums, at, tags, tag, length) =>
      void (sums[at] = sumOfProducts(tags[tag], sums[at], tags[tag + 1], length)),
    compose(tags, older, newer) {
      tags[older] = sumOfProducts(tags[newer], tags[older], 0, 0);
      tags[older + 1] = sumOfProducts(tags[newer], tags[older + 1], tags[newer + 1], 1);
    },
  };
}

/** Sums of ranges modulo a number from 1 to 2³¹ − 1, under changes to ranges. It takes integers. */
export class ModularSumTree extends AffineTree<Int32Array> {
  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>, modulus: number) {
    super(values, modularKind(modulus));
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to); by default, of all. O(log n). */
  sum(from = 0, to = this.size): number {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }
}

/** A node is its least value and then minus its greatest, so both combine as minima. */
const MIN_MAX_KIND: Kind<Float64Array> = {
  allocate: allocateNumbers,
  identity: [Infinity, Infinity],
  accept(value, isAssigned) {
    if (value !== Infinity && value !== -Infinity) return exact(value, PAST_EXACT);
    if (isAssigned) return value;
    throw new RangeError(`${value} can be assigned, but cannot be added or be a factor`);
  },
  store(values, at, value) {
    values[at] = value;
    values[at + 1] = -value;
  },
  combine(values, to, left, right) {
    values[to] = Math.min(values[left], values[right]);
    values[to + 1] = Math.min(values[left + 1], values[right + 1]);
  },
  apply(values, at, tags, tag) {
    const a = tags[tag];
    const fromLeast = image(a, values[at], tags[tag + 1]);
    const fromGreatest = image(a, -values[at + 1], tags[tag + 1]);
    values[at] = a < 0 ? fromGreatest : fromLeast;
    values[at + 1] = -(a < 0 ? fromLeast : fromGreatest);
  },
  compose: composeExactly,
};

/**
 * The least and greatest values of ranges, under changes to ranges. A value is below 2⁵³ in size, or
 * is Infinity or -Infinity. The factor and the amount that the changes to a range add up to must be
 * below 2⁵³ too.
 */
export class MinMaxTree extends AffineTree<Float64Array> {
  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    super(values, MIN_MAX_KIND);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.min(index, index + 1);
  }

  /** The least value in [from, to), or Infinity if that is empty; by default, of all. O(log n). */
  min(from = 0, to = this.size): number {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }

  /** The greatest value in [from, to), or -Infinity if that is empty; by default, of all. O(log n). */
  max(from = 0, to = this.size): number {
    return 0 - this.nodes.slots[findFold(this.nodes, from, to) + 1];
  }

  /** The first index from `from` on whose value is ≤ `limit`, or `size`. O(log n). */
  firstAtMost(limit: number, from = 0): number {
    checkRange(from, from, this.size);
    return this.search(1, 0, this.nodes.leaves, from, checkNumber(limit), true);
  }

  /** The first index from `from` on whose value is ≥ `limit`, or `size`. O(log n). */
  firstAtLeast(limit: number, from = 0): number {
    checkRange(from, from, this.size);
    return this.search(1, 0, this.nodes.leaves, from, checkNumber(limit), false);
  }

  /** Searches the node whose `length` leaves begin at `start`. */
  private search(
    node: number,
    start: number,
    length: number,
    from: number,
    limit: number,
    isAtMost: boolean,
  ): number {
    const { size, slots: values, open } = this.nodes;
    const mayHold = isAtMost ? values[2 * node] <= limit : -values[2 * node + 1] >= limit;
    if (!mayHold || start + length <= from || start >= size) return size;
    if (length === 1) return start;
    open(node, length);
    const half = length >> 1;
    const left = this.search(2 * node, start, half, from, limit, isAtMost);
    return left < size
      ? left
      : this.search(2 * node + 1, start + half, half, from, limit, isAtMost);
  }
}
