// A convolution over disjoint unions. It is the convolution by OR, with each value multiplied by z to the
// size of its set: two sets are disjoint just when their sizes add up to that of their union.
//
// The arrays are halved by their top bit, depth first. Without the bit, the product is that of the lower
// halves. With it, it is the product of the two sums lower + z·upper, less the first product. So each
// value is a short polynomial in z, and only those on one path of the recursion are in memory at once.

import { checkArguments, checkArray } from "../checks";
import { remainderOf } from "../int64/rough";
import { lifted, residues } from "../numbers/residues";
import { type Int32List, toInt32List } from "../results";
import { paddedSize } from "./bitwise";

/** Writes lower + z·upper at `to`, for `half` pairs of polynomials with so many terms. */
function joinHalves(
  values: Int32Array,
  from: number,
  to: number,
  half: number,
  terms: number,
  m: number,
): void {
  const gap = half * terms;
  for (const end = from + gap; from < end;) {
    let shifted = 0;
    for (let k = 0; k < terms; k++, from++) {
      values[to++] = lifted((values[from] - m + shifted) | 0, m);
      shifted = values[from + gap];
    }
    values[to++] = shifted;
  }
}

/** Each array has the whole problem at its start, and then room for the smaller ones. */
function convolve(
  x: Int32Array,
  y: Int32Array,
  product: Int32Array,
  size: number,
  m: number,
): void {
  /**
   * Convolves the `count` polynomials at `from`, which have so many `terms`. Of each product it writes
   * `kept` terms at `to`, from the power terms − 1 up: no others reach the answer. From `free` on, the
   * arrays are not in use.
   */
  function solve(
    count: number,
    from: number,
    terms: number,
    to: number,
    kept: number,
    free: number,
  ): void {
    if (count === 1) return multiply(from, terms, to, kept);
    const half = count >> 1;
    const upper = to + half * kept;
    const nextFree = free + half * (terms + kept);
    solve(half, from, terms, free, kept + 1, nextFree);
    joinHalves(x, from, free, half, terms, m);
    joinHalves(y, from, free, half, terms, m);
    solve(half, free, terms + 1, upper, kept, nextFree);
    for (let at = to, lower = free; at < upper; lower++) {
      for (let k = 0; k < kept; k++, at++, lower++) {
        product[at] = product[lower];
        product[at + upper - to] = lifted((product[at + upper - to] - product[lower + 1]) | 0, m);
      }
    }
  }

  function multiply(from: number, terms: number, to: number, kept: number): void {
    for (let k = 0; k < kept; k++) {
      let rough = 0;
      let low = 0;
      for (let i = from + k, j = from + terms - 1; i < from + terms; i++, j--) {
        rough += x[i] * y[j];
        low = (low + Math.imul(x[i], y[j])) | 0;
      }
      product[to + k] = remainderOf(rough, low, m);
    }
  }

  if (size > 0) solve(size, 0, 1, 0, 1, size);
}

/**
 * At k, the sum of a[i]·b[j] with `(i | j) === k` and `(i & j) === 0`, modulo a number from 1 to
 * 2³¹ − 1. The result's length is the least power of two that holds both arrays. It takes about 50 bytes
 * for each index. O(n log² n).
 */
export function subsetConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "subsetConvolution");
  checkArray(a);
  checkArray(b);
  const size = paddedSize(Math.max(a.length, b.length));
  // Depth d takes (d + 2) / 2ᵈ⁺¹ of the size, and those fractions add up to 3.
  const [x, y, product] = [a, b, []].map((values) => residues(values, modulus, 4 * size));
  convolve(x, y, product, size, modulus);
  return toInt32List(product.slice(0, size));
}
