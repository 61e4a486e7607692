import { checkArguments, checkArray } from "../checks";
import { checkIterable, noItems } from "../given";
import { doubled, float64s, int32s } from "../memory";
import { hashOf } from "./key-table";

/** Integers below 2⁵³ in size. `true` and `false` count as 1 and 0. */
export type Tuple = ArrayLike<number | boolean>;

function itemAt(key: Tuple, index: number): number {
  const item = key[index];
  return typeof item === "boolean" ? Number(item) : item;
}

function hashTuple(key: Tuple): number {
  checkArray(key);
  let hash = 0;
  for (let i = 0; i < key.length; i++) hash = hashOf(itemAt(key, i), hash);
  return hash;
}

/** A map whose keys are lists of integers, of any lengths. It copies each key. k is a key's length. */
export class TupleMap<V = number> {
  /** For each key in turn: its index in `items`, its length, and its integers. Place 0 is not used. */
  private records = float64s(8);
  private end = 1;
  private readonly items: V[] = [];
  /** Each slot is a key's hash and the place of its record, or two zeros. At least half are free. */
  private slots = int32s(16);

  /** Starts with these entries. Expected O(their total length). */
  constructor(entries: Iterable<readonly [key: Tuple, value: V]> = noItems(arguments.length)) {
    checkArguments(arguments.length, 1, "TupleMap");
    checkIterable(entries, "TupleMap");
    for (const [key, value] of entries) this.set(key, value);
  }

  /** How many keys it holds. O(1). */
  get size(): number {
    return this.items.length;
  }

  /** Expected O(k). */
  has(key: Tuple): boolean {
    return this.slots[this.seek(key, hashTuple(key)) + 1] !== 0;
  }

  /** The key's value, if it has one. Expected O(k). */
  get(key: Tuple): V | undefined {
    const record = this.slots[this.seek(key, hashTuple(key)) + 1];
    return record === 0 ? undefined : this.items[this.records[record]];
  }

  /** Gives the key a value, in place of any that it had. Expected amortised O(k). */
  set(key: Tuple, value: V): void {
    const hash = hashTuple(key);
    const at = this.seek(key, hash);
    const { slots, items } = this;
    if (slots[at + 1] !== 0) return void (items[this.records[slots[at + 1]]] = value);
    while (this.end + 2 + key.length > this.records.length) this.records = doubled(this.records);
    const { records } = this;
    slots[at] = hash;
    slots[at + 1] = this.end;
    records[this.end++] = items.push(value) - 1;
    records[this.end++] = key.length;
    // Adding 0 turns -0 into 0.
    for (let i = 0; i < key.length; i++) records[this.end++] = itemAt(key, i) + 0;
    if (4 * items.length > slots.length) this.grow();
  }

  /** The keys, in the order of their adding. O(their total length). */
  keys(): number[][] {
    const { records } = this;
    const keys: number[][] = [];
    for (let at = 1; at < this.end; at += 2 + records[at + 1]) {
      const key: number[] = [];
      for (let i = 0; i < records[at + 1]; i++) key.push(records[at + 2 + i]);
      keys.push(key);
    }
    return keys;
  }

  /** The values, in the order of their keys. O(n). */
  values(): V[] {
    return this.items.slice();
  }

  [Symbol.iterator](): IterableIterator<[key: number[], value: V]> {
    return this.keys()
      .map((key, index): [number[], V] => [key, this.items[index]])
      .values();
  }

  /** Where the slot that holds the key starts, or the free one in which it belongs. */
  private seek(key: Tuple, hash: number): number {
    const { slots, records } = this;
    const mask = slots.length - 2;
    let at = hash & mask;
    for (let record; (record = slots[at + 1]) !== 0; at = (at + 2) & mask) {
      if (slots[at] !== hash || records[record + 1] !== key.length) continue;
      let i = 0;
      while (i < key.length && records[record + 2 + i] === itemAt(key, i)) i++;
      if (i === key.length) break;
    }
    return at;
  }

  private grow(): void {
    const former = this.slots;
    const slots = (this.slots = int32s(2 * former.length));
    const mask = slots.length - 2;
    for (let from = 0; from < former.length; from += 2) {
      if (former[from + 1] === 0) continue;
      let at = former[from] & mask;
      while (slots[at + 1] !== 0) at = (at + 2) & mask;
      slots[at] = former[from];
      slots[at + 1] = former[from + 1];
    }
  }
}
