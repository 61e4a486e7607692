import { checkArguments, checkSafe, exact } from "../checks";
import { SortedMap } from "../containers/sorted-map";
import { checkIterable, noItems } from "../given";

/** The integers in [from, to). */
export type Interval = [from: number, to: number];

const REMEDY = "use the ranks from compress";

function checkPoint(x: number): void {
  checkSafe(x, "a point", REMEDY);
}

function checkInterval(from: number, to: number): void {
  checkPoint(from);
  checkPoint(to);
  if (from > to) throw new RangeError(`the range [${from}, ${to}) runs backwards`);
}

/** For the end of a range that is only looked at, or emptied. */
function finite(end: number): number {
  return end === Infinity || end === -Infinity ? Math.sign(end) * Number.MAX_SAFE_INTEGER : end;
}

/**
 * A set of integers below 2⁵³ in size, kept as intervals. Those that overlap or touch become one.
 * n is the count of intervals, and the costs are those of a `SortedMap`.
 */
export class IntervalSet {
  /** From the start of each interval to its end. */
  private readonly ends = new SortedMap<number, number>();
  private total = 0;

  /** Starts with these intervals. O(n log n). */
  constructor(
    intervals: Iterable<readonly [from: number, to: number]> = noItems(arguments.length),
  ) {
    checkArguments(arguments.length, 1, "IntervalSet");
    checkIterable(intervals, "IntervalSet");
    for (const interval of intervals) this.add(...interval);
  }

  /** How many intervals it has. O(1). */
  get intervalCount(): number {
    return this.ends.size;
  }

  /** How many integers it holds, which must stay below 2⁵³. O(1). */
  get totalLength(): number {
    return this.total;
  }

  /** Adds the integers in [from, to), and returns how many were new. Amortised O(log n). */
  add(from: number, to: number): number {
    checkArguments(arguments.length, 2, "add");
    checkInterval(from, to);
    if (from === to) return 0;
    const { ends, total } = this;
    // Each interval that overlaps or touches this one is taken into it, from right to left.
    for (let start; (start = ends.floor(to)) !== undefined;) {
      const end = ends.get(start) as number;
      if (end < from) break;
      this.take(start, end);
      from = Math.min(from, start);
      to = Math.max(to, end);
    }
    this.put(from, to);
    return this.total - total;
  }

  /** Removes the integers in [from, to), and returns how many were there. Amortised O(log n). */
  delete(from: number, to: number): number {
    checkInterval((from = finite(from)), (to = finite(to)));
    if (from === to) return 0;
    const { ends, total } = this;
    for (let start; (start = ends.lower(to)) !== undefined;) {
      const end = ends.get(start) as number;
      if (end <= from) break;
      this.take(start, end);
      if (to < end) this.put(to, end);
      if (start < from) this.put(start, from);
    }
    return total - this.total;
  }

  /** Whether it holds x. O(log n). */
  has(x: number): boolean {
    checkArguments(arguments.length, 1, "has", "for a range, use covers");
    return this.intervalAt(x) !== undefined;
  }

  /** Whether it holds all of [from, to). O(log n). */
  covers(from: number, to: number): boolean {
    checkInterval(from, to);
    return this.firstMissing(from) >= to;
  }

  /** The whole interval that holds x, if any. O(log n). */
  intervalAt(x: number): Interval | undefined {
    checkPoint(x);
    const start = this.ends.floor(x);
    if (start === undefined) return undefined;
    const end = this.ends.get(start) as number;
    return x < end ? [start, end] : undefined;
  }

  /** The least integer from x on that it does not hold. From 0, that is its mex. O(log n). */
  firstMissing(x: number): number {
    return this.intervalAt(x)?.[1] ?? x;
  }

  /** The least integer from x on that it holds, if any. O(log n). */
  ceiling(x: number): number | undefined {
    return this.has(x) ? x : this.ends.higher(x);
  }

  /** The greatest integer up to x that it holds, if any. O(log n). */
  floor(x: number): number | undefined {
    checkPoint(x);
    const start = this.ends.floor(x);
    return start === undefined ? undefined : Math.min(x, (this.ends.get(start) as number) - 1);
  }

  /** What it holds of [from, to), as intervals in order. O(log n) for each, and once more. */
  range(from: number, to: number): Interval[] {
    checkInterval((from = finite(from)), (to = finite(to)));
    const parts: Interval[] = [];
    for (let start; (start = this.ceiling(from) ?? to) < to; parts.push([start, from]))
      from = Math.min(to, this.firstMissing(start));
    return parts;
  }

  /** The intervals in order, as they are when the loop starts. O(n). */
  [Symbol.iterator](): Iterator<Interval> {
    return this.ends[Symbol.iterator]();
  }

  private take(from: number, to: number): void {
    this.ends.delete(from);
    this.total -= to - from;
  }

  private put(from: number, to: number): void {
    this.total = exact(this.total + (to - from), REMEDY);
    this.ends.set(from, to);
  }
}
