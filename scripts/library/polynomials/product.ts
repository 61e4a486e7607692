// The product of many polynomials. They lie end to end in one array, and the product of some neighbours
// is written over them, so the many short products make no arrays.

import { checkArguments, checkArray, checkInteger } from "../checks";
import { remainderOf } from "../int64/rough";
import { checkModulus, lifted, residues, storeResidues, times } from "../numbers/residues";
import { type Int32List, toInt32List } from "../results";
import { fromProduct, multiply, transform } from "./transform";

/** Up to this many terms on the shorter side, multiplying every pair is quicker. */
const SHORT = 32;

/** Writes over the n terms at `a` their product with the k terms at `b`, which it may also reach. */
function multiplyShort(
  cells: Int32Array,
  a: number,
  n: number,
  b: number,
  k: number,
  spare: Int32Array,
  m: number,
): void {
  for (let power = 0; power < n + k - 1; power++) {
    let rough = 0;
    let low = 0;
    for (let i = Math.max(0, power - k + 1), end = Math.min(n, power + 1); i < end; i++) {
      const x = cells[a + i];
      const y = cells[b + power - i];
      rough += x * y;
      low = (low + Math.imul(x, y)) | 0;
    }
    spare[power] = remainderOf(rough, low, m);
  }
  for (let power = 0; power < n + k - 1; power++) cells[a + power] = spare[power];
}

/** Writes a × b into `cells`, at `to`. */
function multiplyLong(
  a: Int32Array,
  b: Int32Array,
  cells: Int32Array,
  to: number,
  m: number,
): void {
  const degree = a.length + b.length - 2;
  if (degree & (degree - 1)) return cells.set(multiply(a, b, m), to);
  // Only the top term would need a transform of twice the size. Here it wraps round to the constant.
  const top = times(a[a.length - 1], b[b.length - 1], m);
  cells.set(fromProduct(transform(a, degree, m), transform(b, degree, m), m), to);
  cells[to] = lifted(cells[to] - top, m);
  cells[to + degree] = top;
}

/** Polynomial i is in [starts[i], starts[i + 1]), and none is empty. */
function multiplyAll(cells: Int32Array, starts: Int32Array, m: number): void {
  const spare = new Int32Array(cells.length);
  /** Leaves the product of the polynomials in [from, to) where the first was, and returns its length. */
  function join(from: number, to: number): number {
    const a = starts[from];
    if (to - from === 1) return starts[to] - a;
    // The two sides get about as many terms, so a long polynomial takes part in few products.
    let cut = from + 1;
    while (cut + 1 < to && starts[cut] + starts[cut + 1] < a + starts[to]) cut++;
    const b = starts[cut];
    const n = join(from, cut);
    const k = join(cut, to);
    if (Math.min(n, k) <= SHORT) multiplyShort(cells, a, n, b, k, spare, m);
    else multiplyLong(cells.subarray(a, a + n), cells.subarray(b, b + k), cells, a, m);
    return n + k - 1;
  }
  join(0, starts.length - 1);
}

/**
 * The product of any number of polynomials, modulo a number from 1 to 2³¹ − 1. It is [1] for none, and
 * empty if one of them is. It holds at most 2²³ terms. O(n log n log k), for n terms in k polynomials.
 */
export function polynomialProduct(
  polynomials: ArrayLike<ArrayLike<number>>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 2, "polynomialProduct");
  checkArray(polynomials);
  checkModulus(modulus);
  const count = polynomials.length;
  if (count === 0) return toInt32List(residues([1], modulus));
  const starts = new Int32Array(count + 1);
  let total = 0;
  let isZero = false;
  for (let i = 0; i < count; i++) {
    checkArray(polynomials[i]);
    starts[i + 1] = total += polynomials[i].length;
    isZero ||= polynomials[i].length === 0;
  }
  const length = isZero ? 0 : total - count + 1;
  checkInteger(length, "the product's count of terms", 0, 2 ** 23);
  const cells = new Int32Array(total);
  for (let i = 0; i < count; i++)
    storeResidues(polynomials[i], polynomials[i].length, cells, starts[i], modulus);
  if (!isZero) multiplyAll(cells, starts, modulus);
  return toInt32List(cells.slice(0, length));
}
