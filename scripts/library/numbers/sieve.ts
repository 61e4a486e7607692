import { checkArguments, checkInteger } from "../checks";
import { divisorsFrom } from "./divisors";

/** The primes up to a limit, and the factors of every number up to it. */
export class Sieve {
  /** Every prime up to the limit, rising. */
  readonly primes: number[] = [];
  /** At [n >> 1], for an odd n: its least prime factor, or 0 if it is a prime. */
  private readonly factors: Uint16Array;

  /** For a limit below 2³¹. Its table takes a byte for each number. O(n log log n). */
  constructor(private readonly limit: number) {
    checkArguments(arguments.length, 1, "Sieve");
    checkInteger(limit, "the limit", 0, 0x7fffffff, "use isPrime and factorize");
    const factors = (this.factors = new Uint16Array(Math.ceil(limit / 2)));
    if (limit >= 2) this.primes.push(2);
    for (let half = 1; half < factors.length; half++) {
      if (factors[half] !== 0) continue;
      const prime = 2 * half + 1;
      this.primes.push(prime);
      if (prime > limit / prime) continue;
      for (let at = (prime * prime) >> 1; at < factors.length; at += prime)
        if (factors[at] === 0) factors[at] = prime;
    }
  }

  /** Whether n, in [0, limit], is a prime. O(1). */
  isPrime(n: number): boolean {
    checkInteger(n, "n", 0, this.limit);
    return n >= 2 && this.smallestFactor(n) === n;
  }

  /** The least prime that divides n, in [2, limit]. O(1). */
  smallestFactor(n: number): number {
    checkInteger(n, "n", 2, this.limit);
    return n & 1 ? this.factors[n >> 1] || n : 2;
  }

  /** The prime factors of n, in [1, limit], rising and with repeats. O(log n). */
  factorize(n: number): number[] {
    checkInteger(n, "n", 1, this.limit);
    const primes: number[] = [];
    for (; n > 1; n /= primes[primes.length - 1]) primes.push(this.smallestFactor(n));
    return primes;
  }

  /** The divisors of n, in [1, limit], rising. O(d log n), for d divisors. */
  divisors(n: number): number[] {
    return divisorsFrom(this.factorize(n), 1);
  }
}
