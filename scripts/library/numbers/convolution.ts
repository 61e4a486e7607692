import { crt } from "./crt";
import { modular } from "./modular";

const enum Limit {
  /** The longest transform. Each prime p here has a root of unity for it, since it divides p − 1. */
  Length = 1 << 23,
  /** Up to this many values on the shorter side, multiplying every pair is quicker. */
  Direct = 32,
}

/** The root of unity that `split` uses for each block. One table serves every length of block. */
function tabulateRoots(count: number, prime: number, generator: number): Int32Array {
  const { mul, pow } = modular(prime);
  const roots = new Int32Array(count);
  roots[0] = 1;
  for (let known = 1; known < count; known *= 2) {
    const step = pow(generator, (prime - 1) / (4 * known));
    for (let i = 0; i < known; i++) roots[known + i] = mul(roots[i], step);
  }
  return roots;
}

// In `split` and `merge`, values stay in [0, prime), and the prime is below 2³⁰. A product is
// found as in modular.ts, and `(x >> 31) & prime` is the prime for a negative x, or else 0.

/**
 * One level of the number-theoretic transform. Each block of 2·half values is a polynomial modulo
 * x^(2·half) − root². Its halves become its remainders by x^half − root and by x^half + root.
 */
function split(values: Int32Array, half: number, roots: Int32Array, prime: number): void {
  const reciprocal = 1 / prime;
  for (let block = 0, start = 0; start < values.length; block++, start += 2 * half) {
    const root = roots[block];
    const ratio = root * reciprocal;
    for (let at = start; at < start + half; at++) {
      const low = values[at];
      const high = values[at + half];
      let product = (Math.imul(high, root) - Math.imul((high * ratio + 0.5) | 0, prime)) | 0;
      product = (product + ((product >> 31) & prime)) | 0;
      const sum = (low + product - prime) | 0;
      const difference = (low - product) | 0;
      values[at] = sum + ((sum >> 31) & prime);
      values[at + half] = difference + ((difference >> 31) & prime);
    }
  }
}

/** Undoes `split`, given the inverse roots, except that every value comes out doubled. */
function merge(values: Int32Array, half: number, roots: Int32Array, prime: number): void {
  const reciprocal = 1 / prime;
  for (let block = 0, start = 0; start < values.length; block++, start += 2 * half) {
    const root = roots[block];
    const ratio = root * reciprocal;
    for (let at = start; at < start + half; at++) {
      const sum = (values[at] + values[at + half] - prime) | 0;
      const difference = (values[at] - values[at + half] + prime) | 0;
      const product =
        (Math.imul(difference, root) - Math.imul((difference * ratio + 0.5) | 0, prime)) | 0;
      values[at] = sum + ((sum >> 31) & prime);
      values[at + half] = product + ((product >> 31) & prime);
    }
  }
}

function residues(values: ArrayLike<number>, length: number, prime: number): Int32Array {
  const { add } = modular(prime);
  const reduced = new Int32Array(length);
  for (let i = 0; i < values.length; i++) reduced[i] = add(values[i], 0);
  return reduced;
}

function convolve(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  prime: number,
  generator: number,
): Int32Array {
  if (a.length === 0 || b.length === 0) return new Int32Array(0);
  const { add, mul, inv } = modular(prime);
  const length = a.length + b.length - 1;
  if (length > Limit.Length)
    throw new RangeError(
      `a convolution holds at most 2^23 values, not ${length}: convolve halves, and add the results`,
    );
  if (Math.min(a.length, b.length) <= Limit.Direct) {
    const result = new Int32Array(length);
    for (let i = 0; i < a.length; i++)
      for (let j = 0; j < b.length; j++) result[i + j] = add(result[i + j], mul(a[i], b[j]));
    return result;
  }
  const size = 1 << (32 - Math.clz32(length - 1));
  const [x, y] = [residues(a, size, prime), residues(b, size, prime)];
  const roots = tabulateRoots(size / 2, prime, generator);
  for (const values of [x, y])
    for (let half = size >> 1; half > 0; half >>= 1) split(values, half, roots, prime);
  const scale = inv(size);
  for (let i = 0; i < size; i++) x[i] = mul(mul(x[i], y[i]), scale);
  const inverseRoots = tabulateRoots(size / 2, prime, inv(generator));
  for (let half = 1; half < size; half *= 2) merge(x, half, inverseRoots, prime);
  return x.subarray(0, length);
}

/**
 * The product of two polynomials modulo 998244353: at k, the sum of a[i]·b[j] with i + j = k.
 * Values are integers below 2⁵³ in size, and the result holds at most 2²³. O(n log n).
 */
export function convolution(a: ArrayLike<number>, b: ArrayLike<number>): Int32Array {
  return convolve(a, b, 998244353, 3);
}

/**
 * As `convolution`, with no modulus. The largest a[i] times the largest b[j] times the shorter
 * length must be below 2⁸⁶, as it is for any values of 31 bits. O(n log n).
 */
export function exactConvolution(a: ArrayLike<number>, b: ArrayLike<number>): bigint[] {
  const largest = (values: ArrayLike<number>): number =>
    Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (largest(a) * largest(b) * Math.min(a.length, b.length) >= 2 ** 86)
    throw new RangeError(
      "the convolution's values may pass 2^86: convolve the highWord and lowWord of each value apart",
    );
  const primes = [998244353n, 754974721n, 469762049n];
  const parts = [3, 11, 3].map((generator, i) => convolve(a, b, Number(primes[i]), generator));
  // Chinese remainders join the three results. The unit for a prime is 1 modulo that prime, and 0
  // modulo the others, so the value is the sum of each result times its unit.
  const units = primes.map(
    (prime) =>
      (
        crt(
          primes.map((other) => (other === prime ? 1n : 0n)),
          primes,
        ) as bigint[]
      )[0],
  );
  const period = primes[0] * primes[1] * primes[2];
  return Array.from(parts[0], (_, k) => {
    const value = parts.reduce((sum, part, i) => sum + BigInt(part[k]) * units[i], 0n) % period;
    return 2n * value > period ? value - period : value;
  });
}
