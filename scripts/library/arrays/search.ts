import { checkArguments, checkArray, checkSafe } from "../checks";
import { ascending, checkOrder, checkOrdered, type Compare } from "./order";

function bound<T>(sorted: ArrayLike<T>, value: T, compare: Compare<T>, isAfter: boolean): number {
  checkArray(sorted);
  checkOrdered(value, compare);
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    const order = checkOrder(compare(sorted[middle], value));
    // NaN, as from Infinity - Infinity, is a tie.
    if (isAfter ? !(order > 0) : order < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The first index of a sorted array whose item is ≥ `value`, or its length. O(log n). */
export function lowerBound<T>(
  sorted: ArrayLike<T>,
  value: T,
  compare: Compare<T> = ascending,
): number {
  return bound(sorted, value, compare, false);
}

/** The first index of a sorted array whose item is > `value`, or its length. O(log n). */
export function upperBound<T>(
  sorted: ArrayLike<T>,
  value: T,
  compare: Compare<T> = ascending,
): number {
  return bound(sorted, value, compare, true);
}

/**
 * The first integer in [from, to) for which `holds` is true, or `to`. Once it is true, it must stay
 * true. As numbers, both ends must be below 2⁵³ in size. O(log(to − from)) calls.
 */
export function binarySearch(from: number, to: number, holds: (x: number) => boolean): number;
export function binarySearch(from: bigint, to: bigint, holds: (x: bigint) => boolean): bigint;
export function binarySearch(
  from: number | bigint,
  to: number | bigint,
  holds: (x: never) => boolean,
): number | bigint {
  checkArguments(arguments.length, 3, "binarySearch");
  if (from > to) throw new RangeError(`the range [${from}, ${to}) runs backwards`);
  if (typeof from === "number" && typeof to === "number")
    return searchNumbers(from, to, holds as (x: number) => boolean);
  let [low, high] = [BigInt(from), BigInt(to)];
  while (low < high) {
    const middle = (low + high) >> 1n;
    if (holds(middle as never)) high = middle;
    else low = middle + 1n;
  }
  return low;
}

function searchNumbers(low: number, high: number, holds: (x: number) => boolean): number {
  checkSafe(low, "the start", "pass BigInts");
  checkSafe(high, "the end", "pass BigInts");
  while (low < high) {
    // Halving each end first keeps the sum exact.
    const middle = Math.max(low, Math.floor(low / 2) + Math.floor(high / 2));
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
