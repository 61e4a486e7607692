// From the indices that a user gives, to places among a segment tree's slots.

import { checkIndex, checkRange } from "../checks";
import type { Nodes } from "./segment-nodes";

/** Where a leaf's slots start. After a change to them, call `rise`. */
export function findLeaf(nodes: Nodes<unknown>, index: number): number {
  checkIndex(index, nodes.size);
  nodes.openAbove?.(nodes.leaves + index);
  return (nodes.leaves + index) * nodes.width;
}

/** Where the result for [from, to) starts. It lasts until the next operation. */
export function findFold(nodes: Nodes<unknown>, from: number, to: number): number {
  checkRange(from, to, nodes.size);
  return from === to ? 0 : nodes.fold(nodes.leaves + from, nodes.leaves + to) * nodes.width;
}

/** The furthest index, going right or left from `start`, up to which `holds` is true. */
export function reach(
  nodes: Nodes<unknown>,
  start: number,
  isRight: boolean,
  holds: (at: number) => boolean,
): number {
  const { size, leaves, width, join } = nodes;
  checkRange(start, start, size);
  if (!holds(0)) throw new RangeError("the test must hold for the identity");
  const end = isRight ? size : 0;
  if (start === end) return end;
  let node = leaves + (isRight ? start : start - 1);
  nodes.openAbove?.(node);
  const step = isRight ? 1 : -1;
  // The child that is met first: the left one going right, and the right one going left.
  const near = isRight ? 0 : 1;
  let [taken, length] = [0, 1];
  const tryToTake = (): boolean => {
    const joined = isRight ? join(taken, node, 2 * leaves) : join(node, taken, 2 * leaves);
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
    nodes.open?.(node, length);
    node = 2 * node + near;
    if (tryToTake()) node += step;
  }
  return node - leaves + near;
}
