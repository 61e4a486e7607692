import { checkArguments, checkInteger, checkRange } from "../checks";
import { alignedFloat64s } from "../memory";
import { type FlatMonoid, flatNodes, FlatSegmentValues, store } from "./flat-segment-tree";
import { type ComposeTags, type LazyNodes, makeLazyNodes } from "./lazy-nodes";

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
