// Euler's and Möbius's functions. Each is a product with one term for each prime factor.

import { checkAlone, checkInteger } from "../checks";
import { type Float64List, type Int32List, toFloat64List, toInt32List } from "../results";
import { factorize } from "./factorize";
import { toBigInt } from "./gcd";

/** Euler's φ: how many of 1 to n are coprime to n, which is in [1, 2⁶⁴). Expected O(n^¼). */
export function totient(n: number): number;
export function totient(n: bigint): bigint;
// As a callback, a function is typed by its last form, so that one must suit both kinds.
export function totient<T extends number | bigint>(n: T): T extends number ? number : bigint;
export function totient(n: number | bigint, ...extra: unknown[]): number | bigint {
  checkAlone(extra, "totient");
  let count = toBigInt(n);
  for (const prime of new Set(factorize(count))) count -= count / prime;
  return typeof n === "bigint" ? count : Number(count);
}

/**
 * Möbius's μ of n, in [1, 2⁶⁴): 0 if a prime divides n twice, and otherwise −1 to the power of its
 * count of primes. Expected O(n^¼).
 */
export function mobius(n: number): number;
export function mobius(n: bigint): bigint;
export function mobius<T extends number | bigint>(n: T): T extends number ? number : bigint;
export function mobius(n: number | bigint, ...extra: unknown[]): number | bigint {
  checkAlone(extra, "mobius");
  const primes = factorize(toBigInt(n));
  const sign = new Set(primes).size < primes.length ? 0 : (-1) ** primes.length;
  return typeof n === "bigint" ? BigInt(sign) : sign;
}

/** Neither function has this value. */
const UNREACHED = -2;

/**
 * The linear sieve, which reaches each composite once: as its least prime times the rest. A prime p
 * gives the term slope·p − 1 the first time, and slope·p after that. φ has a slope of 1, and μ of 0.
 */
function tabulate<T extends Int32Array | Float64Array>(
  Table: new (length: number) => T,
  limit: number,
  slope: number,
): T {
  checkInteger(limit, "the limit", 0, 0x7ffffffe, "use totient and mobius");
  const table = new Table(limit + 1);
  table.fill(1, 1, 2).fill(UNREACHED, 2);
  const primes: number[] = [];
  for (let rest = 2; rest <= limit; rest++) {
    if (table[rest] === UNREACHED) {
      table[rest] = slope * rest - 1;
      primes.push(rest);
    }
    for (let i = 0, isRepeat = false; !isRepeat && primes[i] * rest <= limit; i++) {
      const prime = primes[i];
      isRepeat = rest % prime === 0;
      table[prime * rest] = Math.imul(table[rest], slope * prime - (isRepeat ? 0 : 1));
    }
  }
  return table;
}

/** At each n from 1 to the limit: `totient(n)`. Item 0 is 0. It has room for their prefix sums. O(limit). */
export function totientTable(limit: number): Float64List;
export function totientTable(limit: number, ...extra: unknown[]): Float64List {
  checkAlone(extra, "totientTable");
  return toFloat64List(tabulate(Float64Array, limit, 1));
}

/** At each n from 1 to the limit: `mobius(n)`. Item 0 is 0. O(limit). */
export function mobiusTable(limit: number): Int32List;
export function mobiusTable(limit: number, ...extra: unknown[]): Int32List {
  checkAlone(extra, "mobiusTable");
  return toInt32List(tabulate(Int32Array, limit, 0));
}
