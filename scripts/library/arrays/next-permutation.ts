import { checkChangeable } from "../checks";
import { ascending, checkOrder, checkOrdered, type Compare } from "./order";

/**
 * Rearranges the items into the next order, as a dictionary lists them, and returns true. After the
 * last order it sorts them and returns false. Equal items are not told apart. O(n).
 */
export function nextPermutation<T>(
  items: { [index: number]: T; length: number },
  compare: Compare<T> = ascending,
): boolean {
  checkChangeable(items);
  if (items.length > 0) checkOrdered(items[0], compare);
  let pivot = items.length - 2;
  // NaN, as from Infinity - Infinity, is a tie.
  while (pivot >= 0 && !(checkOrder(compare(items[pivot], items[pivot + 1])) < 0)) pivot--;
  if (pivot >= 0) {
    let larger = items.length - 1;
    while (!(checkOrder(compare(items[larger], items[pivot])) > 0)) larger--;
    swap(items, pivot, larger);
  }
  for (let i = Math.max(0, pivot + 1), j = items.length - 1; i < j; i++, j--) swap(items, i, j);
  return pivot >= 0;
}

function swap<T>(items: { [index: number]: T }, i: number, j: number): void {
  const item = items[i];
  items[i] = items[j];
  items[j] = item;
}
