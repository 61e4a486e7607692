import { ascending, type Compare, descending } from "./order";
import { checkAlone, checkArray, checkNumber } from "../checks";
import { float64s } from "../memory";

type Numbers = { [index: number]: number; length: number };

/**
 * Sorts numbers in place, from the least up by default, and returns them. `Array#sort` would compare
 * them as text, and is several times slower with a comparison. O(n log n).
 */
export function sortNumbers<T extends Numbers>(values: T, compare: Compare<number>): T;
// As a callback, a function is typed by its last form.
export function sortNumbers<T extends Numbers>(values: T): T;
export function sortNumbers<T extends Numbers>(values: T, ...extra: unknown[]): T {
  const compare = typeof extra[0] === "function" ? (extra.shift() as Compare<number>) : ascending;
  checkAlone(extra, "sortNumbers", "only a compare function may follow");
  checkArray(values);
  const copy = float64s(values.length);
  for (let i = 0; i < copy.length; i++) copy[i] = checkNumber(values[i]);
  if (compare === ascending) copy.sort();
  else if (compare === descending) copy.sort().reverse();
  else copy.sort(compare);
  for (let i = 0; i < copy.length; i++) values[i] = copy[i];
  return values;
}
