import { checkArguments, checkIndex, checkRange, checkSize, exact } from "../checks";

const REMEDY = "use BigFenwickTree";

/** Sums of ranges of numbers that change. A sum past 2⁵³ is an error: use a `BigFenwickTree`. */
export class FenwickTree {
  /** How many values it holds. */
  readonly size: number;
  /** At [i]: the sum of the `i & -i` values before index i. */
  private readonly sums: Float64Array;

  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number>) {
    checkArguments(
      arguments.length,
      1,
      "FenwickTree",
      "for a modulus use ModularSumTree, and for another operation SegmentTree",
    );
    const size = (this.size = typeof values === "number" ? values : values.length);
    checkSize(size);
    const sums = (this.sums = new Float64Array(size + 1));
    if (typeof values === "number") return;
    for (let at = 1; at <= size; at++) {
      sums[at] = exact(sums[at] + exact(values[at - 1], REMEDY), REMEDY);
      const parent = at + (at & -at);
      if (parent <= size) sums[parent] = exact(sums[parent] + sums[at], REMEDY);
    }
  }

  /** Adds to the value at `index`, in [0, size). O(log n). */
  add(index: number, amount: number): void {
    checkArguments(arguments.length, 2, "add", "for a range, use a SumTree");
    const { sums, size } = this;
    checkIndex(index, size);
    exact(amount, REMEDY);
    for (let at = index + 1; at <= size; at += at & -at)
      sums[at] = exact(sums[at] + amount, REMEDY);
  }

  /** The sum over [from, to). O(log n). */
  sum(from: number, to: number): number {
    checkRange(from, to, this.size);
    const { sums } = this;
    let sum = 0;
    // This is the sum up to `to` less the sum up to `from`, without the terms that they share.
    for (; to > from; to &= to - 1) sum = exact(sum + sums[to], REMEDY);
    for (; from > to; from &= from - 1) sum = exact(sum - sums[from], REMEDY);
    return sum;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number {
    checkArguments(arguments.length, 1, "get");
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  /**
   * The first index whose value brings the sum from 0 up to `target`, or `size` if none does.
   * No value may be negative. O(log n).
   */
  lowerBound(target: number): number {
    const { sums, size } = this;
    exact(target, REMEDY);
    let index = 0;
    for (let step = size && 1 << (31 - Math.clz32(size)); step > 0; step >>= 1) {
      if (index + step > size || sums[index + step] >= target) continue;
      index += step;
      target -= sums[index];
    }
    return index;
  }
}
