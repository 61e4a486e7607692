/** Negative if `a` comes first, positive if `b` does, and 0 if they tie, as for `Array#sort`. */
export type Compare<T> = (a: T, b: T) => number;

/** Numbers, BigInts and strings from the least up. It is the default order everywhere. O(1). */
export function ascending<T>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Numbers, BigInts and strings from the greatest down. O(1). */
export function descending<T>(a: T, b: T): number {
  return a > b ? -1 : a < b ? 1 : 0;
}

/** `<` would compare arrays and objects as text, and NaN ties with everything. */
export function checkOrdered<T>(item: T, compare: Compare<T>): void {
  const isOrdered =
    typeof item === "number" ? item === item : typeof item === "string" || typeof item === "bigint";
  if (!isOrdered && (compare === ascending || compare === descending)) {
    throw new TypeError(`${String(item)} has no natural order: pass a compare function`);
  }
}

/** Typed arrays sort several times as fast as arrays do, so numbers go through one. */
function sortIntoArray(numbers: Int32Array | Float64Array): number[] {
  numbers.sort();
  const array: number[] = [];
  for (let i = 0; i < numbers.length; i++) array.push(numbers[i]);
  return array;
}

export function toSortedArray<T>(items: Iterable<T>, compare: Compare<T>): T[] {
  if (compare === ascending && items instanceof Int32Array)
    return sortIntoArray(items.slice()) as T[];
  const array = Array.from(items);
  for (const item of array) checkOrdered(item, compare);
  const isNumeric = compare === ascending && array.every((item) => typeof item === "number");
  return isNumeric
    ? (sortIntoArray(new Float64Array(array as number[])) as T[])
    : array.sort(compare);
}
