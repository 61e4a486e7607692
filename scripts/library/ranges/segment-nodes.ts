// The nodes of a segment tree. The tree of objects and the flat tree differ only in what a node's
// slots hold, so both are this one structure.

import { checkIndex, checkRange, checkSize } from "../checks";

/** An array, or a Float64Array. */
export interface Slots<T> {
  [index: number]: T;
}

/** Writes to `to` the nodes at `left` and `right` combined. `to` is neither of them. */
export type CombineNodes<S> = (slots: S, to: number, left: number, right: number) => void;

/**
 * Each node takes `width` slots. Node 0 holds the identity, node 1 is the root, and the children of
 * node k are 2k and 2k + 1. Four spare nodes follow the leaves, to hold a query's partial results.
 */
export class SegmentNodes<T, S extends Slots<T>> {
  readonly width: number;
  readonly height: number;
  readonly leaves: number;
  readonly slots: S;

  constructor(
    readonly size: number,
    values: ArrayLike<T>,
    identity: ArrayLike<T>,
    allocate: (length: number) => S,
    protected readonly combine: CombineNodes<S>,
  ) {
    checkSize(size);
    const width = (this.width = identity.length);
    this.height = size <= 1 ? 0 : 32 - Math.clz32(size - 1);
    const leaves = (this.leaves = 1 << this.height);
    const slots: Slots<T> = (this.slots = allocate((2 * leaves + 4) * width));
    for (let i = 0; i < width; i++) slots[i] = identity[i];
    for (let i = 0; i < leaves * width; i++)
      slots[leaves * width + i] = i < values.length ? values[i] : identity[i % width];
    for (let node = leaves - 1; node > 0; node--) this.pull(node);
  }

  /** In a lazy tree, pushes down the tags of the nodes that [from, to) covers only in part. */
  protected prepare?(from: number, to: number): void;

  /** In a lazy tree, pushes the tag of a node of `length` leaves down to its children. */
  protected open?(node: number, length: number): void;

  /** Recomputes a node from its children. */
  protected pull(node: number): void {
    const { width } = this;
    this.combine(this.slots, node * width, 2 * node * width, (2 * node + 1) * width);
  }

  /** Where a leaf's slots start. After a change to them, call `rise`. */
  leaf(index: number): number {
    checkIndex(index, this.size);
    this.prepare?.(this.leaves + index, this.leaves + index + 1);
    return (this.leaves + index) * this.width;
  }

  /** Recomputes every node above a leaf. */
  rise(index: number): void {
    for (let node = (this.leaves + index) >> 1; node > 0; node >>= 1) this.pull(node);
  }

  /**
   * Combines two nodes into whichever of the spare nodes `pair` and `pair + 1` is free, and returns
   * it. If one is node 0, the identity, it just returns the other.
   */
  protected join(left: number, right: number, pair: number): number {
    if (left === 0 || right === 0) return left + right;
    const { width } = this;
    const to = left === pair || right === pair ? pair + 1 : pair;
    this.combine(this.slots, to * width, left * width, right * width);
    return to;
  }

  /** Where the result for [from, to) starts. It lasts until the next operation. */
  fold(from: number, to: number): number {
    checkRange(from, to, this.size);
    const { leaves } = this;
    if (from === to) return 0;
    let left = 0;
    let right = 0;
    for (from += leaves, to += leaves; from < to; from >>= 1, to >>= 1) {
      if (from & 1) left = this.join(left, from++, 2 * leaves);
      if (to & 1) right = this.join(--to, right, 2 * leaves + 2);
    }
    return this.join(left, right, 2 * leaves) * this.width;
  }

  /** The furthest place, going right or left from `start`, up to which `holds` is true. */
  reach(start: number, isRight: boolean, holds: (at: number) => boolean): number {
    const { size, leaves, width } = this;
    checkRange(start, start, size);
    if (!holds(0)) throw new RangeError("the test must hold for the identity");
    const end = isRight ? size : 0;
    if (start === end) return end;
    let node = leaves + (isRight ? start : start - 1);
    this.prepare?.(node, node + 1);
    const step = isRight ? 1 : -1;
    // The child that is met first: the left one going right, and the right one going left.
    const near = isRight ? 0 : 1;
    let [taken, length] = [0, 1];
    const tryToTake = (): boolean => {
      const joined = isRight
        ? this.join(taken, node, 2 * leaves)
        : this.join(node, taken, 2 * leaves);
      if (!holds(joined * width)) return false;
      taken = joined;
      return true;
    };
    for (;;) {
      for (; node > 1 && (node & 1) === near; length *= 2) node >>= 1;
      if (!tryToTake()) break;
      const edge = isRight ? node + 1 : node;
      // Each level starts at a power of two, so there the search has run off the tree's side.
      if ((edge & (edge - 1)) === 0) return end;
      node += step;
    }
    // This node was too much to take whole, so the answer lies within it.
    for (; node < leaves; length >>= 1) {
      this.open?.(node, length);
      node = 2 * node + near;
      if (tryToTake()) node += step;
    }
    return node - leaves + near;
  }
}
