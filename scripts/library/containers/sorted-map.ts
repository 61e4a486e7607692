import { checkArguments } from "../checks";
import { SortedKeys } from "./sorted-keys";
import { SortedList } from "./sorted-list";
import { readStart, type Start } from "./start";

/** A map whose keys are in order. The searches that it shares with `SortedSet` give keys. */
export class SortedMap<K = number, V = number> extends SortedKeys<K, V> {
  /** Keys other than numbers, BigInts, strings and arrays of them need `compare`. O(n) calls of `set`. */
  constructor(...start: Start<readonly [K, V], K>) {
    const [entries, compare] = readStart(start, "SortedMap");
    super(new SortedList<K, V>(compare, [], []));
    for (const [key, value] of entries) this.set(key, value);
  }

  /** The key's value, if it has one. O(log n). */
  get(key: K): V | undefined {
    checkArguments(arguments.length, 1, "get", "for a default, use ??");
    return this.list.find(key) ? this.list.value() : undefined;
  }

  /** Gives the key a value, in place of any that it had. O(log n). */
  set(key: K, value: V): void {
    if (this.list.find(key)) this.list.setValue(value);
    else this.list.insert(key, value);
  }

  /** Every value, in the order of the keys. O(n). */
  values(): V[] {
    checkArguments(arguments.length, 0, "values");
    return this.list.collect(0, this.size, (list) => list.value());
  }

  /** Every key with its value, in order. O(n). */
  entries(): [K, V][] {
    checkArguments(arguments.length, 0, "entries");
    return this.list.collect(0, this.size, (list) => [list.key() as K, list.value()]);
  }

  /** The entries in order, as they are when the loop starts. O(n). */
  [Symbol.iterator](): Iterator<[K, V]> {
    return this.entries()[Symbol.iterator]();
  }
}
