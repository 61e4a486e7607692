import { checkArguments, checkRange } from "../checks";
import { type LazyNodes, makeLazyNodes } from "./lazy-nodes";
import { boxedNodes, type Monoid, SegmentValues } from "./segment-tree";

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
    nodes.tags[0] = tag;
    checkRange(from, to, nodes.size);
    if (from < to) nodes.update(nodes.leaves + from, nodes.leaves + to);
  }
}
