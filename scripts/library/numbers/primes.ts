import { toBigInt } from "./gcd";

export function toUint64(value: number | bigint, min: bigint): bigint {
  const n = toBigInt(value);
  if (n < min || n >> 64n > 0n) throw new RangeError(`n must be from ${min} to 2^64 - 1, not ${n}`);
  return n;
}

/** Miller and Rabin's test of an odd n: false proves that it is no prime. */
function passes(n: bigint, base: bigint): boolean {
  let [odd, twos] = [n - 1n, 0];
  for (; (odd & 1n) === 0n; odd >>= 1n) twos++;
  let power = 1n;
  for (; odd > 0n; odd >>= 1n, base = (base * base) % n) if (odd & 1n) power = (power * base) % n;
  if (power === 1n) return true;
  for (; twos > 0; twos--, power = (power * power) % n) if (power === n - 1n) return true;
  return false;
}

/** Whether n, in [0, 2⁶⁴), is a prime. The answer is certain. O(log n). */
export function isPrime(value: number | bigint): boolean {
  const n = toUint64(value, 0n);
  const primes = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];
  if (n < 2n) return false;
  for (const prime of primes) if (n % prime === 0n) return n === prime;
  if (n < 41n * 41n) return true;
  // No composite below 3,215,031,751 passes the first four of these, and none below 2⁶⁴ all twelve.
  return primes.slice(0, n < 3215031751n ? 4 : 12).every((base) => passes(n, base));
}
