// A quickheap: a quicksort that goes only as far as the least item needs. A binary heap of objects waits
// for memory at each level, whereas a split compares a whole bucket with one pivot.

import { checkOrder, checkOrdered, type Compare } from "../arrays/order";
import { checkArguments, checkNotEmpty } from "../checks";
import { readStart, type Start } from "./start";

const enum Bucket {
  /** Up to so many items, sorting them is quicker than a split. */
  Few = 16,
}

/**
 * A priority queue that gives its least item first, and of those that tie, the one that came first. For
 * the greatest first, pass `descending`. The order of two items must not change while it holds them.
 */
export class Heap<T = number> {
  /** The items whose places are known, from the last to leave to the first. */
  private readonly pivots: T[] = [];
  /** Bucket k has the items that leave between pivots k and k − 1, in the order of their coming. */
  private readonly buckets: (T[] | undefined)[];
  private readonly compare: Compare<T>;
  private count: number;

  /** Items other than numbers, BigInts, strings and arrays of them need `compare`. O(n). */
  constructor(...start: Start<T>) {
    const [items, compare] = readStart(start, "Heap");
    const all = [...items];
    for (const item of all) checkOrdered(item, compare);
    this.buckets = [all];
    this.compare = compare;
    this.count = all.length;
  }

  /** How many items it holds. O(1). */
  get size(): number {
    return this.count;
  }

  /** Adds an item. Amortised O(log n). */
  push(item: T): void {
    checkArguments(arguments.length, 1, "push", "put the priority and the value in one item");
    const { pivots, compare } = this;
    checkOrdered(item, compare);
    let low = 0;
    for (let high = pivots.length; low < high;) {
      const middle = (low + high) >> 1;
      if (checkOrder(compare(item, pivots[middle])) < 0) low = middle + 1;
      else high = middle;
    }
    // The place of a new least item is known.
    if (low === pivots.length && !this.buckets[low]?.length) pivots.push(item);
    else this.bucketAt(low).push(item);
    this.count++;
  }

  /** The least item. The heap must not be empty. Expected amortised O(log n). */
  peek(): T {
    const { pivots, buckets } = this;
    checkNotEmpty(this.count, "heap");
    for (let bucket; (bucket = buckets[pivots.length]) !== undefined && bucket.length > 0;) {
      if (bucket.length > Bucket.Few) this.split(bucket);
      else this.sort(bucket);
    }
    return pivots[pivots.length - 1];
  }

  /** Removes and returns the least item. The heap must not be empty. Expected amortised O(log n). */
  pop(): T {
    const least = this.peek();
    this.pivots.pop();
    this.count--;
    return least;
  }

  /** Makes one item of the last bucket a pivot. */
  private split(bucket: T[]): void {
    const { compare } = this;
    const place = this.choosePivot(bucket);
    const pivot = bucket[place];
    const sooner = this.bucketAt(this.pivots.push(pivot));
    let kept = 0;
    for (let i = 0; i < bucket.length; i++) {
      if (i === place) continue;
      const item = bucket[i];
      // The later of two items must beat the earlier. So ties split evenly, even if `compare` never gives 0.
      if (
        i < place ? !(checkOrder(compare(pivot, item)) < 0) : checkOrder(compare(item, pivot)) < 0
      )
        sooner.push(item);
      else bucket[kept++] = item;
    }
    while (bucket.length > kept) bucket.pop();
  }

  /** Makes every item of the last bucket a pivot, by an insertion sort. */
  private sort(bucket: T[]): void {
    const { pivots, compare } = this;
    for (const first = pivots.length; bucket.length > 0;) {
      const item = bucket.pop() as T;
      let at = pivots.push(item) - 1;
      for (; at > first && checkOrder(compare(pivots[at - 1], item)) < 0; at--)
        pivots[at] = pivots[at - 1];
      pivots[at] = item;
    }
  }

  /** The median of a random item from each third, so no input can make it a bad one. No result depends on it. */
  private choosePivot(bucket: T[]): number {
    const { compare } = this;
    const third = (bucket.length / 3) | 0;
    const a = (Math.random() * third) | 0;
    const b = third + ((Math.random() * third) | 0);
    const c = 2 * third + ((Math.random() * third) | 0);
    const isRising = checkOrder(compare(bucket[a], bucket[b])) < 0;
    if (isRising === checkOrder(compare(bucket[b], bucket[c])) < 0) return b;
    return isRising === checkOrder(compare(bucket[a], bucket[c])) < 0 ? c : a;
  }

  /** A bucket is made only when an item needs it. */
  private bucketAt(index: number): T[] {
    const { buckets } = this;
    while (buckets.length <= index) buckets.push(undefined);
    return (buckets[index] ??= []);
  }
}
