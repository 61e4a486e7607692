import { toSortedArray } from "../arrays/order";
import { checkArguments } from "../checks";
import { SortedKeys } from "./sorted-keys";
import { SortedList } from "./sorted-list";
import { readStart, type Start } from "./start";

/** Keys in order, with repeats, rank and k-th. It also serves as a heap with two ends. */
export class SortedMultiset<K = number> extends SortedKeys<K> {
  /** Keys other than numbers, BigInts, strings and arrays of them need `compare`. O(n log n). */
  constructor(...start: Start<K>) {
    const [keys, compare] = readStart(start, "SortedMultiset");
    super(new SortedList(compare, toSortedArray(keys, compare)));
  }

  /** Adds the key, after any that tie with it. O(log n). */
  add(key: K): void {
    checkArguments(arguments.length, 1, "add");
    this.list.seek(key, true).insert(key);
  }

  /** How many times it holds the key. O(log n). */
  count(key: K): number {
    return this.list.seek(key, true).rank() - this.rank(key);
  }

  /** The keys in order, as they are when the loop starts. O(n). */
  [Symbol.iterator](): Iterator<K> {
    return this.keys()[Symbol.iterator]();
  }
}
