import { checkArguments, checkIndex, checkNumber, checkRange, exact } from "../checks";
import { ifOmitted } from "../given";
import { AffineTree, allocateNumbers, composeExactly, image, type Kind } from "./affine-tree";
import { findFold } from "./segment-tree";

const PAST_EXACT = "write Infinity for an infinity, or use a LazySegmentTree of BigInts";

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
    const fromLeast = image(a, values[at], tags[tag + 1], PAST_EXACT);
    const fromGreatest = image(a, -values[at + 1], tags[tag + 1], PAST_EXACT);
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
    checkArguments(
      arguments.length,
      1,
      "MinMaxTree",
      "to start with another value than 0, pass an array",
    );
    super(values, MIN_MAX_KIND);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkArguments(arguments.length, 1, "get");
    checkIndex(index, this.size);
    return this.min(index, index + 1);
  }

  /** The least value in [from, to), or Infinity if that is empty; by default, of all. O(log n). */
  min(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }

  /** The greatest value in [from, to), or -Infinity if that is empty; by default, of all. O(log n). */
  max(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number {
    return 0 - this.nodes.slots[findFold(this.nodes, from, to) + 1];
  }

  /** The first index from `from` on whose value is ≤ `limit`, or `size`. O(log n). */
  firstAtMost(limit: number, from: number = ifOmitted(arguments.length, 2, 0)): number {
    checkArguments(arguments.length, 2, "firstAtMost");
    checkRange(from, from, this.size);
    return this.search(1, 0, this.nodes.leaves, from, checkNumber(limit), true);
  }

  /** The first index from `from` on whose value is ≥ `limit`, or `size`. O(log n). */
  firstAtLeast(limit: number, from: number = ifOmitted(arguments.length, 2, 0)): number {
    checkArguments(arguments.length, 2, "firstAtLeast");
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
