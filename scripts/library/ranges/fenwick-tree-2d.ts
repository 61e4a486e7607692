// Fenwick trees in two dimensions. Each node of a tree over one coordinate is a tree over the other.

import { sortedIndices } from "../arrays/argsort";
import {
  checkArguments,
  checkIndex,
  checkInteger,
  checkNumber,
  checkRange,
  exact,
} from "../checks";
import { float64s, int32s } from "../memory";

const REMEDY = "keep the highWord and the lowWord of each amount in a tree of its own";

/** Adds to one value of the inner tree whose `length` sums start at `start`. */
function addInner(
  sums: Float64Array,
  start: number,
  length: number,
  index: number,
  amount: number,
): void {
  for (; index < length; index |= index + 1)
    sums[start + index] = exact(sums[start + index] + amount, REMEDY);
}

/** The sum over [from, to) of the inner tree at `start`. The terms that both ends share are left out. */
function sumInner(sums: Float64Array, start: number, from: number, to: number): number {
  let sum = 0;
  for (; to > from; to &= to - 1) sum = exact(sum + sums[start + to - 1], REMEDY);
  for (; from > to; from &= from - 1) sum = exact(sum - sums[start + from - 1], REMEDY);
  return sum;
}

/** Sums of the rectangles of a grid whose cells change. A sum past 2⁵³ is an error. */
export class FenwickTree2d {
  private readonly sums: Float64Array;

  /** A grid of zeros. O(area). */
  constructor(
    private readonly rows: number,
    private readonly columns: number,
  ) {
    checkArguments(arguments.length, 2, "FenwickTree2d");
    const remedy = "use a SparseFenwickTree2d";
    checkInteger(rows, "a count of rows", 0, 0x7fffffff, remedy);
    checkInteger(columns, "a count of columns", 0, 0x7fffffff, remedy);
    checkInteger(rows * columns, "a count of cells", 0, 0x7fffffff, remedy);
    this.sums = float64s(rows * columns);
  }

  /** Adds to one cell. O(log rows × log columns). */
  add(row: number, column: number, amount: number): void {
    checkArguments(arguments.length, 3, "add");
    const { sums, rows, columns } = this;
    checkIndex(row, rows);
    checkIndex(column, columns);
    exact(amount, REMEDY);
    for (; row < rows; row |= row + 1) addInner(sums, row * columns, columns, column, amount);
  }

  /** The value of one cell. O(log rows × log columns). */
  get(row: number, column: number): number {
    checkIndex(row, this.rows);
    checkIndex(column, this.columns);
    return this.sum(row, row + 1, column, column + 1);
  }

  /** The sum over the rows [rowFrom, rowTo) and the columns [columnFrom, columnTo). O(log rows × log columns). */
  sum(rowFrom: number, rowTo: number, columnFrom: number, columnTo: number): number {
    const { sums, columns } = this;
    checkRange(rowFrom, rowTo, this.rows);
    checkRange(columnFrom, columnTo, columns);
    let sum = 0;
    for (; rowTo > rowFrom; rowTo &= rowTo - 1)
      sum = exact(sum + sumInner(sums, (rowTo - 1) * columns, columnFrom, columnTo), REMEDY);
    for (; rowFrom > rowTo; rowFrom &= rowFrom - 1)
      sum = exact(sum - sumInner(sums, (rowFrom - 1) * columns, columnFrom, columnTo), REMEDY);
    return sum;
  }
}

/** The first place in [low, high) whose value is at least this one. */
function firstAtLeast(sorted: Float64Array, low: number, high: number, value: number): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Sums of rectangles over points that are known from the start, and may lie far apart. */
export class SparseFenwickTree2d {
  /** The points, in the order of x and then y. */
  private readonly xs: Float64Array;
  private readonly ys: Float64Array;
  /** Node k keeps the ys of its points in order, and their tree of sums, at [starts[k], starts[k + 1]). */
  private readonly starts: Int32Array;
  private readonly nodeYs: Float64Array;
  private readonly sums: Float64Array;

  /** Takes every point that `add` will be given, with any repeats. Each starts at 0. O(n log n). */
  constructor(xs: ArrayLike<number>, ys: ArrayLike<number>) {
    checkArguments(arguments.length, 2, "SparseFenwickTree2d");
    const order = sortedIndices(xs, ys);
    const { length } = order;
    this.xs = float64s(length);
    this.ys = float64s(length);
    const starts = (this.starts = int32s(length + 1));
    for (let i = 0; i < length; i++) {
      this.xs[i] = checkNumber(xs[order[i]]);
      this.ys[i] = checkNumber(ys[order[i]]);
      starts[i + 1] = starts[i] + ((i + 1) & ~i);
    }
    this.nodeYs = float64s(starts[length]);
    this.sums = float64s(starts[length]);
    const next = starts.slice();
    const byY = sortedIndices(this.ys);
    for (let i = 0; i < length; i++)
      for (let node = byY[i]; node < length; node |= node + 1)
        this.nodeYs[next[node]++] = this.ys[byY[i]];
  }

  /** Adds to one of the points. O(log² n). */
  add(x: number, y: number, amount: number): void {
    checkArguments(arguments.length, 3, "add");
    const { xs, ys, starts, nodeYs, sums } = this;
    checkNumber(x);
    checkNumber(y);
    exact(amount, REMEDY);
    let node = 0;
    for (let high = xs.length; node < high;) {
      const middle = (node + high) >>> 1;
      if (xs[middle] < x || (xs[middle] === x && ys[middle] < y)) node = middle + 1;
      else high = middle;
    }
    if (xs[node] !== x || ys[node] !== y)
      throw new RangeError(`the point (${x}, ${y}) was not given to the constructor`);
    for (; node < xs.length; node |= node + 1) {
      const start = starts[node];
      const end = starts[node + 1];
      addInner(sums, start, end - start, firstAtLeast(nodeYs, start, end, y) - start, amount);
    }
  }

  /** The sum over x in [xFrom, xTo) and y in [yFrom, yTo). The ends may be any numbers. O(log² n). */
  sum(xFrom: number, xTo: number, yFrom: number, yTo: number): number {
    if (checkNumber(xFrom) > checkNumber(xTo) || checkNumber(yFrom) > checkNumber(yTo))
      throw new RangeError(
        `one of the ranges [${xFrom}, ${xTo}) and [${yFrom}, ${yTo}) runs backwards`,
      );
    const { xs } = this;
    let from = firstAtLeast(xs, 0, xs.length, xFrom);
    let to = firstAtLeast(xs, from, xs.length, xTo);
    let sum = 0;
    for (; to > from; to &= to - 1) sum = exact(sum + this.sumNode(to - 1, yFrom, yTo), REMEDY);
    for (; from > to; from &= from - 1)
      sum = exact(sum - this.sumNode(from - 1, yFrom, yTo), REMEDY);
    return sum;
  }

  private sumNode(node: number, yFrom: number, yTo: number): number {
    const { nodeYs, starts } = this;
    const start = starts[node];
    const from = firstAtLeast(nodeYs, start, starts[node + 1], yFrom);
    const to = firstAtLeast(nodeYs, from, starts[node + 1], yTo);
    return sumInner(this.sums, start, from - start, to - start);
  }
}
