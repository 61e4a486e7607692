import { checkArguments, checkNotEmpty } from "../checks";
import { doubled, float64s } from "../memory";

/** A heap of numbers, each under a priority, that gives the lowest first and makes no objects. */
export class FlatHeap {
  /**
   * Each node is a priority and then its value. The node at `at` has four children, which start at
   * `4 * at + 2`. They lie side by side in memory, and the heap is half as deep as a binary one.
   */
  private pairs = float64s(64);
  private end = 0;

  /** An empty heap. O(1). */
  constructor() {
    checkArguments(
      arguments.length,
      0,
      "FlatHeap",
      "for the greatest first, negate the priorities",
    );
  }

  /** How many values it holds. O(1). */
  get size(): number {
    return this.end >> 1;
  }

  /** The value with the lowest priority. The heap must not be empty. O(1). */
  peek(): number {
    checkNotEmpty(this.end, "heap");
    return this.pairs[1];
  }

  /** The lowest priority. The heap must not be empty. O(1). */
  peekPriority(): number {
    checkNotEmpty(this.end, "heap");
    return this.pairs[0];
  }

  /** Adds a value. The priority must not be NaN. Amortised O(log n). */
  push(priority: number, value: number): void {
    if (typeof priority !== "number" || priority !== priority)
      throw new RangeError(`${priority} cannot be a priority`);
    if (typeof value !== "number")
      throw new TypeError("push takes a priority and then a number: for other values, use a Heap");
    if (this.end === this.pairs.length) this.pairs = doubled(this.pairs);
    const { pairs } = this;
    let at = this.end;
    this.end += 2;
    while (at > 0) {
      const parent = ((at - 2) >> 3) << 1;
      if (pairs[parent] <= priority) break;
      pairs[at] = pairs[parent];
      pairs[at + 1] = pairs[parent + 1];
      at = parent;
    }
    pairs[at] = priority;
    pairs[at + 1] = value;
  }

  /** Removes and returns the value with the lowest priority. The heap must not be empty. O(log n). */
  pop(): number {
    const value = this.peek();
    const { pairs } = this;
    const end = (this.end -= 2);
    let at = 0;
    for (let first = 2; first < end; first = 4 * at + 2) {
      let least = first;
      for (let child = first + 2; child < first + 8 && child < end; child += 2) {
        if (pairs[child] < pairs[least]) least = child;
      }
      if (pairs[least] >= pairs[end]) break;
      pairs[at] = pairs[least];
      pairs[at + 1] = pairs[least + 1];
      at = least;
    }
    pairs[at] = pairs[end];
    pairs[at + 1] = pairs[end + 1];
    return value;
  }
}
