// Sums over divisors and multiples, their inverses, and the convolutions that they give. Index i stands
// for the number i. Each transform makes prefix sums along the powers of one prime after another.

import { checkArguments, checkArray, exact } from "../checks";
import { lifted, residues, times } from "../numbers/residues";
import { Sieve } from "../numbers/sieve";
import { type Float64List, type Int32List, toFloat64List, toInt32List } from "../results";
import { EXACT_REMEDY, exactCopy, Flow, hasModulus, type Sign } from "./sums";

/** A list that starts with the value for 1 would otherwise give wrong sums without a word. */
function checkItemZero(values: ArrayLike<number>): void {
  if (values.length > 0 && Number(values[0]) !== 0)
    throw new RangeError(
      `index i stands for the number i, so item 0 must be 0, not ${values[0]}: set it to 0, or put a 0 in front`,
    );
}

function primesBelow(length: number): number[] {
  return new Sieve(Math.max(0, length - 1)).primes;
}

/** Changes the values in place. With no modulus, it keeps them exact. */
function transform(
  values: Int32Array | Float64Array,
  primes: number[],
  flow: Flow,
  sign: Sign,
  m?: number,
): void {
  // A sum passes on values that it has already changed, and an inverse those that it has not.
  const step = flow === Flow.Up ? sign : -sign;
  for (let k = 0; k < primes.length; k++) {
    // An inverse takes the primes from the top, so it meets only the sums that were met on the way there.
    const prime = primes[sign > 0 ? k : primes.length - 1 - k];
    const last = ((values.length - 1) / prime) | 0;
    const toScale = flow === Flow.Up ? prime : 1;
    const fromScale = flow === Flow.Up ? 1 : prime;
    for (let i = step > 0 ? 1 : last; i > 0 && i <= last; i += step) {
      const own = values[i * toScale];
      const part = values[i * fromScale];
      values[i * toScale] =
        m === undefined
          ? exact(own + sign * part, EXACT_REMEDY)
          : lifted((own - (sign > 0 ? m - part : part)) | 0, m);
    }
  }
}

function sums(
  values: ArrayLike<number>,
  more: number[],
  name: string,
  flow: Flow,
  sign: Sign,
): Int32List | Float64List {
  const isModular = hasModulus(more, name);
  const copy = isModular ? residues(values, more[0]) : exactCopy(values);
  checkItemZero(values);
  transform(copy, primesBelow(copy.length), flow, sign, isModular ? more[0] : undefined);
  return copy instanceof Int32Array ? toInt32List(copy) : toFloat64List(copy);
}

/**
 * At each index k from 1 on: the sum of values[i] for the i that divide k. Item 0 must be 0, and stays
 * so. The modulus is from 1 to 2³¹ − 1. Without one, the integers' sums must stay below 2⁵³ in size all
 * the way. O(n log log n).
 */
export function divisorSums(values: ArrayLike<number>, modulus: number): Int32List;
// As a callback, a function is typed by its last form.
export function divisorSums(values: ArrayLike<number>): Float64List;
export function divisorSums(values: ArrayLike<number>, ...more: number[]): Int32List | Float64List {
  return sums(values, more, "divisorSums", Flow.Up, 1);
}

/** As `divisorSums`, for the i that k divides. O(n log log n). */
export function multipleSums(values: ArrayLike<number>, modulus: number): Int32List;
export function multipleSums(values: ArrayLike<number>): Float64List;
export function multipleSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "multipleSums", Flow.Down, 1);
}

/** The values whose `divisorSums` these are. O(n log log n). */
export function fromDivisorSums(values: ArrayLike<number>, modulus: number): Int32List;
export function fromDivisorSums(values: ArrayLike<number>): Float64List;
export function fromDivisorSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "fromDivisorSums", Flow.Up, -1);
}

/** The values whose `multipleSums` these are. O(n log log n). */
export function fromMultipleSums(values: ArrayLike<number>, modulus: number): Int32List;
export function fromMultipleSums(values: ArrayLike<number>): Float64List;
export function fromMultipleSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "fromMultipleSums", Flow.Down, -1);
}

function convolve(a: ArrayLike<number>, b: ArrayLike<number>, flow: Flow, m: number): Int32List {
  checkArray(a);
  checkArray(b);
  const length = Math.max(a.length, b.length);
  const primes = primesBelow(length);
  const [x, y] = [a, b].map((values) => {
    const copy = residues(values, m, length);
    checkItemZero(values);
    transform(copy, primes, flow, 1, m);
    return copy;
  });
  for (let i = 0; i < length; i++) x[i] = times(x[i], y[i], m);
  transform(x, primes, flow, -1, m);
  return toInt32List(x);
}

/**
 * At k, the sum of a[i]·b[j] with gcd(i, j) = k, modulo a number from 1 to 2³¹ − 1. Item 0 of each array
 * must be 0. The result is as long as the longer one. O(n log log n).
 */
export function gcdConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "gcdConvolution");
  return convolve(a, b, Flow.Down, modulus);
}

/** As `gcdConvolution`, for lcm(i, j) = k. It leaves out any k past the longer array. O(n log log n). */
export function lcmConvolution(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  modulus: number,
): Int32List {
  checkArguments(arguments.length, 3, "lcmConvolution");
  return convolve(a, b, Flow.Up, modulus);
}
