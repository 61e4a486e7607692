import { checkInteger } from "../checks";
import {
  allocateFlat,
  type FlatMonoid,
  flatNodes,
  FlatSegmentValues,
  store,
} from "./flat-segment-tree";
import { LazyNodes } from "./lazy-nodes";

/** How values of a few numbers combine, and how tags of a few numbers change them in place. */
export interface FlatLazyMonoid extends FlatMonoid {
  /** How many numbers a tag takes. */
  tagWidth: number;
  /** Changes the value at `at`, which combines `length` items, by the tag at `tag`. */
  apply: (data: Float64Array, at: number, tags: Float64Array, tag: number, length: number) => void;
  /** Changes the tag at `older` into one that does its own work and then that of `newer`. */
  compose: (tags: Float64Array, older: number, newer: number) => void;
}

/** A lazy segment tree for values and tags of a few numbers. It keeps no objects. */
export class FlatLazySegmentTree extends FlatSegmentValues<
  LazyNodes<number, Float64Array, number, Float64Array>
> {
  /** These values, one after another in one array, or so many identities. O(n). */
  constructor(values: number | ArrayLike<number>, operations: FlatLazyMonoid) {
    const { tagWidth: width, apply, compose } = operations;
    checkInteger(width, "tagWidth", 1);
    super(
      new LazyNodes(...flatNodes(values, operations), {
        width,
        allocate: allocateFlat,
        apply,
        compose,
      }),
    );
  }

  /** Changes every value in [from, to) by the tag. O(log n). */
  apply(from: number, to: number, tag: ArrayLike<number>): void {
    store(tag, this.nodes.tagWidth, this.nodes.tags, 0);
    this.nodes.update(from, to);
  }
}
