import { toSortedArray } from "../arrays/order";
import { checkArguments } from "../checks";
import { SortedKeys } from "./sorted-keys";
import { SortedList } from "./sorted-list";
import { readStart, type Start } from "./start";

/** Distinct keys in order, with rank and k-th. Keys that `compare` ties count as one. */
export class SortedSet<K = number> extends SortedKeys<K> {
  /** Keys other than numbers, BigInts, strings and arrays of them need `compare`. O(n log n). */
  constructor(...start: Start<K>) {
    const [keys, compare] = readStart(start, "SortedSet");
    const sorted = toSortedArray(keys, compare);
    super(
      new SortedList(
        compare,
        sorted.filter((key, i) => i === 0 || compare(sorted[i - 1], key) < 0),
      ),
    );
  }

  /** Adds the key, and says whether it was new. O(log n). */
  add(key: K): boolean {
    checkArguments(arguments.length, 1, "add");
    if (this.list.find(key)) return false;
    this.list.insert(key);
    return true;
  }

  /** The keys in order, as they are when the loop starts. O(n). */
  [Symbol.iterator](): Iterator<K> {
    return this.keys()[Symbol.iterator]();
  }
}
