import { LazyNodes } from "./lazy-nodes";
import { boxedNodes, type Monoid, SegmentValues } from "./segment-tree";

/** How values combine, and how a tag changes them. No function may change its arguments. */
export interface LazyMonoid<T, Tag> extends Monoid<T> {
  /** What the combined value of `length` items becomes, once the tag has changed each of them. */
  apply: (tag: Tag, value: T, length: number) => T;
  /** One tag that does the work of `older` and then that of `newer`. */
  compose: (newer: Tag, older: Tag) => Tag;
}

/** A segment tree whose values also change a range at a time. */
export class LazySegmentTree<T, Tag = T> extends SegmentValues<T, LazyNodes<T, T[], Tag, Tag[]>> {
  /** These values, or so many identities. O(n). */
  constructor(values: number | ArrayLike<T>, operations: LazyMonoid<T, Tag>) {
    const { apply, compose } = operations;
    super(
      new LazyNodes(...boxedNodes(values, operations), {
        width: 1,
        allocate: (length) => new Array<Tag>(length),
        apply: (slots, at, tags, tag, length) =>
          void (slots[at] = apply(tags[tag], slots[at], length)),
        compose: (tags, older, newer) => void (tags[older] = compose(tags[newer], tags[older])),
      }),
    );
  }

  /** Changes every value in [from, to) by the tag. O(log n). */
  apply(from: number, to: number, tag: Tag): void {
    this.nodes.tags[0] = tag;
    this.nodes.update(from, to);
  }
}
