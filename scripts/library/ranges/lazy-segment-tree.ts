// The lazy segment tree: a segment tree whose nodes also hold tags. The tags come first, and then its
// two forms, for values of any type and for values of a few numbers.

import { checkArguments, checkInteger, checkRange } from "../checks";
import { alignedFloat64s } from "../memory";
import type { Monoid } from "./monoid";
import {
  boxedNodes,
  type FlatMonoid,
  flatNodes,
  FlatSegmentValues,
  type Nodes,
  SegmentValues,
  type Slots,
  store,
} from "./segment-tree";

/** Changes the node at `at`, which covers `length` leaves, by the tag at `tag`. */
export type ApplyTag<S, G> = (slots: S, at: number, tags: G, tag: number, length: number) => void;
/** Changes the tag at `older` into one that does its own work and then that of `newer`. */
export type ComposeTags<G> = (tags: G, newer: number, older: number) => void;

/**
 * The nodes of a lazy tree. A tag is a change to a whole range. A node's tag has been applied to
 * the node's own value, and not yet to its children. There is no node 0, so the place of its tag
 * holds the one that `update` is to apply.
 */
export interface LazyNodes<S, G> extends Nodes<S> {
  readonly tags: G;
  readonly tagWidth: number;
  readonly open: (node: number, length: number) => void;
  /** Applies tag 0 to the leaves [from, to). There must be some. */
  readonly update: (from: number, to: number) => void;
}

/** Adds tags to a tree. */
export function makeLazyNodes<S extends Slots<unknown>, G extends Slots<unknown>>(
  { slots, size, width, leaves, pull, rise, join, prefetch }: Nodes<S>,
  tags: G,
  tagWidth: number,
  apply: ApplyTag<S, G>,
  compose: ComposeTags<G>,
): LazyNodes<S, G> {
  const cells: Slots<unknown> = slots;
  const tagCells: Slots<unknown> = tags;
  const hasTag = new Uint8Array(leaves);
  const height = 31 - Math.clz32(leaves);
  const spare = 2 * leaves;

  /** Changes a node of `length` leaves by the tag of the node `owner`. */
  function change(node: number, owner: number, length: number): void {
    apply(slots, Math.imul(node, width), tags, Math.imul(owner, tagWidth), length);
  }

  /** Keeps the tag of `owner` in a node, for that node's children. */
  function keep(node: number, owner: number): void {
    const at = Math.imul(node, tagWidth);
    const tag = Math.imul(owner, tagWidth);
    if (hasTag[node] === 1) return compose(tags, tag, at);
    hasTag[node] = 1;
    for (let i = 0; i < tagWidth; i++) tagCells[at + i] = tagCells[tag + i];
  }

  function open(node: number, length: number): void {
    if (hasTag[node] === 0) return;
    hasTag[node] = 0;
    for (let child = node << 1; child >> 1 === node; child++) {
      change(child, node, length >> 1);
      if (length > 2) keep(child, node);
    }
  }

  function openAbove(leaf: number): void {
    for (let level = height; level > 0; level--) open(leaf >> level, 1 << level);
  }

  /** An end of a range cuts the nodes that have it inside them, which are those from this level up. */
  function lowestCut(place: number): number {
    return 32 - Math.clz32(place & (0 - place));
  }

  /** Half of opening the cut nodes. The halves are apart since the engine inlines only so much into each. */
  function pushTags(place: number): void {
    for (let level = height, lowest = Math.max(2, lowestCut(place)); level >= lowest; level--) {
      const node = place >> level;
      if (hasTag[node] === 0) continue;
      for (let child = node << 1; child >> 1 === node; child++) keep(child, node);
    }
  }

  /** The other half. A child that is cut too is left out, since it will be recomputed. */
  function applyPushedTags(place: number): void {
    for (let level = height, lowest = lowestCut(place); level >= lowest; level--) {
      const node = place >> level;
      if (hasTag[node] === 0) continue;
      hasTag[node] = 0;
      // The child that has the place, or starts at it, is 0 here, and its sibling is 1.
      for (let sibling = 1; sibling >= (level === lowest ? 0 : 1); sibling--)
        change((place >> (level - 1)) ^ sibling, node, 1 << (level - 1));
    }
  }

  function tagWholeNodes(from: number, to: number): void {
    while (from < to) {
      // The largest node that starts here and does not pass the end.
      const level = 31 - Math.clz32(Math.min(from & (0 - from), to - from));
      change(from >> level, 0, 1 << level);
      if (level > 0) keep(from >> level, 0);
      from += 1 << level;
    }
  }

  function pullCutNodes(from: number, to: number): void {
    const left = lowestCut(from);
    const right = lowestCut(to);
    for (let level = Math.min(left, right); level <= height; level++) {
      if (level >= left) pull(from >> level);
      if (level >= right && (level < left || from >> level !== to >> level)) pull(to >> level);
    }
  }

  function update(from: number, to: number): void {
    prefetch(from, to - 1);
    // This runs for `from` and then for `to`, so that each function is inlined once.
    for (let place = from; place <= to; place += to - from) {
      pushTags(place);
      applyPushedTags(place);
    }
    tagWholeNodes(from, to);
    pullCutNodes(from, to);
  }

  /**
   * Climbs so many levels from a leaf, and combines it with the nodes on its right, or on its left. Each
   * tag on the way is applied to the result, so none need be pushed to its children.
   */
  function climb(node: number, levels: number, isLeft: boolean, pair: number): number {
    for (let i = 0; i < width; i++) cells[pair * width + i] = cells[node * width + i];
    let result = pair;
    for (let level = 0, length = 1; level < levels; level++) {
      if ((node & 1) === (isLeft ? 1 : 0)) {
        result = join(isLeft ? node ^ 1 : result, isLeft ? result : node ^ 1, pair);
        length += 1 << level;
      }
      node >>= 1;
      if (hasTag[node] === 1) change(result, node, length);
    }
    return result;
  }

  function fold(from: number, to: number): number {
    const last = to - 1;
    prefetch(from, last);
    // The two ends meet so many levels up.
    const levels = 32 - Math.clz32(from ^ last);
    const left = climb(from, levels - 1, false, spare);
    const result =
      levels === 0 ? left : join(left, climb(last, levels - 1, true, spare + 2), spare);
    for (let node = from >> Math.max(1, levels); node > 0; node >>= 1)
      if (hasTag[node] === 1) change(result, node, to - from);
    return result;
  }

  const nodes = { slots, size, width, leaves, pull, rise, join, fold, prefetch };
  return Object.assign(nodes, { open, openAbove, tags, tagWidth, update });
}

/** How values combine, and how a tag changes them. No function may change its arguments. */
export interface LazyMonoid<T, Tag> extends Monoid<T> {
  /** What the combined value of `length` items becomes, once the tag has changed each of them. */
  apply: (tag: Tag, value: T, length: number) => T;
  /** One tag that does the work of `older` and then that of `newer`. */
  compose: (newer: Tag, older: Tag) => Tag;
}

/** A segment tree whose values also change a range at a time. */
export class LazySegmentTree<T, Tag = T> extends SegmentValues<T, LazyNodes<T[], Tag[]>> {
  /** These values, or so many identities. O(n). */
  constructor(values: number | ArrayLike<T>, operations: LazyMonoid<T, Tag>) {
    checkArguments(arguments.length, 2, "LazySegmentTree");
    const nodes = boxedNodes(values, operations);
    const { apply, compose } = operations;
    super(
      makeLazyNodes(
        nodes,
        new Array<Tag>(nodes.leaves),
        1,
        (slots, at, tags, tag, length) => void (slots[at] = apply(tags[tag], slots[at], length)),
        (tags, newer, older) => void (tags[older] = compose(tags[newer], tags[older])),
      ),
    );
  }

  /** Changes every value in [from, to) by the tag. O(log n). */
  apply(from: number, to: number, tag: Tag): void {
    const { nodes } = this;
    if (arguments.length !== 3)
      throw new TypeError("apply takes a range and a tag: (from, to, tag)");
    nodes.tags[0] = tag;
    checkRange(from, to, nodes.size);
    if (from < to) nodes.update(nodes.leaves + from, nodes.leaves + to);
  }
}

/** How values of a few numbers combine, and how tags of a few numbers change them in place. */
export interface FlatLazyMonoid extends FlatMonoid {
  /** How many numbers a tag takes. */
  tagWidth: number;
  /** Changes the value at `at`, which combines `length` items, by the tag at `tag`. */
  apply: (data: Float64Array, at: number, tags: Float64Array, tag: number, length: number) => void;
  /** Writes at `to` one tag that does the work of `older` and then that of `newer`. It is neither. */
  compose: (tags: Float64Array, to: number, newer: number, older: number) => void;
}

/** A lazy segment tree for values and tags of a few numbers. It keeps no objects. */
export class FlatLazySegmentTree extends FlatSegmentValues<LazyNodes<Float64Array, Float64Array>> {
  /** These values, one after another in one array, or so many identities. O(n). */
  constructor(values: number | ArrayLike<number>, operations: FlatLazyMonoid) {
    checkArguments(arguments.length, 2, "FlatLazySegmentTree");
    const { tagWidth, apply, compose } = operations;
    checkInteger(tagWidth, "tagWidth", 1);
    const nodes = flatNodes(values, operations);
    // With fewer parameters, a callback would take one place for another, and no type would object.
    if (compose.length < 4)
      throw new TypeError("compose takes (tags, to, newer, older), and writes the tag at `to`");
    const spare = nodes.leaves * tagWidth;
    const tags = alignedFloat64s(spare + tagWidth);
    const composeInPlace: ComposeTags<Float64Array> = (tags, newer, older) => {
      for (let i = 0; i < tagWidth; i++) tags[spare + i] = tags[older + i];
      compose(tags, older, newer, spare);
    };
    super(makeLazyNodes(nodes, tags, tagWidth, apply, composeInPlace));
  }

  /** Changes every value in [from, to) by the tag. O(log n). */
  apply(from: number, to: number, tag: ArrayLike<number>): void {
    const { nodes } = this;
    store(tag, nodes.tagWidth, nodes.tags, 0);
    checkRange(from, to, nodes.size);
    if (from < to) nodes.update(nodes.leaves + from, nodes.leaves + to);
  }
}
