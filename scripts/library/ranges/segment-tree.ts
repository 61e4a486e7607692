import { type CombineNodes, SegmentNodes } from "./segment-nodes";

/** How the values of a segment tree combine. */
export interface Monoid<T> {
  /** Associative, and it must not change its arguments. */
  combine: (left: T, right: T) => T;
  /** Combining with it changes nothing. */
  identity: T;
}

/** The arguments of `SegmentNodes`, for values that take one slot each. */
export function boxedNodes<T>(
  values: number | ArrayLike<T>,
  { combine, identity }: Monoid<T>,
): [number, ArrayLike<T>, T[], (length: number) => T[], CombineNodes<T[]>] {
  return [
    typeof values === "number" ? values : values.length,
    typeof values === "number" ? [] : values,
    [identity],
    (length) => new Array<T>(length).fill(identity),
    (slots, to, left, right) => void (slots[to] = combine(slots[left], slots[right])),
  ];
}

/** What the segment tree and the lazy segment tree share. */
export abstract class SegmentValues<T, Nodes extends SegmentNodes<T, T[]>> {
  protected constructor(protected readonly nodes: Nodes) {}

  /** How many values it holds. O(1). */
  get size(): number {
    return this.nodes.size;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): T {
    return this.nodes.slots[this.nodes.leaf(index)];
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: T): void {
    this.nodes.slots[this.nodes.leaf(index)] = value;
    this.nodes.rise(index);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(from = 0, to = this.size): T {
    return this.nodes.slots[this.nodes.fold(from, to)];
  }

  /**
   * The largest `to` for which `holds(query(from, to))`. It must hold for the identity, and once
   * it fails, fail for every longer range. O(log n).
   */
  maxRight(from: number, holds: (value: T) => boolean): number {
    return this.nodes.reach(from, true, (at) => holds(this.nodes.slots[at]));
  }

  /** The smallest `from` for which `holds(query(from, to))`. `holds` is as for `maxRight`. O(log n). */
  minLeft(to: number, holds: (value: T) => boolean): number {
    return this.nodes.reach(to, false, (at) => holds(this.nodes.slots[at]));
  }
}

/** Values of any type that change one at a time, and are combined over ranges. */
export class SegmentTree<T> extends SegmentValues<T, SegmentNodes<T, T[]>> {
  /** These values, or so many identities. O(n). */
  constructor(values: number | ArrayLike<T>, monoid: Monoid<T>) {
    super(new SegmentNodes(...boxedNodes(values, monoid)));
  }
}
