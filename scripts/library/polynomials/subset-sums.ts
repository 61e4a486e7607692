// Sums over subsets and supersets, and their inverses: the zeta and Möbius transforms. An index stands
// for the set of its bits.

import { checkArray, exact } from "../checks";
import { residues } from "../numbers/residues";
import { type Float64List, type Int32List, toFloat64List, toInt32List } from "../results";
import { addToSupersets, paddedSize, takeFromSupersets, transform } from "./bitwise";
import { EXACT_REMEDY, exactCopy, Flow, hasModulus, type Sign } from "./sums";

function exactSums(values: Float64Array, flow: Flow, sign: Sign): Float64Array {
  const size = paddedSize(values.length);
  for (let step = 1; step < size; step *= 2) {
    // An inverse takes the bits from the top, so it meets only the sums that were met on the way there.
    const bit = sign > 0 ? step : (size / step) >> 1;
    const flip = flow === Flow.Up ? 0 : bit;
    for (let superset = bit; superset < values.length; superset = (superset + 1) | bit) {
      const to = superset ^ flip;
      values[to] = exact(values[to] + sign * values[to ^ bit], EXACT_REMEDY);
    }
  }
  return values;
}

function modularSums(values: ArrayLike<number>, flow: Flow, sign: Sign, m: number): Int32Array {
  checkArray(values);
  const padded = residues(values, m, paddedSize(values.length));
  // Reversing an array flips every bit of its indices, which turns subsets into supersets.
  if (flow === Flow.Down) padded.reverse();
  transform(padded, 0, padded.length, sign > 0 ? addToSupersets : takeFromSupersets, m);
  if (flow === Flow.Down) padded.reverse();
  return padded.subarray(0, values.length);
}

function sums(
  values: ArrayLike<number>,
  more: number[],
  name: string,
  flow: Flow,
  sign: Sign,
): Int32List | Float64List {
  return hasModulus(more, name)
    ? toInt32List(modularSums(values, flow, sign, more[0]))
    : toFloat64List(exactSums(exactCopy(values), flow, sign));
}

/**
 * At each index k of the integers: the sum of values[i] with `(i & k) === i`. The modulus is from 1 to
 * 2³¹ − 1. Without one, sums must stay below 2⁵³ in size all the way. O(n log n).
 */
export function subsetSums(values: ArrayLike<number>, modulus: number): Int32List;
// As a callback, a function is typed by its last form.
export function subsetSums(values: ArrayLike<number>): Float64List;
export function subsetSums(values: ArrayLike<number>, ...more: number[]): Int32List | Float64List {
  return sums(values, more, "subsetSums", Flow.Up, 1);
}

/** As `subsetSums`, for `(i & k) === k`. O(n log n). */
export function supersetSums(values: ArrayLike<number>, modulus: number): Int32List;
export function supersetSums(values: ArrayLike<number>): Float64List;
export function supersetSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "supersetSums", Flow.Down, 1);
}

/** The values whose `subsetSums` these are. O(n log n). */
export function fromSubsetSums(values: ArrayLike<number>, modulus: number): Int32List;
export function fromSubsetSums(values: ArrayLike<number>): Float64List;
export function fromSubsetSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "fromSubsetSums", Flow.Up, -1);
}

/** The values whose `supersetSums` these are. O(n log n). */
export function fromSupersetSums(values: ArrayLike<number>, modulus: number): Int32List;
export function fromSupersetSums(values: ArrayLike<number>): Float64List;
export function fromSupersetSums(
  values: ArrayLike<number>,
  ...more: number[]
): Int32List | Float64List {
  return sums(values, more, "fromSupersetSums", Flow.Down, -1);
}
