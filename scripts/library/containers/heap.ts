import { checkOrdered, type Compare } from "../arrays/order";
import { checkNotEmpty } from "../checks";
import { readStart, type Start } from "./start";

/** A binary heap that gives its least item first. For the greatest first, pass `descending`. */
export class Heap<T = number> {
  private readonly items: T[];
  private readonly compare: Compare<T>;

  /** Items other than numbers, BigInts, strings and arrays of them need `compare`. O(n). */
  constructor(...start: Start<T>) {
    const [items, compare] = readStart(start, "Heap");
    this.compare = compare;
    this.items = Array.from(items);
    for (const item of this.items) checkOrdered(item, compare);
    for (let at = (this.items.length >> 1) - 1; at >= 0; at--) this.sink(at, this.items[at]);
  }

  /** How many items it holds. O(1). */
  get size(): number {
    return this.items.length;
  }

  /** The least item. The heap must not be empty. O(1). */
  peek(): T {
    checkNotEmpty(this.items.length, "heap");
    return this.items[0];
  }

  /** Adds an item. O(log n). */
  push(item: T): void {
    const { items, compare } = this;
    checkOrdered(item, compare);
    let at = items.push(item) - 1;
    while (at > 0 && compare(item, items[(at - 1) >> 1]) < 0) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  /** Removes and returns the least item. The heap must not be empty. O(log n). */
  pop(): T {
    const least = this.peek();
    const last = this.items.pop() as T;
    if (this.items.length > 0) this.sink(0, last);
    return least;
  }

  private sink(at: number, item: T): void {
    const { items, compare } = this;
    for (let child = 2 * at + 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && compare(items[child + 1], items[child]) < 0) child++;
      if (!(compare(items[child], item) < 0)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = item;
  }
}
