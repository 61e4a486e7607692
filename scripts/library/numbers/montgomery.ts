// Products modulo an odd n below 2⁶⁴, without BigInts. The numbers lie in one array, which starts with n.

import { highWord, lowWord } from "../int64/words";

/** BigInts are slow, so a number is three digits of 23 bits, whose products a double holds. */
export const enum Digit {
  Base = 1 << 23,
  Mask = Base - 1,
}

/** Writes the three digits of a number in [0, 2⁶⁴), lowest first. */
export function storeDigits(d: Float64Array, at: number, value: bigint): void {
  const high = highWord(value);
  const low = lowWord(value);
  d[at] = low & Digit.Mask;
  d[at + 1] = ((low >>> 23) | (high << 9)) & Digit.Mask;
  d[at + 2] = high >>> 14;
}

/** Writes n at the start of the array, and returns the `inverse` that `multiply` needs. */
export function storeModulus(d: Float64Array, n: bigint): number {
  storeDigits(d, 0, n);
  // Newton's method finds 1/n modulo the base. An odd n is its own inverse in the low 3 bits, and
  // each round doubles the bits that are right.
  let inverse = d[0];
  for (let round = 0; round < 3; round++)
    inverse = Math.imul(inverse, 2 - Math.imul(inverse, d[0]));
  return -inverse & Digit.Mask;
}

/**
 * Montgomery's product: the number at `a` becomes a·b / 2⁶⁹ modulo n, plus `shift`. It adds the
 * multiple of n that clears each low digit in turn. The result is under 2n in size, which is all
 * that the next product needs. `inverse` is −1/n modulo the base.
 */
export function multiply(
  d: Float64Array,
  a: number,
  b: number,
  inverse: number,
  shift: number,
): void {
  const down = 1 / Digit.Base;
  const a0 = d[a];
  const a1 = d[a + 1];
  const a2 = d[a + 2];
  const c0 = a0 * d[b];
  const q0 = Math.imul(c0, inverse) & Digit.Mask;
  const c1 = a0 * d[b + 1] + a1 * d[b] + q0 * d[1] + (c0 + q0 * d[0]) * down;
  const q1 = Math.imul(c1, inverse) & Digit.Mask;
  const c2 =
    a0 * d[b + 2] + a1 * d[b + 1] + a2 * d[b] + q0 * d[2] + q1 * d[1] + (c1 + q1 * d[0]) * down;
  const q2 = Math.imul(c2, inverse) & Digit.Mask;
  const c3 =
    a1 * d[b + 2] + a2 * d[b + 1] + shift + q1 * d[2] + q2 * d[1] + (c2 + q2 * d[0]) * down;
  const carry3 = Math.floor(c3 * down);
  const c4 = a2 * d[b + 2] + q2 * d[2] + carry3;
  const carry4 = Math.floor(c4 * down);
  d[a] = c3 - carry3 * Digit.Base;
  d[a + 1] = c4 - carry4 * Digit.Base;
  d[a + 2] = carry4;
}
