// The divide-and-conquer optimisation of dynamic programming. The best column of the middle row bounds
// those of the rows above and below it.

import { checkArguments, checkInteger, checkNumber, checkSize, exact } from "../checks";
import { float64s, int32s } from "../memory";
import { type Int32List, toInt32List } from "../results";

type Cost = (row: number, column: number) => number | bigint;

/**
 * Finds the best columns of the rows [from, to), among the columns [low, high). In a triangle, a row
 * has no column past its own number. The depth of the calls is the logarithm of the count of rows.
 */
function findMinima(
  best: Int32Array,
  cost: Cost,
  isTriangle: boolean,
  from: number,
  to: number,
  low: number,
  high: number,
): void {
  while (from < to) {
    const row = (from + to) >>> 1;
    const end = isTriangle ? Math.min(high, row + 1) : high;
    let found = -1;
    let least: number | bigint = Infinity;
    for (let column = low; column < end; column++) {
      const value = cost(row, column);
      if (typeof value !== "bigint") checkNumber(value);
      if (value >= least) continue;
      least = value;
      found = column;
    }
    if (found >= 0 && typeof least === "number")
      exact(least, "return BigInts, or Infinity to rule a cell out");
    best[row] = found;
    // A row of infinite costs says nothing about the others.
    findMinima(best, cost, isTriangle, from, row, low, found < 0 ? high : found + 1);
    from = row + 1;
    low = Math.max(low, found);
  }
}

/**
 * For each row, the first column of least cost, which must never move left from a row to a later one.
 * A cost of Infinity rules out a cell, and a row with no other has -1. A least cost must be a BigInt, or
 * below 2⁵³ in size. O((rows + columns) log rows) calls, and up to one more for each cell of a row with -1.
 */
export function monotoneMinima(rows: number, columns: number, cost: Cost): Int32List {
  checkArguments(arguments.length, 3, "monotoneMinima");
  checkSize(rows);
  checkSize(columns);
  const best = new Int32Array(rows);
  findMinima(best, cost, false, 0, rows, 0, columns);
  return toInt32List(best);
}

/**
 * The least total cost of cutting [0, n) into exactly so many ranges, none empty; or Infinity if there
 * is no way. For a < b < c < d, `cost(a, c) + cost(b, d)` must be at most `cost(a, d) + cost(b, c)`.
 * Each cost and total must be below 2⁵³ in size. O(parts × n log n) calls.
 */
export function minPartitionCost(
  n: number,
  parts: number,
  cost: (from: number, to: number) => number,
): number {
  checkArguments(arguments.length, 3, "minPartitionCost");
  checkSize(n);
  checkInteger(parts, "a count of parts", 0);
  if (parts === 0 || parts > n) return n === parts ? 0 : Infinity;
  const remedy = "give monotoneMinima the totals as BigInts";
  // After each round, `totals[i]` is the least cost of `done` ranges that have i items more than one each.
  const rows = n - parts + 1;
  const best = int32s(rows);
  const totals = float64s(rows);
  let done = 0;
  function total(row: number, column: number): number {
    const last = cost(done + column, done + row + 1);
    if (last === Infinity)
      throw new RangeError("a cost must be finite: to forbid ranges, use monotoneMinima");
    return exact(totals[column] + exact(last, remedy), remedy);
  }
  for (; done < parts; done++) {
    // The first range can only start at 0.
    findMinima(best, total, true, 0, rows, 0, done === 0 ? 1 : rows);
    // A row reads no later row's total, so going backwards needs no second array.
    for (let row = rows - 1; row >= 0; row--) totals[row] = total(row, best[row]);
  }
  return totals[rows - 1];
}
