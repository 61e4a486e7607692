// An integer too large for a double can still be known exactly, from two cheap views of it. `rough`
// is the same sum of products worked out in doubles, which must be within 2³⁰ of the truth. `low`
// is its low 32 bits, worked out with `Math.imul` and `| 0`.

import { fromWords } from "./words";

/** -1, 0 or 1. Where the rough value is too small to be trusted, the low bits are the whole integer. */
export function signOf(rough: number, low: number): number {
  if (Math.abs(rough) >= 0x40000000) return rough > 0 ? 1 : -1;
  return Math.sign(low | 0);
}

/** The integer less its rough value. */
export function roundingError(rough: number, low: number): number {
  return (low - (rough | 0)) | 0;
}

export function toExactBigInt(rough: number, low: number): bigint {
  return fromWords(Math.round((rough - (low >>> 0)) / 4294967296), low >>> 0);
}

/** The remainder by a modulus below 2⁵³. The quotient must be below 2⁵³ too. */
export function remainderOf(rough: number, low: number, modulus: number): number {
  // With the nearest quotient, what is left is about half the modulus at most, so it fits a double.
  const quotient = Math.floor(rough / modulus + 0.5);
  const left = rough - quotient * modulus;
  const remainder = left + roundingError(left, low - Math.imul(quotient, modulus));
  return remainder < 0 ? remainder + modulus : remainder;
}
