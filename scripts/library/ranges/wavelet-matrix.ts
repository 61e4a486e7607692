import { compress } from "../arrays/argsort";
import {
  checkArguments,
  checkIndex,
  checkNumber,
  checkRange,
  checkSameLength,
  exact,
} from "../checks";
import { onesInWord } from "../int64/bits";
import { float64s, int32s } from "../memory";
import { ifOmitted } from "../given";

/** Counts the items whose bit is 1 before an index. See `WaveletMatrix#rows`. */
function onesBefore(row: Int32Array, index: number): number {
  const at = (index >> 5) << 1;
  return row[at + 1] + onesInWord(row[at] & ~(-1 << index));
}

/**
 * Numbers that never change, asked about by index and by value at once.
 *
 * Each value is replaced by its rank. From the top bit of the ranks down, each row notes that bit of
 * every item, and then moves the items with a 0 before those with a 1, keeping their order. So the
 * items of a range that share their top bits are one range in each row.
 */
export class WaveletMatrix {
  /** How many values it holds. */
  readonly size: number;
  private readonly distinct: Float64Array;
  /** By bit. For every 32 items: their bits, and then how many ones come before them. */
  private readonly rows: Int32Array[] = [];
  /** By bit: how many items have a 0 there. */
  private readonly zeros: number[] = [];
  private readonly weights: Float64Array;
  /** By bit: prefix sums of the weights, in the order that the row leaves. `sum` makes them. */
  private readonly sums: Float64Array[] = [];

  /** `weights` are what `sum` adds up, and are the values themselves by default. O(n log n). */
  constructor(
    values: ArrayLike<number>,
    weights: ArrayLike<number> = ifOmitted(arguments.length, 2, values),
  ) {
    checkArguments(arguments.length, 2, "WaveletMatrix");
    checkSameLength(values, weights);
    const { ranks, distinct } = compress(values);
    this.size = values.length;
    this.distinct = float64s(distinct.length);
    this.distinct.set(distinct);
    this.weights = float64s(weights.length);
    this.weights.set(weights);
    let items: Int32Array = int32s(this.size);
    items.set(ranks);
    let moved: Int32Array = int32s(this.size);
    // One more rank than there is must fit, to stand for a limit above every value.
    for (let bit = 31 - Math.clz32(distinct.length); bit >= 0; bit--) {
      this.addRow(items, bit);
      this.move(items, moved, bit);
      [items, moved] = [moved, items];
    }
  }

  /** The value that would be k-th, from 0, if [from, to) were sorted. O(log n). */
  kth(from: number, to: number, k: number): number {
    checkRange(from, to, this.size);
    checkIndex(k, to - from);
    let rank = 0;
    for (let bit = this.rows.length - 1; bit >= 0; bit--) {
      const left = onesBefore(this.rows[bit], from);
      const right = onesBefore(this.rows[bit], to);
      const zeros = to - from - (right - left);
      if (k < zeros) {
        from -= left;
        to -= right;
      } else {
        k -= zeros;
        rank |= 1 << bit;
        from = this.zeros[bit] + left;
        to = this.zeros[bit] + right;
      }
    }
    return this.distinct[rank];
  }

  /** How many items in [from, to) equal the value. O(log n). */
  frequency(from: number, to: number, value: number): number {
    checkRange(from, to, this.size);
    const rank = this.rankOf(value);
    if (rank === this.distinct.length || this.distinct[rank] !== value) return 0;
    for (let bit = this.rows.length - 1; bit >= 0 && from < to; bit--) {
      const left = onesBefore(this.rows[bit], from);
      const right = onesBefore(this.rows[bit], to);
      const isOne = (rank >> bit) & 1;
      from = isOne ? this.zeros[bit] + left : from - left;
      to = isOne ? this.zeros[bit] + right : to - right;
    }
    return to - from;
  }

  /** How many items in [from, to) have a value in [low, high). A limit may be infinite. O(log n). */
  count(from: number, to: number, low: number, high: number): number {
    return this.measure(from, to, low, high, false);
  }

  /**
   * The sum of the weights of the items that `count` counts. The sizes of all the weights must add
   * up to less than 2⁵³. It is exact for integers; fractions are rounded at the scale of that total.
   * O(log n), after O(n log n) time and memory in the first call.
   */
  sum(from: number, to: number, low: number, high: number): number {
    if (this.sums.length < this.rows.length) this.addSums();
    return this.measure(from, to, low, high, true);
  }

  private measure(from: number, to: number, low: number, high: number, isSum: boolean): number {
    checkRange(from, to, this.size);
    if (low > high) throw new RangeError(`the range [${low}, ${high}) runs backwards`);
    return this.below(from, to, high, isSum) - this.below(from, to, low, isSum);
  }

  private below(from: number, to: number, limit: number, isSum: boolean): number {
    const rank = this.rankOf(limit);
    let total = 0;
    for (let bit = this.rows.length - 1; bit >= 0 && from < to; bit--) {
      const left = onesBefore(this.rows[bit], from);
      const right = onesBefore(this.rows[bit], to);
      // This is -1 where the limit has a 1. With no branch to guess, the reads of `sums` overlap.
      const mask = 0 - ((rank >> bit) & 1);
      from -= left;
      to -= right;
      total += isSum ? this.sums[bit][to & mask] - this.sums[bit][from & mask] : (to - from) & mask;
      from += (this.zeros[bit] + left - from) & mask;
      to += (this.zeros[bit] + right - to) & mask;
    }
    return total;
  }

  /** How many distinct values are below this one. `lowerBound` takes any type, and is slower. */
  private rankOf(value: number): number {
    const { distinct } = this;
    checkNumber(value);
    let low = 0;
    for (let high = distinct.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (distinct[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private addRow(items: Int32Array, bit: number): void {
    const row = (this.rows[bit] = int32s(2 * (items.length >> 5) + 2));
    for (let i = 0; i < items.length; i++) row[(i >> 5) << 1] |= ((items[i] >> bit) & 1) << i;
    for (let at = 2; at < row.length; at += 2) row[at + 1] = row[at - 1] + onesInWord(row[at - 2]);
    this.zeros[bit] = items.length - onesBefore(row, items.length);
  }

  /** Moves items as a row does. It picks the place by arithmetic, since a branch would be a guess. */
  private move<T extends Int32Array | Float64Array>(items: T, moved: T, bit: number): void {
    const row = this.rows[bit];
    for (let i = 0, zero = 0, one = this.zeros[bit]; i < items.length; i++) {
      const isOne = (row[(i >> 5) << 1] >> i) & 1;
      moved[zero + ((one - zero) & (0 - isOne))] = items[i];
      one += isOne;
      zero += 1 - isOne;
    }
  }

  private addSums(): void {
    let items = this.weights;
    let moved: Float64Array = float64s(this.size);
    const size = items.reduce((total, weight) => total + Math.abs(weight), 0);
    exact(size, "sum the weights' highWord and lowWord in two matrices, and join with fromWords");
    for (let bit = this.rows.length - 1; bit >= 0; bit--) {
      this.move(items, moved, bit);
      // Only items with a 0 are ever summed, and they now come first.
      const sums = (this.sums[bit] = float64s(this.zeros[bit] + 1));
      for (let i = 1; i < sums.length; i++) sums[i] = sums[i - 1] + moved[i - 1];
      [items, moved] = [moved, items];
    }
  }
}
