import { checkArguments, checkArray } from "../checks";
import { ifOmitted } from "../given";
import { onesInWord } from "./bits";
import { fromWords, lowWord, topBit, unsignedHighWord } from "./words";

/**
 * The values that are the XOR of some of those added. Each is an integer in [0, 2⁶⁴),
 * so an operation takes a step or two for each of 64 bits.
 */
export class XorBasis {
  /**
   * The high and low words of the vector whose top bit is i are at [2i] and [2i + 1], or zeros. No
   * other vector has that bit. The last two places hold the value that is being reduced.
   */
  private readonly words = new Array<number>(130).fill(0);
  /** The top bits of the vectors. */
  private highTops = 0;
  private lowTops = 0;
  /** Whether each vector is its top bit alone, as happens soon with random values. */
  private isPlain = true;

  /** Starts with these values. O(n). */
  constructor(values: ArrayLike<number | bigint> = ifOmitted(arguments.length, 1, [])) {
    checkArguments(arguments.length, 1, "XorBasis");
    checkArray(values);
    for (let i = 0; i < values.length; i++) this.add(values[i]);
  }

  /** How many values are independent. They make 2^rank values, counting 0. O(1). */
  get rank(): number {
    return onesInWord(this.highTops) + onesInWord(this.lowTops);
  }

  /** Adds a value, and says whether the earlier ones could not make it. O(1). */
  add(value: number | bigint): boolean {
    if (this.has(value)) return false;
    const { words } = this;
    const high = words[128];
    const low = words[129];
    const top = topBit(high, low);
    const highTop = top < 32 ? 0 : 1 << (top - 32);
    const lowTop = top < 32 ? 1 << top : 0;
    const own = 2 * top;
    // The new vector takes its own place, and clears its top bit from the others.
    for (let at = own; at < 128; at += 2) {
      if (at > own && ((words[at] & highTop) | (words[at + 1] & lowTop)) === 0) continue;
      words[at] ^= high;
      words[at + 1] ^= low;
    }
    this.highTops |= highTop;
    this.lowTops |= lowTop;
    this.isPlain = words.every(
      (word, at) => at >= 128 || (word & ~(at & 1 ? this.lowTops : this.highTops)) === 0,
    );
    return true;
  }

  /** Whether some of the values have this XOR. It is true for 0, the XOR of no values. O(1). */
  has(value: number | bigint): boolean {
    this.reduce(value, 0);
    return (this.words[128] | this.words[129]) === 0;
  }

  /** The greatest XOR of `start` with some of the values. O(1). */
  max(start: number | bigint = ifOmitted(arguments.length, 1, 0)): bigint {
    this.reduce(start, -1);
    return this.valueAt(128);
  }

  /** The least XOR of `start` with some of the values. O(1). */
  min(start: number | bigint): bigint {
    this.reduce(start, 0);
    return this.valueAt(128);
  }

  /** Independent values that make the same ones, with distinct top bits, falling. O(1). */
  vectors(): bigint[] {
    const { words } = this;
    const vectors: bigint[] = [];
    for (let at = 126; at >= 0; at -= 2)
      if (words[at] | words[at + 1]) vectors.push(this.valueAt(at));
    return vectors;
  }

  private valueAt(at: number): bigint {
    return fromWords(this.words[at] >>> 0, this.words[at + 1] >>> 0);
  }

  /** XORs vectors into the value, until it has at each top bit what `wanted` has: 0 or -1. */
  private reduce(value: number | bigint, wanted: number): void {
    const { words } = this;
    let high = unsignedHighWord(value, "keep the vectors in an array of BigInts") | 0;
    let low = lowWord(value) | 0;
    const highWrong = (high ^ wanted) & this.highTops;
    const lowWrong = (low ^ wanted) & this.lowTops;
    if (this.isPlain) {
      words[128] = high ^ highWrong;
      words[129] = low ^ lowWrong;
      return;
    }
    for (let wrong = highWrong; wrong !== 0; wrong &= wrong - 1) {
      const at = 126 - 2 * Math.clz32(wrong & -wrong);
      high ^= words[at];
      low ^= words[at + 1];
    }
    for (let wrong = lowWrong; wrong !== 0; wrong &= wrong - 1)
      low ^= words[63 - 2 * Math.clz32(wrong & -wrong)];
    words[128] = high;
    words[129] = low;
  }
}
