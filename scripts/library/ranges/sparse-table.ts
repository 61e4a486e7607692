import { checkRange } from "../checks";
import type { Slots } from "./segment-nodes";

/** Values that never change, combined over any range in constant time. */
export class SparseTable<T = number> {
  /** How many values it holds. */
  readonly size: number;
  /** At [k][i]: the values in [i, i + 2ᵏ), combined. */
  private readonly levels: Slots<T>[];

  /**
   * `combine` must be associative and ignore repeats, as min, max, gcd, `&` and `|` do. If the
   * values are an Int32Array, so is the table: it takes half the memory, and every result must fit
   * in 32 signed bits. O(n log n).
   */
  constructor(
    values: ArrayLike<T>,
    private readonly combine: (left: T, right: T) => T,
  ) {
    this.size = values.length;
    const first = values instanceof Int32Array ? values.slice() : Array.from(values);
    this.levels = [first as Slots<T>];
    for (let half = 1; 2 * half <= this.size; half *= 2) {
      const length = this.size - 2 * half + 1;
      const level = (
        first instanceof Int32Array ? new Int32Array(length) : first.slice(0, length)
      ) as Slots<T>;
      this.fill(level, length, half);
      this.levels.push(level);
    }
  }

  /** The values in [from, to), combined. The range must not be empty. O(1). */
  query(from: number, to: number): T {
    checkRange(from, to, this.size);
    if (from === to) throw new RangeError(`the range [${from}, ${to}) is empty`);
    const k = 31 - Math.clz32(to - from);
    const level = this.levels[k];
    return this.combine(level[from], level[to - (1 << k)]);
  }

  private fill(level: Slots<T>, length: number, half: number): void {
    const { combine } = this;
    const below = this.levels[this.levels.length - 1];
    for (let i = 0; i < length; i++) {
      const value = (level[i] = combine(below[i], below[i + half]));
      if (level[i] !== value) throw new RangeError(`${String(value)} does not fit in the table`);
    }
  }
}
