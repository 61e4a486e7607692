import { checkInteger, checkSafe } from "../checks";
import { remainderOf } from "./rough";

/** a × b modulo m, for a and b in [0, m). b is cut in two, to keep each sum below 2⁸⁰. */
function mulNumbers(a: number, b: number, m: number): number {
  const high = Math.floor(b / 0x4000000);
  const low = b - high * 0x4000000;
  const part = remainderOf(a * high, Math.imul(a, high), m);
  return remainderOf(part * 0x4000000 + a * low, (part << 26) + Math.imul(a, low), m);
}

function reduceNumber(a: number, m: number): number {
  checkSafe(a, "an operand", "pass BigInts, the modulus too");
  if (a > 0 && a < m) return a;
  const remainder = a % m;
  return remainder < 0 ? remainder + m : remainder + 0;
}

function reduceBigInt(a: bigint, m: bigint): bigint {
  if (m <= 0n) throw new RangeError(`a modulus must be positive, not ${m}`);
  const remainder = a % m;
  return remainder < 0n ? remainder + m : remainder;
}

/**
 * a × b modulo m, in [0, m). Numbers must be below 2⁵³ in size, and BigInts may have any. For a
 * modulus below 2³¹, `modular` is quicker. O(1) within 64 bits.
 */
export function mulMod(a: number, b: number, m: number): number;
export function mulMod(a: bigint, b: bigint, m: bigint): bigint;
export function mulMod(
  a: number | bigint,
  b: number | bigint,
  m: number | bigint,
): number | bigint {
  if (typeof m === "bigint") return reduceBigInt((a as bigint) * (b as bigint), m);
  checkInteger(m, "a modulus", 1, undefined, "pass BigInts");
  return mulNumbers(reduceNumber(a as number, m), reduceNumber(b as number, m), m);
}

/** The digits of an exponent, from the top. */
export function exponentDigits(exponent: number | bigint, radix: number): string {
  if (exponent < 0) throw new RangeError(`an exponent must not be negative, and ${exponent} is`);
  if (typeof exponent !== "bigint") checkSafe(exponent, "an exponent", "pass it as a BigInt");
  return BigInt(exponent).toString(radix);
}

/** a to a power that is not negative, modulo m. `a` and `m` are as for `mulMod`. O(log exponent). */
export function powMod(a: number, exponent: number | bigint, m: number): number;
export function powMod(a: bigint, exponent: number | bigint, m: bigint): bigint;
export function powMod(
  a: number | bigint,
  exponent: number | bigint,
  m: number | bigint,
): number | bigint {
  const bits = exponentDigits(exponent, 2);
  if (typeof m === "bigint") return bigPower(reduceBigInt(a as bigint, m), bits, m);
  const base = mulMod(a as number, 1, m);
  let power = 1 % m;
  for (let i = 0; i < bits.length; i++) {
    power = mulNumbers(power, power, m);
    if (bits[i] === "1") power = mulNumbers(power, base, m);
  }
  return power;
}

function bigPower(base: bigint, bits: string, m: bigint): bigint {
  let power = 1n;
  for (let i = 0; i < bits.length; i++)
    power = (bits[i] === "1" ? power * power * base : power * power) % m;
  return power;
}
