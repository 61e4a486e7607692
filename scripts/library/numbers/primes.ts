// The Baillie-PSW test: Miller and Rabin's test to base 2, and then the extra strong Lucas test. Every
// composite below 2⁶⁴ that passes the first is known, from Feitsma and Galway's list, to fail the second.

import { toBigInt } from "./gcd";
import { bigJacobi } from "./jacobi";
import { multiply, storeDigits, storeModulus } from "./montgomery";

export function toUint64(value: number | bigint, min: bigint, remedy: string): bigint {
  const n = toBigInt(value);
  if (n >= min && n <= 0xffffffffffffffffn) return n;
  const advice = n < min ? "" : `: for a larger one, ${remedy}`;
  throw new RangeError(`n must be from ${min} to 2^64 - 1, not ${n}${advice}`);
}

/** Where each number's digits lie. All but the first two stand for their value times 2⁶⁹, modulo n. */
const enum At {
  Modulus = 0,
  Unit = 3,
  One = 6,
  /** A power of 2, or a term of the Lucas sequence; and the term after it. */
  Term = 9,
  Next = 12,
  Spare = 15,
  /** The Lucas sequence's parameter. */
  P = 18,
  End = 21,
}

const digits = /* @__PURE__ */ new Float64Array(At.End);

/** Writes at `to` the number at `from` plus a small multiple of the one at `other`. */
function addTimes(to: number, from: number, factor: number, other: number): void {
  for (let i = 0; i < 3; i++) digits[to + i] = digits[from + i] + factor * digits[other + i];
}

/** Whether the number at `at` is `factor` times the one at `other`, modulo n. */
function equals(at: number, factor: number, other: number, inverse: number): boolean {
  const d = digits;
  addTimes(At.Spare, at, -factor, other);
  // The product with a plain 1 lies in [0, n], and is a multiple of n only if the difference is.
  multiply(d, At.Spare, At.Unit, inverse, 0);
  const low = d[At.Spare];
  const middle = d[At.Spare + 1];
  const high = d[At.Spare + 2];
  return low + middle + high === 0 || (low === d[0] && middle === d[1] && high === d[2]);
}

function passesMillerRabin(n: bigint, inverse: number): boolean {
  const bits = (n - 1n).toString(2);
  const lastOne = bits.lastIndexOf("1");
  addTimes(At.Term, At.One, 0, At.One);
  for (let i = 0; i <= lastOne; i++) {
    multiply(digits, At.Term, At.Term, inverse, 0);
    addTimes(At.Term, At.Term, bits.charCodeAt(i) & 1, At.Term);
  }
  if (equals(At.Term, 1, At.One, inverse)) return true;
  for (let i = lastOne + 1; i < bits.length; i++) {
    if (equals(At.Term, -1, At.One, inverse)) return true;
    multiply(digits, At.Term, At.Term, inverse, 0);
  }
  return false;
}

/** The sequence is V₀ = 2, V₁ = p, and Vₖ₊₁ = p·Vₖ − Vₖ₋₁, for the least p with (p² − 4 / n) = −1. */
function passesLucas(n: bigint, one: bigint, inverse: number): boolean {
  let p = 3;
  for (let symbol; (symbol = bigJacobi(p * p - 4, n)) >= 0; p++)
    if (symbol === 0) return n === BigInt(p + 2);
  storeDigits(digits, At.P, (one * BigInt(p)) % n);
  const bits = (n + 1n).toString(2);
  const lastOne = bits.lastIndexOf("1");
  addTimes(At.Term, At.One, 1, At.One);
  addTimes(At.Next, At.P, 0, At.P);
  for (let i = 0; i <= lastOne; i++) {
    // V₂ₖ = Vₖ² − 2, and V₂ₖ₊₁ = Vₖ·Vₖ₊₁ − p.
    const shift = 3 * (bits.charCodeAt(i) & 1);
    multiply(digits, At.Next - shift, At.Term + shift, inverse, 0);
    addTimes(At.Next - shift, At.Next - shift, -1, At.P);
    doubleIndex(At.Term + shift, inverse);
  }
  for (let sign = -1; sign <= 1; sign += 2)
    if (equals(At.Term, 2 * sign, At.One, inverse) && equals(At.Next, sign, At.P, inverse))
      return true;
  for (let i = lastOne + 2; i < bits.length; i++) {
    if (equals(At.Term, 0, At.One, inverse)) return true;
    doubleIndex(At.Term, inverse);
  }
  return false;
}

function doubleIndex(at: number, inverse: number): void {
  multiply(digits, at, at, inverse, 0);
  addTimes(at, at, -2, At.One);
}

const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23];

/** Whether n, in [0, 2⁶⁴), is a prime. The answer is certain. O(log n). */
export function isPrime(value: number | bigint): boolean {
  const n = toUint64(value, 0n, "run Miller and Rabin's test with powMod");
  // This is the product of the small primes.
  const remainder = Number(n % 223092870n) | 0;
  for (const prime of SMALL_PRIMES) if (remainder % prime === 0) return n === BigInt(prime);
  if (n < 29n * 29n) return n > 1n;
  const inverse = storeModulus(digits, n);
  const one = 0x200000000000000000n % n;
  digits[At.Unit] = 1;
  storeDigits(digits, At.One, one);
  return passesMillerRabin(n, inverse) && passesLucas(n, one, inverse);
}
