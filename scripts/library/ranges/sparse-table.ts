import { checkArguments, checkArray, checkRange } from "../checks";
import type { Slots } from "./segment-tree";

/** Values that never change, combined over any range in constant time. */
export class SparseTable<T = number> {
  /** How many values it holds. */
  readonly size: number;
  /**
   * Level k cuts the values into blocks of 2ᵏ⁺¹. At [k][i] are the values from i to the middle of its
   * block, combined. A range is two such parts that do not overlap, and level 0 is the values.
   */
  private readonly levels: Slots<T>[];

  /**
   * `combine` is any associative operation. If the values are an Int32Array, the table takes half the
   * memory wherever its results fit in one too. O(n log n).
   */
  constructor(
    values: ArrayLike<T>,
    private readonly combine: (left: T, right: T) => T,
  ) {
    checkArguments(arguments.length, 2, "SparseTable");
    checkArray(values);
    if (typeof combine !== "function")
      throw new TypeError("SparseTable takes a function after the values, such as Math.min");
    const size = (this.size = values.length);
    const first = values instanceof Int32Array ? values.slice() : Array.from(values);
    this.levels = [first as Slots<T>];
    let isNarrow = first instanceof Int32Array;
    for (let half = 2; half < size; half *= 2) {
      let level = (isNarrow ? new Int32Array(size) : new Array<T>(size)) as Slots<T>;
      if (!this.fill(level, half) && isNarrow) {
        isNarrow = false;
        this.fill((level = new Array<T>(size)), half);
      }
      this.levels.push(level);
    }
  }

  /** The values in [from, to), combined from left to right. The range must not be empty. O(1). */
  query(from: number, to: number): T {
    checkRange(from, to, this.size);
    if (from === to) throw new RangeError(`the range [${from}, ${to}) is empty`);
    const last = to - 1;
    if (from === last) return this.levels[0][from];
    // The highest bit in which the ends differ names the level where a middle lies between them.
    const level = this.levels[31 - Math.clz32(from ^ last)];
    return this.combine(level[from], level[last]);
  }

  /** Says whether the level held every result as it was. */
  private fill(level: Slots<T>, half: number): boolean {
    const { combine, size } = this;
    const values = this.levels[0];
    let fits = true;
    for (let middle = half; middle < size; middle += 2 * half) {
      let fold = (level[middle - 1] = values[middle - 1]);
      for (let i = middle - 2; i >= middle - half; i--) {
        level[i] = fold = combine(values[i], fold);
        if (level[i] !== fold) fits = false;
      }
      fold = level[middle] = values[middle];
      for (let i = middle + 1, end = Math.min(middle + half, size); i < end; i++) {
        level[i] = fold = combine(fold, values[i]);
        if (level[i] !== fold) fits = false;
      }
    }
    return fits;
  }
}
