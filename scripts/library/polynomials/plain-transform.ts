// The number-theoretic transform in plain JavaScript, for a prime between 2²⁹ and 10⁹.
//
// A block of values is a polynomial modulo x^(2·half) − root². Splitting it replaces its halves by its
// remainders by x^half − root and by x^half + root. After the last level, each value is the
// polynomial's value at a root of unity. Block k of any level has the root `roots[k]`, and its halves
// are blocks 2k and 2k + 1 of the next. Two levels are done in each pass.

import { modular } from "../numbers/modular";
import { lifted, times } from "../numbers/residues";

/** Adding this to a double of up to 2⁵¹ rounds it to an integer, and leaves its low 32 bits as they are. */
const enum Rounder {
  Value = 6755399441055744,
}

/** Any 32-bit x times a root, as a number within about half the prime of 0. `ratio` is root ÷ prime. */
function near(x: number, root: number, ratio: number, prime: number): number {
  return (Math.imul(x, root) - Math.imul((x * ratio + Rounder.Value) | 0, prime)) | 0;
}

/** Moves x one prime towards 0. */
function shrunk(x: number, prime: number): number {
  return (x - prime + ((x >> 31) & (prime << 1))) | 0;
}

/** Values stay within about two primes of 0: one from `shrunk`, and half of one from each product. */
function splitTwice(values: Int32Array, quarter: number, roots: Int32Array, prime: number): void {
  const unit = 1 / prime;
  for (let block = 0, at = 0; at < values.length; block++, at += 3 * quarter) {
    const root = roots[block];
    const left = roots[2 * block];
    const right = roots[2 * block + 1];
    for (const end = at + quarter; at < end; at++) {
      const a = shrunk(values[at], prime);
      const b = shrunk(values[at + quarter], prime);
      const c = near(values[at + 2 * quarter], root, root * unit, prime);
      const d = near(values[at + 3 * quarter], root, root * unit, prime);
      const sum = near((b + d) | 0, left, left * unit, prime);
      const difference = near((b - d) | 0, right, right * unit, prime);
      values[at] = a + c + sum;
      values[at + quarter] = a + c - sum;
      values[at + 2 * quarter] = a - c + difference;
      values[at + 3 * quarter] = a - c - difference;
    }
  }
}

/** The steps of `splitTwice`, transposed. Values stay within about half a prime of 0. */
function mergeTwice(values: Int32Array, quarter: number, roots: Int32Array, prime: number): void {
  const unit = 1 / prime;
  for (let block = 0, at = 0; at < values.length; block++, at += 3 * quarter) {
    const root = roots[block];
    const left = roots[2 * block];
    const right = roots[2 * block + 1];
    for (const end = at + quarter; at < end; at++) {
      const a = values[at];
      const b = values[at + quarter];
      const c = values[at + 2 * quarter];
      const d = values[at + 3 * quarter];
      const first = near((a - b) | 0, left, left * unit, prime);
      const second = near((c - d) | 0, right, right * unit, prime);
      values[at] = near((a + b + c + d) | 0, 1, unit, prime);
      values[at + quarter] = near((first + second) | 0, 1, unit, prime);
      values[at + 2 * quarter] = near((a + b - c - d) | 0, root, root * unit, prime);
      values[at + 3 * quarter] = near((first - second) | 0, root, root * unit, prime);
    }
  }
}

/** The top level, whose root is 1, where the count of levels is odd. It is the same both ways. */
function splitTop(values: Int32Array, prime: number): void {
  const half = values.length >> 1;
  for (let at = 0; at < half; at++) {
    const low = shrunk(values[at], prime);
    const high = near(values[at + half], 1, 1 / prime, prime);
    values[at] = low + high;
    values[at + half] = low - high;
  }
}

function hasOddLevels(size: number): boolean {
  return (size & 0x55555555) === 0;
}

export class PlainTransform {
  private roots = Int32Array.of(1);
  private readonly unities: number[] = [];

  /** `generator` has no square root modulo the prime. */
  constructor(
    readonly prime: number,
    private readonly generator: number,
  ) {}

  /** A root of unity, for an order that is a power of two. */
  unity(order: number): number {
    const { prime, generator, unities } = this;
    return (unities[Math.clz32(order)] ??= modular(prime).pow(generator, (prime - 1) / order));
  }

  /** The transform of values in [0, 2³¹), filled up with zeros to a size that is a power of two. */
  forward(values: Int32Array, size: number): Int32Array {
    const { prime } = this;
    const roots = this.rootsFor(size);
    const result = new Int32Array(size);
    for (let i = 0; i < values.length; i++) result[i] = values[i] - prime;
    if (hasOddLevels(size)) splitTop(result, prime);
    for (let quarter = size >> (hasOddLevels(size) ? 3 : 2); quarter > 0; quarter >>= 2)
      splitTwice(result, quarter, roots, prime);
    scale(result, 1, prime);
    return result;
  }

  /** The polynomial whose transform is the product of two. */
  fromProduct(x: Int32Array, y: Int32Array): Int32Array {
    const { prime } = this;
    const size = x.length;
    const roots = this.rootsFor(size);
    const result = new Int32Array(size);
    for (let i = 0; i < size; i++) result[i] = near(x[i], y[i], y[i] / prime, prime);
    for (let quarter = 1; 4 * quarter <= size; quarter *= 4)
      mergeTwice(result, quarter, roots, prime);
    if (hasOddLevels(size)) splitTop(result, prime);
    // The transposed steps transform a second time, which leaves `size` times value i at −i.
    result.subarray(1).reverse();
    scale(result, prime - (prime - 1) / size, prime);
    return result;
  }

  /** The product of two polynomials, by transforms of this size. */
  multiply(a: Int32Array, b: Int32Array, size: number): Int32Array {
    const x = this.forward(a, size);
    return this.fromProduct(x, a === b ? x : this.forward(b, size));
  }

  private rootsFor(size: number): Int32Array {
    if (size <= 2 * this.roots.length) return this.roots;
    const roots = new Int32Array(size / 2);
    roots.set(this.roots);
    for (let known = this.roots.length; known < roots.length; known *= 2) {
      const step = this.unity(4 * known);
      for (let i = 0; i < known; i++) roots[known + i] = times(roots[i], step, this.prime);
    }
    return (this.roots = roots);
  }
}

/** Multiplies each value by a factor, and leaves it in [0, prime). */
function scale(values: Int32Array, factor: number, prime: number): void {
  const ratio = factor / prime;
  for (let i = 0; i < values.length; i++)
    values[i] = lifted(near(values[i], factor, ratio, prime), prime);
}
