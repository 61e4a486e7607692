import { checkArguments, checkIndex, exact } from "../checks";
import { roundingError, toExactBigInt } from "../int64/rough";
import { ifOmitted } from "../given";
import {
  AffineTree,
  allocateNumbers,
  composeExactly,
  type Kind,
  MAX_EXACT,
  USE_BIG_INTS,
} from "./affine-tree";
import { findFold } from "./segment-tree";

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
      sums[at] = value;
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
    checkArguments(arguments.length, 1, "SumTree", "for a modulus, use ModularSumTree");
    const seen = { hasFractions: false };
    super(values, sumKind(seen));
    this.seen = seen;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkArguments(arguments.length, 1, "get");
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /** The sum over [from, to), which must be below 2⁵³ in size; by default, of all. O(log n). */
  sum(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number {
    return exact(this.nodes.slots[findFold(this.nodes, from, to)] + 0, "use bigSum");
  }

  /** The sum of integers over [from, to), as a BigInt. O(log n). */
  bigSum(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): bigint {
    if (this.seen.hasFractions)
      throw new RangeError("bigSum needs integers, and the tree has fractions");
    const at = findFold(this.nodes, from, to);
    return toExactBigInt(this.nodes.slots[at], lowBits(this.nodes.slots, at));
  }
}
