// The one transform under every product of polynomials, for any modulus below 2³¹. A prime of its own
// takes one transform. Any other modulus takes all three, whose product holds the exact result.

import { modular } from "../numbers/modular";
import { addMultiple, lifted, times } from "../numbers/residues";
import { PlainTransform } from "./plain-transform";
import { VectorTransform } from "./vector-transform";

const enum Limit {
  /** The longest transform. Each prime p has a root of unity for it, since it divides p − 1. */
  Size = 1 << 23,
  /** Up to this many values on the shorter side, multiplying every pair is quicker. */
  Direct = 24,
}

export const PRIMES = [998244353, 897581057, 880803841];
const GENERATORS = [3, 3, 26];
const transforms: PlainTransform[] = [];

function transformOf(index: number): PlainTransform {
  const Transform = process.env.JUDGEPACK_WASM === "off" ? PlainTransform : VectorTransform;
  return (transforms[index] ??= new Transform(PRIMES[index], GENERATORS[index]));
}

function transformsFor(modulus: number): PlainTransform[] {
  const index = PRIMES.indexOf(modulus);
  return (index < 0 ? [0, 1, 2] : [index]).map(transformOf);
}

/** A polynomial's values at the roots of unity, for each prime in use. */
export type Spectrum = Int32Array[];

/** The least size of a transform that holds so many values. */
export function sizeFor(length: number): number {
  if (length > Limit.Size)
    throw new RangeError(
      `a convolution holds at most 2^23 values, not ${length}: convolve halves, and add the results`,
    );
  return length <= 1 ? 1 : 1 << (32 - Math.clz32(length - 1));
}

/** The transform of up to `size` remainders. */
export function transform(values: Int32Array, size: number, modulus: number): Spectrum {
  return transformsFor(modulus).map((each) => each.forward(values, size));
}

/**
 * Garner's method. The remainders of each value by the three primes p, q and r become its digits
 * a, b and c, such that the value is a + b·p + c·p·q.
 */
export function toDigits([a, b, c]: Int32Array[]): void {
  const [p, q, r] = PRIMES;
  const overPInQ = modular(q).inv(p);
  const overPInR = modular(r).inv(p);
  const overQInR = modular(r).inv(q);
  // Each prime is over half of any other, so two of it make any difference positive.
  for (let i = 0; i < a.length; i++) {
    b[i] = times(lifted((b[i] + q - a[i]) | 0, q), overPInQ, q);
    const rest = times(lifted((c[i] + r - a[i]) | 0, r), overPInR, r);
    c[i] = times(lifted((rest + r - b[i]) | 0, r), overQInR, r);
  }
}

/** From the remainders by each prime in use, to those by the modulus. */
function joinParts(parts: Int32Array[], modulus: number): Int32Array {
  if (parts.length === 1) return parts[0];
  toDigits(parts);
  const result = new Int32Array(parts[0].length);
  for (let i = 0, weight = 1 % modulus; i < 3; weight = times(PRIMES[i++], weight, modulus))
    addMultiple(result, 0, parts[i], 0, result.length, weight, modulus);
  return result;
}

/** The product of two transformed polynomials. Terms past their size wrap round to the start. */
export function fromProduct(x: Spectrum, y: Spectrum, modulus: number): Int32Array {
  return joinParts(
    transformsFor(modulus).map((each, i) => each.fromProduct(x[i], y[i])),
    modulus,
  );
}

/** The product of two polynomials of remainders. */
export function multiply(a: Int32Array, b: Int32Array, modulus: number): Int32Array {
  if (a.length > b.length) return multiply(b, a, modulus);
  if (a.length === 0) return new Int32Array(0);
  const length = a.length + b.length - 1;
  const size = sizeFor(length);
  if (a.length <= Limit.Direct) {
    const result = new Int32Array(length);
    for (let i = 0; i < a.length; i++) addMultiple(result, i, b, 0, b.length, a[i], modulus);
    return result;
  }
  const parts = transformsFor(modulus).map((each) => each.multiply(a, b, size).subarray(0, length));
  return joinParts(parts, modulus);
}
