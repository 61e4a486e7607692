// Convolutions whose indices combine bit by bit. Each transforms both arrays along one bit after
// another, multiplies them place by place, and transforms the product back.

import { checkArguments, checkArray, checkInteger } from "../checks";
import { modular } from "../numbers/modular";
import { checkModulus, lifted, residues, times } from "../numbers/residues";
import { type Int32List, toInt32List } from "../results";

/** One level of a transform: it changes each two values whose indices differ only in `bit`. */
type Level = (values: Int32Array, from: number, to: number, bit: number, m: number) => void;

/** So many values stay in the processor's cache through all their levels. */
const CACHED = 4096;

function sumsAndDifferences(
  values: Int32Array,
  at: number,
  to: number,
  bit: number,
  m: number,
): void {
  for (; at < to; at = (at + bit + 1) & ~bit) {
    const low = values[at];
    const high = values[at + bit];
    values[at] = lifted((low - m + high) | 0, m);
    values[at + bit] = lifted((low - high) | 0, m);
  }
}

export function addToSupersets(
  values: Int32Array,
  at: number,
  to: number,
  bit: number,
  m: number,
): void {
  for (; at < to; at = (at + bit + 1) & ~bit)
    values[at + bit] = lifted((values[at + bit] - m + values[at]) | 0, m);
}

export function takeFromSupersets(
  values: Int32Array,
  at: number,
  to: number,
  bit: number,
  m: number,
): void {
  for (; at < to; at = (at + bit + 1) & ~bit)
    values[at + bit] = lifted((values[at + bit] - values[at]) | 0, m);
}

export function transform(
  values: Int32Array,
  from: number,
  size: number,
  level: Level,
  m: number,
): void {
  let bit = 1;
  if (size > CACHED) {
    bit = size >> 1;
    transform(values, from, bit, level, m);
    transform(values, from + bit, bit, level, m);
  }
  for (; bit < size; bit *= 2) level(values, from, from + size, bit, m);
}

/** The least power of two that holds so many values, or 0 for none. */
export function paddedSize(length: number): number {
  checkInteger(length, "a length", 0, 2 ** 30, "keep fewer bits");
  return length <= 1 ? length : 1 << (32 - Math.clz32(length - 1));
}

/** The remainders of both arrays, filled up with zeros to one power of two. */
function padded(a: ArrayLike<number>, b: ArrayLike<number>, modulus: number): Int32Array[] {
  checkArray(a);
  checkArray(b);
  const size = paddedSize(Math.max(a.length, b.length));
  return [residues(a, modulus, size), residues(b, modulus, size)];
}

function convolve([x, y]: Int32Array[], forward: Level, back: Level, m: number): Int32Array {
  transform(x, 0, x.length, forward, m);
  transform(y, 0, y.length, forward, m);
  for (let i = 0; i < x.length; i++) x[i] = times(x[i], y[i], m);
  transform(x, 0, x.length, back, m);
  return x;
}

/**
 * At k, the sum of a[i]·b[j] with `(i ^ j) === k`, modulo an odd number below 2³¹. The result's length
 * is the least power of two that holds both arrays. O(n log n).
 */
export function xorConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "xorConvolution");
  checkModulus(modulus);
  if (modulus % 2 === 0)
    throw new RangeError(`xorConvolution divides by 2, so its modulus must be odd, not ${modulus}`);
  const result = convolve(padded(a, b, modulus), sumsAndDifferences, sumsAndDifferences, modulus);
  // Transforming twice multiplies every value by the length.
  const scale = modular(modulus).inv(result.length || 1);
  for (let i = 0; i < result.length; i++) result[i] = times(result[i], scale, modulus);
  return toInt32List(result);
}

/** As `xorConvolution`, for `(i | j) === k` and any modulus from 1 to 2³¹ − 1. O(n log n). */
export function orConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "orConvolution");
  return toInt32List(convolve(padded(a, b, modulus), addToSupersets, takeFromSupersets, modulus));
}

/** As `xorConvolution`, for `(i & j) === k` and any modulus from 1 to 2³¹ − 1. O(n log n). */
export function andConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "andConvolution");
  // Reversing an array flips every bit of its indices, which turns AND into OR.
  const flipped = padded(a, b, modulus).map((values) => values.reverse());
  return toInt32List(convolve(flipped, addToSupersets, takeFromSupersets, modulus).reverse());
}
