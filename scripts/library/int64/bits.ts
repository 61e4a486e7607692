// `&`, `|` and `^` keep only 32 bits of a number. These keep all 53, and take a negative number as
// C++ does. BigInts have the operators, and lack the counts.

import { checkInteger, checkSafe } from "../checks";
import { bitOf, lowWord, topBit, unsignedHighWord } from "./words";

const enum Word {
  Size = 4294967296,
}

function checkBoth(a: number, b: number): void {
  if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return;
  for (const x of [a, b]) checkSafe(x, "an operand", "use BigInts, and their own operators");
}

/** a & b, for integers below 2⁵³ in size. O(1). */
export function bitAnd(a: number, b: number): number {
  checkBoth(a, b);
  return (Math.floor(a / Word.Size) & Math.floor(b / Word.Size)) * Word.Size + ((a & b) >>> 0);
}

/** a | b, for integers below 2⁵³ in size. O(1). */
export function bitOr(a: number, b: number): number {
  checkBoth(a, b);
  return (Math.floor(a / Word.Size) | Math.floor(b / Word.Size)) * Word.Size + ((a | b) >>> 0);
}

/** a ^ b, for integers below 2⁵³ in size. O(1). */
export function bitXor(a: number, b: number): number {
  checkBoth(a, b);
  return (Math.floor(a / Word.Size) ^ Math.floor(b / Word.Size)) * Word.Size + ((a ^ b) >>> 0);
}

function checkedHighWord(x: number | bigint): number {
  return unsignedHighWord(x, "read the digits of x.toString(2)");
}

/** Whether the bit worth 2^index is set. x is in [0, 2⁶⁴), and the index in [0, 64). O(1). */
export function hasBit(x: number | bigint, index: number): boolean {
  checkInteger(index, "a bit's index", 0, 63);
  return bitOf(checkedHighWord(x), lowWord(x), index) === 1;
}

/** It counts the bits of every 2, then 4, then 8 bits, and the product sums the four bytes. */
export function onesInWord(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * How many bits are set in x, which is in [0, 2⁶⁴). A negative number from JavaScript's own bit
 * operators counts as its 32 bits. O(1).
 */
export function popcount(x: number | bigint): number {
  // Numbers take no further call, so that a tight loop can inline this.
  if (typeof x === "number") {
    if ((x | 0) === x) return onesInWord(x);
    if (Number.isSafeInteger(x) && x > 0)
      return onesInWord((x / Word.Size) | 0) + onesInWord(x | 0);
  }
  return onesInWord(checkedHighWord(x)) + onesInWord(lowWord(x));
}

/** How many bits it takes to write x, which is in [0, 2⁶⁴). It is 0 for 0. O(1). */
export function bitLength(x: number | bigint): number {
  return topBit(checkedHighWord(x), lowWord(x)) + 1;
}

/** The index of the lowest set bit of x, which is in [0, 2⁶⁴). It is 64 for 0. O(1). */
export function trailingZeros(x: number | bigint): number {
  const high = checkedHighWord(x);
  const low = lowWord(x);
  if (low !== 0) return 31 - Math.clz32(low & -low);
  return high === 0 ? 64 : 63 - Math.clz32(high & -high);
}
