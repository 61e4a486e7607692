// The nodes of a segment tree. The tree of objects and the flat tree differ only in what a node's
// slots hold, so both are this one structure.

import { checkSize } from "../checks";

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
export interface Nodes<S> {
  readonly slots: S;
  readonly size: number;
  readonly width: number;
  readonly leaves: number;
  /** Recomputes a node from its children. */
  readonly pull: (node: number) => void;
  /** Recomputes every node above a leaf. */
  readonly rise: (leaf: number) => void;
  /**
   * Combines two nodes into whichever of the spare nodes `pair` and `pair + 1` is free, and returns
   * it. If one is node 0, the identity, it just returns the other.
   */
  readonly join: (left: number, right: number, pair: number) => number;
  /** A node that holds the leaves [from, to) combined, until the next operation. There must be some. */
  readonly fold: (from: number, to: number) => number;
  /** Has the processor fetch the lowest nodes above two leaves all at once, and not each in its turn. */
  readonly prefetch: (first: number, last: number) => void;
  /** In a lazy tree, pushes the tag of a node of `length` leaves down to its children. */
  readonly open?: (node: number, length: number) => void;
  /** In a lazy tree, opens every node above a leaf. */
  readonly openAbove?: (leaf: number) => void;
}

/** The least power of two that is no less than the size. */
export function leavesFor(size: number): number {
  checkSize(size);
  return size <= 1 ? 1 : 1 << (32 - Math.clz32(size - 1));
}

/** Fills `slots` with a tree of these values. */
export function makeNodes<T, S extends Slots<T>>(
  slots: S,
  size: number,
  leaves: number,
  values: ArrayLike<T>,
  identity: ArrayLike<T>,
  combine: CombineNodes<S>,
): Nodes<S> {
  const cells: Slots<T> = slots;
  const width = identity.length;
  const spare = 2 * leaves;

  function pull(node: number): void {
    const at = Math.imul(node, width);
    combine(slots, at, at << 1, ((at << 1) + width) | 0);
  }

  function prefetch(first: number, last: number): void {
    // Copying to a spare node only keeps the reads from being dropped. The top 8,192 nodes are at hand already.
    for (; first > 8192; first >>= 1, last >>= 1) {
      cells[spare * width] = cells[Math.imul(first, width)];
      cells[spare * width] = cells[Math.imul(last, width)];
    }
  }

  function rise(leaf: number): void {
    prefetch(leaf, leaf ^ 1);
    for (let node = leaf >> 1; node > 0; node >>= 1) pull(node);
  }

  function join(left: number, right: number, pair: number): number {
    if (left === 0 || right === 0) return left + right;
    const to = left === pair || right === pair ? pair + 1 : pair;
    combine(slots, Math.imul(to, width), Math.imul(left, width), Math.imul(right, width));
    return to;
  }

  /** Combines the leaves between two places. Each node is as large as the lowest bit of its outer edge. */
  function sweep(edge: number, middle: number, pair: number): number {
    const isLeft = edge < middle;
    let result = 0;
    while (edge !== middle) {
      const length = edge & (0 - edge);
      const node = (isLeft ? edge : edge - 1) >> (31 - Math.clz32(length));
      result = join(isLeft ? result : node, isLeft ? node : result, pair);
      edge = isLeft ? edge + length : edge - length;
    }
    return result;
  }

  function fold(from: number, to: number): number {
    prefetch(from, to - 1);
    // No node of the range lies across the place in it that has the most zeros at its end.
    const middle = to & (-1 << (31 - Math.clz32((from - 1) ^ to)));
    return join(sweep(from, middle, spare), sweep(to, middle, spare + 2), spare);
  }

  function fill(): void {
    for (let i = 0; i < width; i++) cells[i] = identity[i];
    for (let i = 0; i < leaves * width; i++)
      cells[leaves * width + i] = i < values.length ? values[i] : identity[i % width];
  }

  fill();
  for (let node = leaves - 1; node > 0; node--) pull(node);
  return { slots, size, width, leaves, pull, rise, join, fold, prefetch };
}
