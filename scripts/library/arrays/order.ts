/** Negative if `a` comes first, positive if `b` does, and 0 if they tie, as for `Array#sort`. */
export type Compare<T> = (a: T, b: T) => number;

/**
 * Numbers, BigInts and strings from the least up, and arrays of them item by item. It is the default
 * order everywhere. O(1), or O(their length) for arrays.
 */
export function ascending<T>(a: T, b: T): number {
  if (typeof a === "object" || typeof b === "object") return compareItems(a, b);
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The reverse of `ascending`. O(1), or O(their length) for arrays. */
export function descending<T>(a: T, b: T): number {
  if (typeof a === "object" || typeof b === "object") return compareItems(b, a);
  return a > b ? -1 : a < b ? 1 : 0;
}

function isList(value: unknown): value is ArrayLike<number> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function unordered(item: unknown): never {
  throw new TypeError(`${String(item)} has no natural order: pass a compare function`);
}

/** `<` would compare two arrays as text. */
function compareItems(a: unknown, b: unknown): number {
  if (!isList(a) || !isList(b)) {
    if (!isList(a) && !isList(b)) unordered(typeof a === "object" ? a : b);
    throw new TypeError(`an array and ${String(isList(a) ? b : a)} have no order`);
  }
  for (let i = 0; i < a.length && i < b.length; i++) {
    const x = a[i];
    const y = b[i];
    if (x === y) continue;
    const order = ascending(x, y);
    if (order !== 0) return order;
    // 1 and 1n get this far, and are equal.
    if (typeof x !== "object" && !(x <= y)) throw new TypeError(`${x} and ${y} have no order`);
  }
  return a.length - b.length;
}

function checkItems(item: unknown): void {
  if (!isList(item)) unordered(item);
  for (let i = 0; i < item.length; i++) checkOrdered(item[i], ascending);
}

/** The default order has no place for an object, and NaN ties with everything. */
export function checkOrdered<T>(item: T, compare: Compare<T>): void {
  const isOrdered =
    typeof item === "number" ? item === item : typeof item === "string" || typeof item === "bigint";
  if (!isOrdered && (compare === ascending || compare === descending)) checkItems(item);
}

function checkBigOrder(order: unknown): number {
  if (typeof order === "bigint") return Number(order);
  throw new TypeError(`a comparator must return a number, as a - b does, and not ${String(order)}`);
}

/** Returns what a comparator gave. One in the style of C++ gives a boolean, which is never below 0. */
export function checkOrder(order: number): number {
  return typeof order === "number" ? order : checkBigOrder(order);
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
    : array.sort((a, b) => checkOrder(compare(a, b)));
}
