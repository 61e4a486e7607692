// The store behind the sorted set, multiset and map: short sorted arrays, one after another.
// Shifting part of a short array is quicker than following the pointers of a balanced tree.

import { checkIndex, checkNotEmpty } from "../checks";
import { checkOrder, checkOrdered, type Compare } from "../arrays/order";

const enum Bucket {
  Start = 64,
  Max = 128,
}

function insertAt<T>(array: T[], index: number, item: T): void {
  for (let at = array.push(item) - 1; at > index; at--) array[at] = array[at - 1];
  array[index] = item;
}

function removeAt<T>(array: T[], index: number): void {
  for (let at = index + 1; at < array.length; at++) array[at - 1] = array[at];
  array.pop();
}

function cut<T>(items: T[]): T[][] {
  const buckets: T[][] = [];
  for (let at = 0; at < items.length; at += Bucket.Start)
    buckets.push(items.slice(at, at + Bucket.Start));
  return buckets;
}

/**
 * Each short array is a bucket, and none is ever empty. `bucket` and `index` are a cursor: `find`
 * and the `seek` methods move it, and methods such as `key`, `insert` and `remove` act where it is.
 */
export class SortedList<K, V = never> {
  size: number;
  private readonly keys: K[][];
  private readonly values: V[][] | undefined;
  /** The last key of each bucket. */
  private readonly lasts: K[];
  /** A Fenwick tree of the buckets' lengths. It is made when a rank is needed. */
  private counts: Int32Array | undefined = undefined;
  private bucket = 0;
  private index = 0;

  constructor(
    readonly compare: Compare<K>,
    sortedKeys: K[],
    values?: V[],
  ) {
    this.size = sortedKeys.length;
    this.keys = cut(sortedKeys);
    this.values = values && cut(values);
    this.lasts = this.keys.map((keys) => keys[keys.length - 1]);
  }

  /** Moves to the first key that is not below this one, or with `isAfter`, that is above it. */
  seek(key: K, isAfter: boolean): this {
    checkOrdered(key, this.compare);
    const bucket = (this.bucket = this.search(this.lasts, key, isAfter));
    this.index = bucket < this.keys.length ? this.search(this.keys[bucket], key, isAfter) : 0;
    return this;
  }

  /** Moves to a key's place, and says whether it is there. */
  find(key: K): boolean {
    this.seek(key, false);
    // The key here is not below this one, so it ties unless it is above. A NaN is thus a tie.
    return (
      this.bucket < this.keys.length && !(this.compare(this.keys[this.bucket][this.index], key) > 0)
    );
  }

  seekRank(rank: number): this {
    checkIndex(rank, this.size);
    const counts = this.counts ?? this.countBuckets();
    let bucket = 0;
    for (let step = 1 << (31 - Math.clz32(this.keys.length)); step > 0; step >>= 1) {
      if (bucket + step >= counts.length || counts[bucket + step] > rank) continue;
      bucket += step;
      rank -= counts[bucket];
    }
    this.bucket = bucket;
    this.index = rank;
    return this;
  }

  seekEnd(isLast: boolean): this {
    checkNotEmpty(this.size, "collection");
    this.bucket = isLast ? this.keys.length - 1 : 0;
    this.index = isLast ? this.keys[this.bucket].length - 1 : 0;
    return this;
  }

  key(): K | undefined {
    return this.bucket < this.keys.length ? this.keys[this.bucket][this.index] : undefined;
  }

  keyBefore(): K | undefined {
    if (this.index > 0) return this.keys[this.bucket][this.index - 1];
    return this.bucket > 0 ? this.lasts[this.bucket - 1] : undefined;
  }

  value(): V {
    return (this.values as V[][])[this.bucket][this.index];
  }

  setValue(value: V): void {
    (this.values as V[][])[this.bucket][this.index] = value;
  }

  rank(): number {
    const counts = this.counts ?? this.countBuckets();
    let rank = this.index;
    for (let at = this.bucket; at > 0; at &= at - 1) rank += counts[at];
    return rank;
  }

  insert(key: K, value?: V): void {
    const { keys, values, lasts } = this;
    if (this.size++ === 0) {
      keys.push([key]);
      values?.push([value as V]);
      lasts.push(key);
      this.counts = undefined;
      return;
    }
    const isPastEnd = this.bucket === keys.length;
    const bucket = isPastEnd ? keys.length - 1 : this.bucket;
    const index = isPastEnd ? keys[bucket].length : this.index;
    insertAt(keys[bucket], index, key);
    if (values) insertAt(values[bucket], index, value as V);
    if (isPastEnd) lasts[bucket] = key;
    if (keys[bucket].length <= Bucket.Max) return this.adjustCount(bucket, 1);
    keys.splice(bucket + 1, 0, keys[bucket].splice(Bucket.Start));
    values?.splice(bucket + 1, 0, values[bucket].splice(Bucket.Start));
    lasts.splice(bucket, 0, keys[bucket][Bucket.Start - 1]);
    this.counts = undefined;
  }

  /** Returns the key that was at the cursor. */
  remove(): K {
    const { values, bucket, index } = this;
    const keys = this.keys[bucket];
    const key = keys[index];
    this.size--;
    removeAt(keys, index);
    if (values) removeAt(values[bucket], index);
    if (keys.length > 0) {
      this.lasts[bucket] = keys[keys.length - 1];
      this.adjustCount(bucket, -1);
    } else {
      this.keys.splice(bucket, 1);
      values?.splice(bucket, 1);
      this.lasts.splice(bucket, 1);
      this.counts = undefined;
    }
    return key;
  }

  /** What `read` makes of each place with a rank in [from, to). */
  collect<T>(from: number, to: number, read: (list: this) => T): T[] {
    const items: T[] = [];
    if (from < to) this.seekRank(from);
    while (items.length < to - from) {
      items.push(read(this));
      if (++this.index === this.keys[this.bucket].length)
        [this.bucket, this.index] = [this.bucket + 1, 0];
    }
    return items;
  }

  private search(keys: K[], key: K, isAfter: boolean): number {
    const { compare } = this;
    let low = 0;
    for (let high = keys.length; low < high;) {
      const middle = (low + high) >> 1;
      const order = checkOrder(compare(keys[middle], key));
      if (isAfter ? !(order > 0) : order < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private countBuckets(): Int32Array {
    const { keys } = this;
    const counts = new Int32Array(keys.length + 1);
    for (let at = 1; at < counts.length; at++) {
      counts[at] += keys[at - 1].length;
      if (at + (at & -at) < counts.length) counts[at + (at & -at)] += counts[at];
    }
    return (this.counts = counts);
  }

  private adjustCount(bucket: number, change: number): void {
    const { counts } = this;
    if (counts) for (let at = bucket + 1; at < counts.length; at += at & -at) counts[at] += change;
  }
}
