// Rounded quotients. For integers below 2⁵³ in size, `a / b` is never rounded to an integer unless it
// is one, so `Math.floor` and `Math.ceil` of it are exact.

import { checkArguments, checkInteger, checkSafe } from "../checks";
import { toBigInt } from "./gcd";

/** A BigInt's own division rounds towards 0. */
export function bigFloorDiv(a: bigint, b: bigint): bigint {
  return a < 0n !== b < 0n && a % b !== 0n ? a / b - 1n : a / b;
}

function checkDivisor(b: number | bigint): void {
  if (typeof b === "bigint" ? b === 0n : b === 0) throw new RangeError("the divisor is 0");
}

function ratio(a: number, b: number): number {
  checkSafe(a, "an operand", "pass BigInts");
  checkSafe(b, "an operand", "pass BigInts");
  return a / b;
}

/** a ÷ b rounded down, for integers of any sign. Numbers must be below 2⁵³ in size. O(1) within 64 bits. */
export function floorDiv(a: number, b: number): number;
export function floorDiv(a: bigint, b: bigint): bigint;
export function floorDiv(a: number | bigint, b: number | bigint): number | bigint {
  checkArguments(arguments.length, 2, "floorDiv");
  checkDivisor(b);
  // Adding 0 turns -0 into 0.
  if (typeof a === "number" && typeof b === "number") return Math.floor(ratio(a, b)) + 0;
  return bigFloorDiv(toBigInt(a), toBigInt(b));
}

/** As `floorDiv`, rounded up. O(1) within 64 bits. */
export function ceilDiv(a: number, b: number): number;
export function ceilDiv(a: bigint, b: bigint): bigint;
export function ceilDiv(a: number | bigint, b: number | bigint): number | bigint {
  checkArguments(arguments.length, 2, "ceilDiv");
  checkDivisor(b);
  if (typeof a === "number" && typeof b === "number") return Math.ceil(ratio(a, b)) + 0;
  return -bigFloorDiv(-toBigInt(a), toBigInt(b));
}

/**
 * Visits each block [from, to) of the x in [1, n] that share one quotient ⌊n / x⌋. The blocks rise, so
 * the quotients fall. n is a number in [0, 2⁵³). O(√n).
 */
export function forEachQuotient(
  n: number,
  visit: (quotient: number, from: number, to: number) => void,
): void {
  checkArguments(arguments.length, 2, "forEachQuotient");
  checkInteger(n, "n", 0);
  for (let from = 1, to; from <= n; from = to) {
    const quotient = Math.floor(n / from);
    to = Math.floor(n / quotient) + 1;
    visit(quotient, from, to);
  }
}
