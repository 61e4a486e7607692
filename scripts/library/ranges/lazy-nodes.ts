import { checkRange } from "../checks";
import { type CombineNodes, SegmentNodes, type Slots } from "./segment-nodes";

export interface TagOperations<S, G> {
  width: number;
  allocate: (length: number) => G;
  /** Changes the node at `at`, which covers `length` leaves, by the tag at `tag`. */
  apply: (slots: S, at: number, tags: G, tag: number, length: number) => void;
  /** Changes the tag at `older` into one that does its own work and then that of `newer`. */
  compose: (tags: G, older: number, newer: number) => void;
}

/**
 * The nodes of a lazy tree. A tag is a change to a whole range. A node's tag has been applied to
 * the node's own value, and not yet to its children. There is no node 0, so the place of its tag
 * holds the one that `update` is to apply.
 */
export class LazyNodes<T, S extends Slots<T>, F, G extends Slots<F>> extends SegmentNodes<T, S> {
  readonly tags: G;
  readonly tagWidth: number;
  private readonly hasTag: Uint8Array;
  private readonly apply: TagOperations<S, G>["apply"];
  private readonly compose: TagOperations<S, G>["compose"];

  constructor(
    size: number,
    values: ArrayLike<T>,
    identity: ArrayLike<T>,
    allocate: (length: number) => S,
    combine: CombineNodes<S>,
    operations: TagOperations<S, G>,
  ) {
    super(size, values, identity, allocate, combine);
    this.tagWidth = operations.width;
    this.tags = operations.allocate(this.leaves * operations.width);
    this.hasTag = new Uint8Array(this.leaves);
    this.apply = operations.apply;
    this.compose = operations.compose;
  }

  /** Applies a tag to a node of `length` leaves, and keeps it there for the node's children. */
  private give(node: number, tag: number, length: number): void {
    const { tags, tagWidth } = this;
    this.apply(this.slots, node * this.width, tags, tag, length);
    if (length === 1) return;
    if (this.hasTag[node] === 1) return this.compose(tags, node * tagWidth, tag);
    this.hasTag[node] = 1;
    const slots: Slots<F> = tags;
    for (let i = 0; i < tagWidth; i++) slots[node * tagWidth + i] = slots[tag + i];
  }

  protected override open(node: number, length: number): void {
    if (this.hasTag[node] === 0) return;
    this.hasTag[node] = 0;
    for (let child = 2 * node; child <= 2 * node + 1; child++)
      this.give(child, node * this.tagWidth, length >> 1);
  }

  protected override prepare(from: number, to: number): void {
    for (let level = this.height; level > 0; level--) {
      if ((from >> level) << level !== from) this.open(from >> level, 1 << level);
      if ((to >> level) << level !== to) this.open((to - 1) >> level, 1 << level);
    }
  }

  /**
   * Climbs from both ends of the range, and combines the nodes between them into a left and a right
   * result. Each tag on the way is applied to those results, so none need be pushed to its children.
   */
  override fold(from: number, to: number): number {
    checkRange(from, to, this.size);
    if (from === to) return 0;
    const spare = 2 * this.leaves;
    let first = this.leaves + from;
    let last = this.leaves + to - 1;
    let left = this.copy(first, spare);
    let right = first === last ? 0 : this.copy(last, spare + 2);
    let level = 0;
    while (first >> 1 !== last >> 1) {
      if ((first & 1) === 0) left = this.join(left, first + 1, spare);
      if ((last & 1) === 1) right = this.join(last - 1, right, spare + 2);
      level++;
      this.applyOwed((first >>= 1), left, (((from >> level) + 1) << level) - from);
      this.applyOwed((last >>= 1), right, to - (((to - 1) >> level) << level));
    }
    left = this.join(left, right, spare);
    for (first >>= 1; first > 0; first >>= 1) this.applyOwed(first, left, to - from);
    return left * this.width;
  }

  private copy(node: number, to: number): number {
    const { width } = this;
    const slots: Slots<T> = this.slots;
    for (let i = 0; i < width; i++) slots[to * width + i] = slots[node * width + i];
    return to;
  }

  /** Applies a node's tag, if it has one, to a result that covers `length` of its leaves. */
  private applyOwed(node: number, result: number, length: number): void {
    if (this.hasTag[node] === 1)
      this.apply(this.slots, result * this.width, this.tags, node * this.tagWidth, length);
  }

  /** Applies tag 0 to [from, to). */
  update(from: number, to: number): void {
    checkRange(from, to, this.size);
    if (from === to) return;
    this.prepare((from += this.leaves), (to += this.leaves));
    for (
      let left = from, right = to, length = 1;
      left < right;
      left >>= 1, right >>= 1, length <<= 1
    ) {
      if (left & 1) this.give(left++, 0, length);
      if (right & 1) this.give(--right, 0, length);
    }
    // A node is cut if the range covers only a part of it. Those nodes are now out of date.
    for (let level = 1; level <= this.height; level++) {
      const isLeftCut = (from >> level) << level !== from;
      const isShared = isLeftCut && from >> level === (to - 1) >> level;
      if (isLeftCut) this.pull(from >> level);
      if ((to >> level) << level !== to && !isShared) this.pull((to - 1) >> level);
    }
  }
}
