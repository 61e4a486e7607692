import { checkAlone } from "../checks";
import { factorize } from "./factorize";

/** The divisors of a product of primes, rising. `one` is 1 or 1n, to match the primes. */
export function divisorsFrom<T extends number | bigint>(primes: T[], one: T): T[] {
  let known = [one];
  for (const prime of primes) {
    // The known divisors and their multiples by this prime both rise, so merging keeps the order.
    const merged: T[] = [];
    for (let i = 0, next = 0; i < known.length; i++) {
      const multiple = (known[i] * prime) as T;
      for (; next < known.length && known[next] <= multiple; next++)
        if (known[next] < multiple) merged.push(known[next]);
      merged.push(multiple);
    }
    known = merged;
  }
  return known;
}

/** The divisors of n, in [1, 2⁶⁴), rising. Expected O(n^¼ + d log n), for d divisors. */
export function divisors(n: number): number[];
export function divisors(n: bigint): bigint[];
// As a callback, a function is typed by its last form, so that one must suit both kinds.
export function divisors<T extends number | bigint>(n: T): T[];
export function divisors(n: number | bigint, ...extra: unknown[]): (number | bigint)[] {
  checkAlone(extra, "divisors");
  return typeof n === "bigint" ? divisorsFrom(factorize(n), 1n) : divisorsFrom(factorize(n), 1);
}
