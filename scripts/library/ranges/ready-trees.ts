// Lazy segment trees with their operations written in. Adding and assigning are both cases of
// x → a·x + b, so each tree has that one kind of tag.

import { checkIndex, checkInteger, checkNumber, checkRange, checkSize, exact } from "../checks";
import { roundingError, toExactBigInt } from "../int64/rough";
import { float64s } from "../memory";
import { type Modular, modular } from "../numbers/modular";

const MAX_EXACT = 9007199254740991;

/**
 * Node 1 is the root, and the children of node k are 2k and 2k + 1. Node 0 gathers a query's result.
 * A node's tag has been applied to the node's own value, and not yet to its children.
 */
abstract class AffineTree {
  /** How many values it holds. */
  readonly size: number;
  private readonly height: number;
  protected readonly leaves: number;
  /** Two numbers for each node, whose meaning each tree gives. */
  protected readonly values: Float64Array;
  /** For each node above the leaves, the a and b of its tag. */
  protected readonly tags: Float64Array;
  /** Until a range changes there are no tags, and nothing need look for them. */
  private hasTags = false;

  protected constructor(values: number | ArrayLike<number>) {
    const size = (this.size = typeof values === "number" ? values : values.length);
    checkSize(size);
    checkInteger(size, "a size", 0, 2 ** 29, "keep only the indices in use, by compress");
    this.height = size <= 1 ? 0 : 32 - Math.clz32(size - 1);
    this.leaves = 1 << this.height;
    this.values = float64s(4 * this.leaves);
    this.tags = float64s(2 * this.leaves);
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: number): void {
    checkIndex(index, this.size);
    const leaf = this.leaves + index;
    this.prepare(index, index + 1);
    this.give(leaf, 0, this.accept(value, true), 1);
    for (let node = leaf >> 1; node > 0; node >>= 1) this.join(node, 2 * node, 2 * node + 1);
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
    this.prepare(from, to);
    const a = this.accept(factor, false);
    const b = this.accept(amount, a === 0);
    if (from === to) return;
    if (!this.hasTags) this.startTags();
    from += this.leaves;
    to += this.leaves;
    for (
      let left = from, right = to, length = 1;
      left < right;
      left >>= 1, right >>= 1, length <<= 1
    ) {
      if (left & 1) this.give(left++, a, b, length);
      if (right & 1) this.give(--right, a, b, length);
    }
    // The nodes that the range covers only in part are now out of date.
    for (let level = 1; level <= this.height; level++) {
      const left = from >> level;
      const right = (to - 1) >> level;
      if (left << level !== from) this.join(left, 2 * left, 2 * left + 1);
      if ((right + 1) << level !== to) this.join(right, 2 * right, 2 * right + 1);
    }
  }

  /** Checks a number from the user, and returns it as the tree keeps it. */
  protected abstract accept(value: number, isAssigned: boolean): number;

  /** Applies a tag to a node of `length` leaves, and keeps it there for the node's children. */
  protected abstract give(node: number, a: number, b: number, length: number): void;

  /** Writes to a node the combination of two, of which it may be one. */
  protected abstract join(node: number, left: number, right: number): void;

  protected build(values: number | ArrayLike<number>): void {
    if (typeof values === "number") return;
    for (let i = 0; i < values.length; i++)
      this.give(this.leaves + i, 0, this.accept(values[i], true), 1);
    for (let node = this.leaves - 1; node > 0; node--) this.join(node, 2 * node, 2 * node + 1);
  }

  /** Combines [from, to) into node 0, which starts as zeros. */
  protected gather(from: number, to: number): void {
    this.prepare(from, to);
    this.values[0] = this.values[1] = 0;
    for (from += this.leaves, to += this.leaves; from < to; from >>= 1, to >>= 1) {
      if (from & 1) this.join(0, 0, from++);
      if (to & 1) this.join(0, 0, --to);
    }
  }

  /** Pushes a node's tag down to its children. */
  protected open(node: number, length: number): void {
    const { tags } = this;
    const a = tags[2 * node];
    const b = tags[2 * node + 1];
    if (!this.hasTags || (a === 1 && b === 0)) return;
    tags[2 * node] = 1;
    tags[2 * node + 1] = 0;
    for (let child = 2 * node; child <= 2 * node + 1; child++) this.give(child, a, b, length >> 1);
  }

  /** Checks a range, and opens the nodes that it covers only in part, from the root down. */
  protected prepare(from: number, to: number): void {
    checkRange(from, to, this.size);
    if (!this.hasTags || from === to) return;
    from += this.leaves;
    to += this.leaves;
    for (let level = this.height; level > 0; level--) {
      if ((from >> level) << level !== from) this.open(from >> level, 1 << level);
      if ((to >> level) << level !== to) this.open((to - 1) >> level, 1 << level);
    }
  }

  private startTags(): void {
    for (let node = 0; node < this.leaves; node++) this.tags[2 * node] = 1;
    this.hasTags = true;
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

function composeTag(tags: Float64Array, node: number, a: number, b: number): void {
  tags[2 * node] = image(a, tags[2 * node], 0);
  tags[2 * node + 1] = image(a, tags[2 * node + 1], b);
}

/**
 * Sums of ranges, under changes to ranges. Each argument, and what the changes to a range add up to,
 * must be below 2⁵³ in size. Sums are exact up to 2⁷⁰ if it has only ever held integers.
 */
export class SumTree extends AffineTree {
  private hasFractions = false;

  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    super(values);
    this.build(values);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to), which must be below 2⁵³ in size; by default, of all. O(log n). */
  sum(from = 0, to = this.size): number {
    this.gather(from, to);
    return exact(this.values[0], "use bigSum");
  }

  /** The sum of integers over [from, to), as a BigInt. O(log n). */
  bigSum(from = 0, to = this.size): bigint {
    if (this.hasFractions)
      throw new RangeError("bigSum needs integers, and the tree has fractions");
    this.gather(from, to);
    return toExactBigInt(this.values[0], this.lowBits(0));
  }

  protected accept(value: number): number {
    if (!Number.isInteger(exact(value, USE_BIG_INTS))) this.hasFractions = true;
    return value;
  }

  // A node is its sum as a double, and then what rounding took from that, which is 0 below 2⁵³.

  protected give(node: number, a: number, b: number, length: number): void {
    const { values } = this;
    const scaled = a * values[2 * node];
    const added = b * length;
    const size = Math.abs(scaled) + Math.abs(added);
    if (size <= MAX_EXACT && values[2 * node + 1] === 0) values[2 * node] = scaled + added;
    else {
      const low = Math.imul(a, this.lowBits(node)) + Math.imul(b, length);
      this.storeLarge(node, size, scaled + added, low);
    }
    if (length > 1) composeTag(this.tags, node, a, b);
  }

  protected join(node: number, left: number, right: number): void {
    const { values } = this;
    const sum = values[2 * left] + values[2 * right];
    const size = Math.abs(values[2 * left]) + Math.abs(values[2 * right]);
    if (size > MAX_EXACT)
      return this.storeLarge(node, size, sum, this.lowBits(left) + this.lowBits(right));
    values[2 * node] = sum;
    values[2 * node + 1] = 0;
  }

  private lowBits(node: number): number {
    return ((this.values[2 * node] | 0) + this.values[2 * node + 1]) | 0;
  }

  /** `size` bounds the terms of `rough`, and so how far it can be from the truth. */
  private storeLarge(node: number, size: number, rough: number, low: number): void {
    if (size > 2 ** 71) throw new RangeError(`a sum is past 2^70: ${USE_BIG_INTS}`);
    if (this.hasFractions)
      throw new RangeError(
        "a sum is past 2^53 in a tree that has held a fraction: scale it to integers",
      );
    const nearest = rough + roundingError(rough, low);
    this.values[2 * node] = nearest;
    this.values[2 * node + 1] = roundingError(nearest, low);
  }
}

/** Sums of ranges modulo a number from 1 to 2³¹ − 1, under changes to ranges. It takes integers. */
export class ModularSumTree extends AffineTree {
  private readonly arithmetic: Modular;

  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>, modulus: number) {
    super(values);
    checkInteger(modulus, "a modulus", 1, 0x7fffffff, "use a LazySegmentTree with mulMod");
    this.arithmetic = modular(modulus);
    this.build(values);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to); by default, of all. O(log n). */
  sum(from = 0, to = this.size): number {
    this.gather(from, to);
    return this.values[0];
  }

  protected accept(value: number): number {
    return this.arithmetic.reduce(value);
  }

  protected give(node: number, a: number, b: number, length: number): void {
    const { values, tags } = this;
    const { modulus } = this.arithmetic;
    values[2 * node] = sumOfProducts(a, values[2 * node], b, length, modulus);
    if (length === 1) return;
    tags[2 * node] = sumOfProducts(a, tags[2 * node], 0, 0, modulus);
    tags[2 * node + 1] = sumOfProducts(a, tags[2 * node + 1], b, 1, modulus);
  }

  protected join(node: number, left: number, right: number): void {
    const { values } = this;
    const { modulus } = this.arithmetic;
    const r = (values[2 * left] + values[2 * right] - modulus) | 0;
    values[2 * node] = r + ((r >> 31) & modulus);
  }
}

/** a·x + b·y modulo m, for a, x and b below m. It works as `mul` of `modular` does. */
function sumOfProducts(a: number, x: number, b: number, y: number, m: number): number {
  const r = (Math.imul(a, x) + Math.imul(b, y) - Math.imul((a * x + b * y) / m + 0.5, m)) | 0;
  return r + ((r >> 31) & m);
}

/**
 * The least and greatest values of ranges, under changes to ranges. A value is below 2⁵³ in size, or
 * is Infinity or -Infinity. The factor and the amount that the changes to a range add up to must be
 * below 2⁵³ too.
 */
export class MinMaxTree extends AffineTree {
  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    super(values);
    // A node is its least value and then minus its greatest, so both combine as minima. The leaves past
    // the end change neither.
    this.values.fill(Infinity, 2 * (this.leaves + this.size));
    this.build(typeof values === "number" ? [] : values);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkIndex(index, this.size);
    return this.min(index, index + 1);
  }

  /** The least value in [from, to), or Infinity if that is empty; by default, of all. O(log n). */
  min(from = 0, to = this.size): number {
    return this.extreme(from, to, 0);
  }

  /** The greatest value in [from, to), or -Infinity if that is empty; by default, of all. O(log n). */
  max(from = 0, to = this.size): number {
    return 0 - this.extreme(from, to, 1);
  }

  /** The first index from `from` on whose value is ≤ `limit`, or `size`. O(log n). */
  firstAtMost(limit: number, from = 0): number {
    checkRange(from, from, this.size);
    return this.search(1, 0, this.leaves, from, checkNumber(limit), true);
  }

  /** The first index from `from` on whose value is ≥ `limit`, or `size`. O(log n). */
  firstAtLeast(limit: number, from = 0): number {
    checkRange(from, from, this.size);
    return this.search(1, 0, this.leaves, from, checkNumber(limit), false);
  }

  protected accept(value: number, isAssigned: boolean): number {
    if (value !== Infinity && value !== -Infinity) return exact(value, PAST_EXACT);
    if (isAssigned) return value;
    throw new RangeError(`${value} can be assigned, but cannot be added or be a factor`);
  }

  protected give(node: number, a: number, b: number, length: number): void {
    const { values } = this;
    const fromLeast = image(a, values[2 * node], b);
    const fromGreatest = image(a, -values[2 * node + 1], b);
    values[2 * node] = a < 0 ? fromGreatest : fromLeast;
    values[2 * node + 1] = -(a < 0 ? fromLeast : fromGreatest);
    if (length > 1) composeTag(this.tags, node, a, b);
  }

  protected join(node: number, left: number, right: number): void {
    const { values } = this;
    values[2 * node] = Math.min(values[2 * left], values[2 * right]);
    values[2 * node + 1] = Math.min(values[2 * left + 1], values[2 * right + 1]);
  }

  /** The least of the first or the second numbers, over the nodes that make up [from, to). */
  private extreme(from: number, to: number, side: number): number {
    const { values, leaves } = this;
    this.prepare(from, to);
    let least = Infinity;
    for (from += leaves, to += leaves; from < to; from = (from + 1) >> 1, to >>= 1) {
      if (from & 1) least = Math.min(least, values[2 * from + side]);
      if (to & 1) least = Math.min(least, values[2 * to - 2 + side]);
    }
    return least;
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
    const { size, values } = this;
    const mayHold = isAtMost ? values[2 * node] <= limit : -values[2 * node + 1] >= limit;
    if (!mayHold || start + length <= from || start >= size) return size;
    if (length === 1) return start;
    this.open(node, length);
    const half = length >> 1;
    const left = this.search(2 * node, start, half, from, limit, isAtMost);
    return left < size
      ? left
      : this.search(2 * node + 1, start + half, half, from, limit, isAtMost);
  }
}
