import { gcd } from "./gcd";
import { Digit, multiply, storeModulus } from "./montgomery";
import { ascending } from "../arrays/order";
import { isPrime, toUint64 } from "./primes";

const enum Rho {
  /** Differences are multiplied together, so that one gcd serves this many steps. */
  Batch = 1024,
  /** Factors below this are found by trial. */
  Trial = 100,
}

/** Where each number's digits lie, lowest first, in the one array that the search works on. */
const enum At {
  /** n, the number to split. */
  Modulus = 0,
  /** The current term of the sequence x → x² + shift. */
  Walker = 3,
  /** An earlier term. Once the two are equal modulo a factor of n, that factor divides their gap. */
  Anchor = 6,
  Gap = 9,
  /** The product of this batch's gaps. */
  Product = 12,
  /** The walker as it was before this batch. */
  Saved = 15,
  End = 18,
}

/** Moves the walker on, and multiplies the product by each of its gaps from the anchor. */
function walk(d: Float64Array, steps: number, inverse: number, shift: number): void {
  for (; steps > 0; steps--) {
    multiply(d, At.Walker, At.Walker, inverse, shift);
    for (let i = 0; i < 3; i++) d[At.Gap + i] = d[At.Walker + i] - d[At.Anchor + i];
    multiply(d, At.Product, At.Gap, inverse, 0);
  }
}

/** Pollard's rho, with Brent's cycle search: a divisor of an odd n above 1, perhaps n itself. */
function findDivisor(n: bigint, shift: number): bigint {
  const d = new Float64Array(At.End);
  const inverse = storeModulus(d, n);
  const divisorAfter = (steps: number): bigint => {
    d.fill(0, At.Product, At.Saved)[At.Product] = 1;
    walk(d, steps, inverse, shift);
    return gcd(
      (BigInt(d[At.Product + 2]) << 46n) + BigInt(d[At.Product + 1] * Digit.Base + d[At.Product]),
      n,
    );
  };
  d[At.Walker] = 2;
  for (let length = 16; ; length *= 2) {
    d.copyWithin(At.Anchor, At.Walker, At.Anchor);
    for (let done = 0; done < length; done += Rho.Batch) {
      d.copyWithin(At.Saved, At.Walker, At.Anchor);
      let divisor = divisorAfter(Math.min(length, Rho.Batch));
      if (divisor === 1n) continue;
      if (divisor < n) return divisor;
      // The product took in every factor of n, so the batch is repeated with a gcd at each step.
      d.copyWithin(At.Walker, At.Saved, At.End);
      do divisor = divisorAfter(1);
      while (divisor === 1n);
      return divisor;
    }
  }
}

function split(n: bigint): bigint[] {
  if (n === 1n) return [];
  if (isPrime(n)) return [n];
  let divisor = n;
  for (let shift = 1; divisor === n; shift++) divisor = findDivisor(n, shift);
  return [...split(divisor), ...split(n / divisor)];
}

/** The prime factors of n, in [1, 2⁶⁴), rising and with repeats. Expected O(n^¼). */
export function factorize(n: number): number[];
export function factorize(n: bigint): bigint[];
export function factorize(value: number | bigint): (number | bigint)[] {
  let n = toUint64(value, 1n, "first divide out the primes of a Sieve");
  const primes: bigint[] = [];
  for (let divisor = 2n; divisor < Rho.Trial && divisor <= n; divisor += divisor === 2n ? 1n : 2n) {
    for (; n % divisor === 0n; n /= divisor) primes.push(divisor);
  }
  primes.push(...split(n).sort(ascending));
  return typeof value === "number" ? primes.map(Number) : primes;
}
