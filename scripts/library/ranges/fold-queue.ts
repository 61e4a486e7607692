import { checkArguments, checkNotEmpty } from "../checks";
import { checkMonoid, type Monoid } from "./monoid";

/** A queue that knows its items combined, such as the gcd of a sliding window. It needs no inverse. */
export class FoldQueue<T = number> {
  /** The older items, the oldest last. Beside each is its fold with the newer ones among them. */
  private readonly front: T[] = [];
  private readonly frontFolds: T[] = [];
  /** The newer items, in order, and their fold. */
  private readonly back: T[] = [];
  private backFold: T;

  /** An empty queue. O(1). */
  constructor(private readonly monoid: Monoid<T>) {
    checkArguments(arguments.length, 1, "FoldQueue");
    checkMonoid(monoid);
    this.backFold = monoid.identity;
  }

  /** How many items it holds. O(1). */
  get size(): number {
    return this.front.length + this.back.length;
  }

  /** Adds an item after the last. Amortised O(1). */
  push(item: T): void {
    this.backFold = this.monoid.combine(this.backFold, item);
    this.back.push(item);
  }

  /** Removes and returns the first item. The queue must not be empty. Amortised O(1). */
  pop(): T {
    checkNotEmpty(this.size, "queue");
    if (this.front.length === 0) this.turnOver();
    this.frontFolds.pop();
    return this.front.pop() as T;
  }

  /** The items, combined from the first to the last. O(1). */
  query(): T {
    const { frontFolds } = this;
    if (frontFolds.length === 0) return this.backFold;
    return this.monoid.combine(frontFolds[frontFolds.length - 1], this.backFold);
  }

  private turnOver(): void {
    const { combine, identity } = this.monoid;
    for (let fold = identity; this.back.length > 0;) {
      const item = this.back.pop() as T;
      this.front.push(item);
      this.frontFolds.push((fold = combine(item, fold)));
    }
    this.backFold = identity;
  }
}
