import { checkArguments, checkIndex, checkNotEmpty } from "../checks";
import { checkIterable, noItems } from "../given";

/** A list that grows and shrinks at both ends. Use it as a queue, since `Array#shift` is O(n). */
export class Deque<T = number> {
  /** A ring, whose length is a power of two. */
  private ring = new Array<T>(16);
  private head = 0;
  private count = 0;

  /** Starts with these items, front first. O(n). */
  constructor(items: Iterable<T> = noItems(arguments.length)) {
    checkArguments(arguments.length, 1, "Deque");
    checkIterable(items, "Deque");
    for (const item of items) this.pushBack(item);
  }

  /** How many items it holds. O(1). */
  get size(): number {
    return this.count;
  }

  /** The item at `index` from the front, in [0, size). O(1). */
  get(index: number): T {
    checkIndex(index, this.count);
    return this.ring[(this.head + index) & (this.ring.length - 1)];
  }

  /** Replaces the item at `index` from the front, in [0, size). O(1). */
  set(index: number, item: T): void {
    checkIndex(index, this.count);
    this.ring[(this.head + index) & (this.ring.length - 1)] = item;
  }

  /** The first item. The deque must not be empty. O(1). */
  front(): T {
    checkNotEmpty(this.count, "deque");
    return this.ring[this.head];
  }

  /** The last item. The deque must not be empty. O(1). */
  back(): T {
    checkNotEmpty(this.count, "deque");
    return this.ring[(this.head + this.count - 1) & (this.ring.length - 1)];
  }

  /** Adds an item before the first. Amortised O(1). */
  pushFront(item: T): void {
    checkArguments(arguments.length, 1, "pushFront");
    if (this.count === this.ring.length) this.grow();
    this.head = (this.head - 1) & (this.ring.length - 1);
    this.ring[this.head] = item;
    this.count++;
  }

  /** Adds an item after the last. Amortised O(1). */
  pushBack(item: T): void {
    checkArguments(arguments.length, 1, "pushBack");
    if (this.count === this.ring.length) this.grow();
    this.ring[(this.head + this.count++) & (this.ring.length - 1)] = item;
  }

  /** Removes and returns the first item. The deque must not be empty. O(1). */
  popFront(): T {
    const item = this.front();
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.count--;
    return item;
  }

  /** Removes and returns the last item. The deque must not be empty. O(1). */
  popBack(): T {
    const item = this.back();
    this.count--;
    return item;
  }

  /** The items, front first. O(n). */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let index = 0; index < this.count; index++) yield this.get(index);
  }

  /** Two copies of a full ring hold its items in order from `head`, so no index need change. */
  private grow(): void {
    this.ring = this.ring.concat(this.ring);
  }
}
