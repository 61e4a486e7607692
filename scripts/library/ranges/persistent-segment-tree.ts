import { checkArguments, checkArray, checkInteger } from "../checks";
import { ifOmitted } from "../given";
import { checkMonoid, type Monoid } from "./monoid";

/**
 * A node covers `width` indices from `from` on. The width is a power of two that divides `from`. A node
 * that would have only one child is left out, so there are at most two for each index that was set.
 */
interface Node<T> {
  readonly from: number;
  readonly width: number;
  /** A leaf has neither. */
  left: Node<T> | undefined;
  right: Node<T> | undefined;
  value: T;
  /** Only the tree that holds this mark may change the node. Any other must copy it. */
  readonly mark: object;
}

/**
 * A segment tree of up to 2⁵³ − 1 values, which takes memory only for those that were set. A copy of it
 * costs O(1), so it can keep every version. n is its size.
 */
export class PersistentSegmentTree<T> {
  /** How many values it holds. */
  readonly size: number;
  private root: Node<T> | undefined = undefined;
  private mark = {};

  /** So many identities, in O(1); or these values, in O(n). */
  constructor(
    values: number | ArrayLike<T>,
    private readonly monoid: Monoid<T>,
  ) {
    checkArguments(arguments.length, 2, "PersistentSegmentTree");
    checkMonoid(monoid);
    if (typeof values !== "number") checkArray(values);
    this.size = typeof values === "number" ? values : values.length;
    checkInteger(this.size, "a size", 0, undefined, "use the ranks from compress");
    if (typeof values !== "number" && values.length > 0) this.root = this.build(values, 0, 2 ** 32);
  }

  /** A copy, which shares its nodes with this tree until either changes. O(1). */
  clone(): PersistentSegmentTree<T> {
    const copy = new PersistentSegmentTree(this.size, this.monoid);
    copy.root = this.root;
    this.mark = {};
    return copy;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): T {
    checkArguments(arguments.length, 1, "get");
    checkInteger(index, "an index", 0, this.size - 1);
    let node = this.root;
    while (node?.left !== undefined)
      node = index < node.from + node.width / 2 ? node.left : node.right;
    return node?.from === index ? node.value : this.monoid.identity;
  }

  /** Replaces the value at `index`, in [0, size), in this tree alone. O(log n). */
  set(index: number, value: T): void {
    checkArguments(arguments.length, 2, "set");
    checkInteger(index, "an index", 0, this.size - 1);
    const leaf = this.leaf(index, value);
    this.root = this.root === undefined ? leaf : this.insert(this.root, leaf);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): T {
    checkInteger(from, "the start", 0, this.size);
    checkInteger(to, "the end", from, this.size);
    return this.fold(this.monoid.identity, this.root, from, to);
  }

  /** As `SegmentTree#maxRight`. O(log n). */
  maxRight(from: number, holds: (value: T) => boolean): number {
    return this.firstFailure(from, true, holds)?.from ?? this.size;
  }

  /** As `SegmentTree#minLeft`. O(log n). */
  minLeft(to: number, holds: (value: T) => boolean): number {
    return (this.firstFailure(to, false, holds)?.from ?? -1) + 1;
  }

  private leaf(index: number, value: T): Node<T> {
    return { from: index, width: 1, left: undefined, right: undefined, value, mark: this.mark };
  }

  private branch(from: number, width: number, left: Node<T>, right: Node<T>): Node<T> {
    const value = this.monoid.combine(left.value, right.value);
    return { from, width, left, right, value, mark: this.mark };
  }

  private build(values: ArrayLike<T>, from: number, width: number): Node<T> {
    while (width > 1 && from + width / 2 >= values.length) width /= 2;
    if (width === 1) return this.leaf(from, values[from]);
    const left = this.build(values, from, width / 2);
    return this.branch(from, width, left, this.build(values, from + width / 2, width / 2));
  }

  /** The node with the leaf in it. Like the other methods, it recurses at most 53 calls deep. */
  private insert(node: Node<T>, leaf: Node<T>): Node<T> {
    const index = leaf.from;
    let { from, width, left, right } = node;
    if (index < from || index >= from + width) {
      // The two become the children of the narrowest node that covers both.
      while (index < from || index >= from + width) {
        width *= 2;
        from = Math.floor(from / width) * width;
      }
      return index < node.from
        ? this.branch(from, width, leaf, node)
        : this.branch(from, width, node, leaf);
    }
    if (left === undefined || right === undefined) return leaf;
    if (index < from + width / 2) left = this.insert(left, leaf);
    else right = this.insert(right, leaf);
    if (node.mark !== this.mark) return this.branch(from, width, left, right);
    node.left = left;
    node.right = right;
    node.value = this.monoid.combine(left.value, right.value);
    return node;
  }

  private fold(before: T, node: Node<T> | undefined, from: number, to: number): T {
    if (node === undefined || to <= node.from || node.from + node.width <= from) return before;
    if (from <= node.from && node.from + node.width <= to)
      return this.monoid.combine(before, node.value);
    return this.fold(this.fold(before, node.left, from, to), node.right, from, to);
  }

  /** The first leaf, going right or left from `start`, that makes `holds` false. */
  private firstFailure(
    start: number,
    isRight: boolean,
    holds: (value: T) => boolean,
  ): Node<T> | undefined {
    checkInteger(start, "the start", 0, this.size);
    const { combine, identity } = this.monoid;
    if (!holds(identity)) throw new RangeError("the test must hold for the identity");
    let taken = identity;
    const search = (node: Node<T> | undefined): Node<T> | undefined => {
      if (node === undefined) return undefined;
      const end = node.from + node.width;
      if (isRight ? end <= start : start <= node.from) return undefined;
      if (isRight ? start <= node.from : end <= start) {
        const joined = isRight ? combine(taken, node.value) : combine(node.value, taken);
        if (holds(joined)) return void (taken = joined);
        if (node.width === 1) return node;
      }
      return search(isRight ? node.left : node.right) ?? search(isRight ? node.right : node.left);
    };
    return search(this.root);
  }
}
