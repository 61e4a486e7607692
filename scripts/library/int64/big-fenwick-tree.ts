import { checkArguments, checkIndex, checkRange, checkSize } from "../checks";
import { float64s } from "../memory";
import { fromWords, highWord, lowWord } from "./words";

function checkHigh(high: number): number {
  if (Math.abs(high) <= 9007199254740991) return high;
  throw new RangeError("a sum is past 2^85: use a SegmentTree of BigInts");
}

/** A `FenwickTree` for integers whose sums pass 2⁵³. They may reach 2⁸⁵, and are given as BigInts. */
export class BigFenwickTree {
  /** How many values it holds. */
  readonly size: number;
  /** At [2i] and [2i + 1]: the high and low words of the sum of the `i & -i` values before index i. */
  private readonly words: Float64Array;

  /** These values, or so many zeros. O(n). */
  constructor(values: number | ArrayLike<number | bigint>) {
    checkArguments(arguments.length, 1, "BigFenwickTree");
    const size = (this.size = typeof values === "number" ? values : values.length);
    checkSize(size);
    const words = (this.words = float64s(2 * size + 2));
    if (typeof values === "number") return;
    for (let at = 1; at <= size; at++) {
      this.raise(at, highWord(values[at - 1]), lowWord(values[at - 1]));
      const parent = at + (at & -at);
      if (parent <= size) this.raise(parent, words[2 * at], words[2 * at + 1]);
    }
  }

  /** Adds to the value at `index`, in [0, size). O(log n). */
  add(index: number, amount: number | bigint): void {
    checkArguments(arguments.length, 2, "add", "for a range, use a SumTree");
    checkIndex(index, this.size);
    const high = highWord(amount);
    const low = lowWord(amount);
    for (let at = index + 1; at <= this.size; at += at & -at) this.raise(at, high, low);
  }

  /** The sum over [from, to). O(log n). */
  sum(from: number, to: number): bigint {
    checkRange(from, to, this.size);
    const { words } = this;
    let high = 0;
    let low = 0;
    for (; to > from; to &= to - 1) {
      high = checkHigh(high + words[2 * to]);
      low += words[2 * to + 1];
    }
    for (; from > to; from &= from - 1) {
      high = checkHigh(high - words[2 * from]);
      low -= words[2 * from + 1];
    }
    return fromWords(checkHigh(high + Math.floor(low / 4294967296)), low >>> 0);
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): bigint {
    checkArguments(arguments.length, 1, "get");
    checkIndex(index, this.size);
    return this.sum(index, index + 1);
  }

  private raise(at: number, high: number, low: number): void {
    const { words } = this;
    const sum = words[2 * at + 1] + low;
    words[2 * at] = checkHigh(words[2 * at] + (high + Math.floor(sum / 4294967296)));
    words[2 * at + 1] = sum >>> 0;
  }
}
