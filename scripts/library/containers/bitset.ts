import { checkArguments, checkIndex, checkInteger, checkRange, checkSize } from "../checks";
import { ifOmitted } from "../given";
import { onesInWord } from "../int64/bits";

/** A fixed number of bits, worked on 32 at a time. A change is made in place, and returns it. */
export class Bitset {
  /** Bit i is in word i >> 5. JavaScript shifts modulo 32, so `1 << i` is its place there. */
  private readonly words: Int32Array;

  /** So many bits, all clear. O(n / 32). */
  constructor(readonly size: number) {
    checkArguments(arguments.length, 1, "Bitset");
    checkSize(size);
    this.words = new Int32Array(Math.ceil(size / 32));
  }

  /** Whether the bit at `index`, in [0, size), is set. O(1). */
  get(index: number): boolean {
    checkIndex(index, this.size);
    return ((this.words[index >> 5] >> index) & 1) === 1;
  }

  /** Sets or clears the bit at `index`, in [0, size). O(1). */
  set(index: number, value: boolean = ifOmitted(arguments.length, 2, true)): this {
    checkIndex(index, this.size);
    if (value) this.words[index >> 5] |= 1 << index;
    else this.words[index >> 5] &= ~(1 << index);
    return this;
  }

  /** Turns over the bit at `index`, in [0, size). O(1). */
  flip(index: number): this {
    return this.set(index, !this.get(index));
  }

  /** How many bits are set. O(n / 32). */
  count(): number {
    checkArguments(arguments.length, 0, "count", "it counts the whole set");
    const { words } = this;
    let count = 0;
    for (let i = 0; i < words.length; i++) count += onesInWord(words[i]);
    return count;
  }

  /** The first set bit at or after `from`, in [0, size], if any. O(n / 32). */
  ceiling(from: number): number | undefined {
    checkRange(from, this.size, this.size);
    const { words } = this;
    for (let i = from >> 5, mask = -1 << from; i < words.length; i++, mask = -1) {
      const word = words[i] & mask;
      if (word !== 0) return 32 * i + 31 - Math.clz32(word & -word);
    }
    return undefined;
  }

  /** Keeps the bits that another set of this size has too. O(n / 32). */
  and(other: Bitset): this {
    const [mine, theirs] = [this.words, this.wordsOf(other)];
    for (let i = 0; i < mine.length; i++) mine[i] &= theirs[i];
    return this;
  }

  /** Adds the bits of another set of this size. O(n / 32). */
  or(other: Bitset): this {
    const [mine, theirs] = [this.words, this.wordsOf(other)];
    for (let i = 0; i < mine.length; i++) mine[i] |= theirs[i];
    return this;
  }

  /** Turns over the bits that another set of this size has. O(n / 32). */
  xor(other: Bitset): this {
    const [mine, theirs] = [this.words, this.wordsOf(other)];
    for (let i = 0; i < mine.length; i++) mine[i] ^= theirs[i];
    return this;
  }

  /** Turns over every bit. O(n / 32). */
  not(): this {
    const { words } = this;
    for (let i = 0; i < words.length; i++) words[i] = ~words[i];
    return this.trim();
  }

  /** Moves bit i to i + `by`, for `by` ≥ 0, dropping those that pass the end. O(n / 32). */
  shiftLeft(by: number): this {
    return this.moveUp(by, 0);
  }

  /** `bits |= bits << by`, the step of a subset sum, without a copy. `by` ≥ 0. O(n / 32). */
  orShiftLeft(by: number): this {
    return this.moveUp(by, -1);
  }

  /** Moves bit i to i − `by`, for `by` ≥ 0, dropping those that pass 0. O(n / 32). */
  shiftRight(by: number): this {
    checkInteger(by, "a shift", 0);
    const { words } = this;
    const whole = Math.min(Math.floor(by / 32), words.length);
    const bits = by & 31;
    for (let i = 0; i + whole < words.length; i++) {
      const above = i + whole + 1 < words.length ? words[i + whole + 1] : 0;
      words[i] = (words[i + whole] >>> bits) | ((above << 1) << (31 - bits));
    }
    words.fill(0, words.length - whole);
    return this;
  }

  /** A copy. O(n / 32). */
  clone(): Bitset {
    const copy = new Bitset(this.size);
    copy.words.set(this.words);
    return copy;
  }

  /** Shifts left. With `kept` as -1 the old bits stay set too, and with 0 they are cleared. */
  private moveUp(by: number, kept: number): this {
    checkInteger(by, "a shift", 0);
    const { words } = this;
    const whole = Math.min(Math.floor(by / 32), words.length) | 0;
    const bits = by & 31;
    for (let i = words.length - 1; i >= whole; i--) {
      // Two shifts, because a shift by 32 would do nothing.
      const below = i > whole ? (words[i - whole - 1] >>> 1) >>> (31 - bits) : 0;
      words[i] = (words[i] & kept) | (words[i - whole] << bits) | below;
    }
    if (kept === 0) words.fill(0, 0, whole);
    return this.trim();
  }

  /** Clears the last word's bits past `size`. */
  private trim(): this {
    if (this.size % 32 !== 0) this.words[this.size >> 5] &= ~(-1 << this.size);
    return this;
  }

  private wordsOf(other: Bitset): Int32Array {
    if (other.size !== this.size)
      throw new RangeError(`the bitsets have sizes ${this.size} and ${other.size}`);
    return other.words;
  }
}
