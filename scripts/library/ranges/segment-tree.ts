import { ifOmitted } from "../given";
import { checkArguments } from "../checks";
import { checkMonoid } from "./monoid";
import { leavesFor, makeNodes, type Nodes } from "./segment-nodes";
import { findFold, findLeaf, reach } from "./segment-places";

/** How the values of a segment tree combine. */
export interface Monoid<T> {
  /** Associative, and it must not change its arguments. */
  combine: (left: T, right: T) => T;
  /** Combining with it changes nothing. */
  identity: T;
}

/** The nodes for values that take one slot each. */
export function boxedNodes<T>(values: number | ArrayLike<T>, monoid: Monoid<T>): Nodes<T[]> {
  checkMonoid(monoid);
  const { combine, identity } = monoid;
  const size = typeof values === "number" ? values : values.length;
  const leaves = leavesFor(size);
  return makeNodes<T, T[]>(
    new Array<T>(2 * leaves + 4).fill(identity),
    size,
    leaves,
    typeof values === "number" ? [] : values,
    [identity],
    (slots, to, left, right) => void (slots[to] = combine(slots[left], slots[right])),
  );
}

/** What the segment tree and the lazy segment tree share. */
export abstract class SegmentValues<T, Tree extends Nodes<T[]>> {
  protected constructor(protected readonly nodes: Tree) {}

  /** How many values it holds. O(1). */
  get size(): number {
    return this.nodes.size;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): T {
    return this.nodes.slots[findLeaf(this.nodes, index)];
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: T): void {
    this.nodes.slots[findLeaf(this.nodes, index)] = value;
    this.nodes.rise(this.nodes.leaves + index);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): T {
    return this.nodes.slots[findFold(this.nodes, from, to)];
  }

  /**
   * The largest `to` for which `holds(query(from, to))`. It must hold for the identity, and once
   * it fails, fail for every longer range. O(log n).
   */
  maxRight(from: number, holds: (value: T) => boolean): number {
    return reach(this.nodes, from, true, (at) => holds(this.nodes.slots[at]));
  }

  /** The smallest `from` for which `holds(query(from, to))`. `holds` is as for `maxRight`. O(log n). */
  minLeft(to: number, holds: (value: T) => boolean): number {
    return reach(this.nodes, to, false, (at) => holds(this.nodes.slots[at]));
  }
}

/** Values of any type that change one at a time, and are combined over ranges. */
export class SegmentTree<T> extends SegmentValues<T, Nodes<T[]>> {
  /** These values, or so many identities. O(n). */
  constructor(values: number | ArrayLike<T>, monoid: Monoid<T>) {
    checkArguments(arguments.length, 2, "SegmentTree");
    super(boxedNodes(values, monoid));
  }
}
