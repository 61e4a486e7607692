// `&`, `|` and `^` keep only 32 bits of a number. These keep all 53, and take a negative number as
// C++ does. BigInts have the operators, and lack the counts.

import { checkInteger } from "../checks";
import { popcount } from "../containers/bitset";
import { highWord, lowWord, unsignedHighWord } from "./words";

function joinWords(high: number, low: number): number {
  return high * 4294967296 + (low >>> 0);
}

/** a & b, for integers below 2⁵³ in size. O(1). */
export function bitAnd(a: number, b: number): number {
  return joinWords(highWord(a) & highWord(b), a & b);
}

/** a | b, for integers below 2⁵³ in size. O(1). */
export function bitOr(a: number, b: number): number {
  return joinWords(highWord(a) | highWord(b), a | b);
}

/** a ^ b, for integers below 2⁵³ in size. O(1). */
export function bitXor(a: number, b: number): number {
  return joinWords(highWord(a) ^ highWord(b), a ^ b);
}

function checkedHighWord(x: number | bigint): number {
  return unsignedHighWord(x, "read the digits of x.toString(2)");
}

/** Whether the bit worth 2^index is set. x is in [0, 2⁶⁴), and the index in [0, 64). O(1). */
export function hasBit(x: number | bigint, index: number): boolean {
  checkInteger(index, "a bit's index", 0, 63);
  const high = checkedHighWord(x);
  return (((index < 32 ? lowWord(x) : high) >>> (index & 31)) & 1) === 1;
}

/** How many bits are set in x, which is in [0, 2⁶⁴). O(1). */
export function bitCount(x: number | bigint): number {
  return popcount(checkedHighWord(x)) + popcount(lowWord(x));
}

/** How many bits it takes to write x, which is in [0, 2⁶⁴). It is 0 for 0. O(1). */
export function bitLength(x: number | bigint): number {
  const high = checkedHighWord(x);
  return high === 0 ? 32 - Math.clz32(lowWord(x)) : 64 - Math.clz32(high);
}

/** The index of the lowest set bit of x, which is in [0, 2⁶⁴). It is 64 for 0. O(1). */
export function trailingZeros(x: number | bigint): number {
  const high = checkedHighWord(x);
  const low = lowWord(x);
  if (low !== 0) return 31 - Math.clz32(low & -low);
  return high === 0 ? 64 : 63 - Math.clz32(high & -high);
}
