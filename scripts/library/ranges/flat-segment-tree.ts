import { checkArguments, checkInteger } from "../checks";
import { alignedFloat64s } from "../memory";
import { ifOmitted } from "../given";
import { checkMonoid } from "./monoid";
import { leavesFor, makeNodes, type Nodes } from "./segment-nodes";
import { findFold, findLeaf, reach } from "./segment-places";

/** How values of a few numbers combine. A value at `i` is `data[i]`, `data[i + 1]` and so on. */
export interface FlatMonoid {
  /** Writes the whole value at `to`, which is never `left` or `right`. It must be associative. */
  combine: (data: Float64Array, to: number, left: number, right: number) => void;
  /** Combining with it changes nothing. Its length is that of every value. */
  identity: ArrayLike<number>;
}

/** The nodes for values that lie side by side. */
export function flatNodes(
  values: number | ArrayLike<number>,
  monoid: FlatMonoid,
): Nodes<Float64Array> {
  checkMonoid(monoid);
  const { combine, identity } = monoid;
  const width = identity.length;
  checkInteger(width, "the identity's length", 1);
  if (typeof values !== "number" && values.length % width !== 0)
    throw new RangeError(`each value takes ${width} numbers, and there are ${values.length}`);
  const size = typeof values === "number" ? values : values.length / width;
  const leaves = leavesFor(size);
  if (typeof values !== "number" && !ArrayBuffer.isView(values))
    for (let i = 0; i < values.length; i++)
      if (typeof values[i] !== "number")
        throw new TypeError(
          `item ${i} is not a number: give the values' numbers in one flat array`,
        );
  return makeNodes<number, Float64Array>(
    alignedFloat64s((2 * leaves + 4) * width),
    size,
    leaves,
    typeof values === "number" ? [] : values,
    identity,
    combine,
  );
}

export function store(
  numbers: ArrayLike<number>,
  width: number,
  into: Float64Array,
  at: number,
): void {
  if (numbers.length !== width) throw new RangeError(`expected an array of ${width} numbers`);
  for (let i = 0; i < width; i++) into[at + i] = numbers[i];
}

/** What the two flat trees share. */
export abstract class FlatSegmentValues<Tree extends Nodes<Float64Array>> {
  protected constructor(protected readonly nodes: Tree) {}

  /** How many values it holds. O(1). */
  get size(): number {
    return this.nodes.size;
  }

  /** The value at `index`, in [0, size). O(log n). */
  get(index: number): number[] {
    return this.read(findLeaf(this.nodes, index));
  }

  /** Replaces the value at `index`, in [0, size). O(log n). */
  set(index: number, value: ArrayLike<number>): void {
    const { nodes } = this;
    store(value, nodes.width, nodes.slots, findLeaf(nodes, index));
    nodes.rise(nodes.leaves + index);
  }

  /** The values in [from, to), combined from left to right; by default, all of them. O(log n). */
  query(
    from: number = ifOmitted(arguments.length, 1, 0),
    to: number = ifOmitted(arguments.length, 2, this.size),
  ): number[] {
    return this.read(findFold(this.nodes, from, to));
  }

  /** As `SegmentTree#maxRight`. O(log n). */
  maxRight(from: number, holds: (value: number[]) => boolean): number {
    return reach(this.nodes, from, true, (at) => holds(this.read(at)));
  }

  /** As `SegmentTree#minLeft`. O(log n). */
  minLeft(to: number, holds: (value: number[]) => boolean): number {
    return reach(this.nodes, to, false, (at) => holds(this.read(at)));
  }

  private read(at: number): number[] {
    const { slots, width } = this.nodes;
    const value = new Array<number>(width);
    for (let i = 0; i < width; i++) value[i] = slots[at + i];
    return value;
  }
}

/** A segment tree for values of a few numbers. It keeps no objects, and so is much quicker. */
export class FlatSegmentTree extends FlatSegmentValues<Nodes<Float64Array>> {
  /** These values, one after another in one array, or so many identities. O(n). */
  constructor(values: number | ArrayLike<number>, monoid: FlatMonoid) {
    checkArguments(arguments.length, 2, "FlatSegmentTree");
    super(flatNodes(values, monoid));
  }
}
