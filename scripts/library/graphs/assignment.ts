import { checkAlone, exact } from "../checks";
import { type Matrix, widthOf } from "../matrices/matrix";
import { float64s, int32s } from "../memory";
import { copyAsList } from "../results";
import type { Matching } from "./bipartite-matching";

/** A partner for every vertex of the shorter side. Rows are on the left, and columns on the right. */
export interface Assignment extends Pick<Matching, "rightOf" | "leftOf"> {
  /** The sum of its pairs' costs. */
  cost: number;
}

const REMEDY = "give Infinity for a forbidden pair, or subtract a common amount from the costs";

/**
 * The Hungarian method, for no more rows than columns. Each column has a price, and each assigned row
 * keeps a column for which its cost plus the price is least. Rows are added one at a time.
 */
class Hungarian {
  readonly columnOf: Int32Array;
  readonly rowOf: Int32Array;
  private readonly prices: Float64Array;
  /** In a search: what it takes to reach each column, and the row from which that is done. */
  private readonly distance: Float64Array;
  private readonly reachedFrom: Int32Array;
  /** Every column. Those whose distance is not yet settled come first. */
  private readonly columns: Int32Array;

  constructor(
    private readonly costs: Float64Array,
    height: number,
    private readonly width: number,
  ) {
    this.columnOf = int32s(height).fill(-1);
    this.rowOf = int32s(width).fill(-1);
    this.prices = float64s(width);
    this.distance = float64s(width);
    this.reachedFrom = int32s(width);
    this.columns = int32s(width);
    if (height === width) this.evenOutColumns();
  }

  /** Dijkstra's search from a new row to a free column. It returns whether there is a way. */
  add(newRow: number): boolean {
    const { costs, width, rowOf, prices, distance, columns } = this;
    let least = Infinity;
    for (let column = 0; column < width; column++) {
      columns[column] = column;
      distance[column] = Infinity;
      least = Math.min(least, costs[newRow * width + column]);
    }
    // Counting from the least cost keeps distances from being negative. A sum that is rounded is then
    // past 2⁵³, so it is either never used or refused below.
    let offset = -least;
    for (let row = newRow, open = width; ;) {
      const nearest = this.relax(row, offset, open);
      const column = columns[nearest];
      if (distance[column] === Infinity) return false;
      exact(distance[column], REMEDY);
      columns[nearest] = columns[--open];
      columns[open] = column;
      row = rowOf[column];
      if (row < 0) {
        this.switchPath(column, open);
        return true;
      }
      offset = exact(distance[column] - prices[column] - costs[row * width + column], REMEDY);
    }
  }

  /**
   * If every column will be taken, prices may start anywhere. Making each column's best offer the same
   * spreads the rows over the columns, which shortens the searches.
   */
  private evenOutColumns(): void {
    const { costs, width, prices } = this;
    const least = float64s(width).fill(Infinity);
    for (let start = 0; start < costs.length; start += width)
      for (let column = 0; column < width; column++)
        if (costs[start + column] < least[column]) least[column] = costs[start + column];
    const level = least.reduce((a, b) => Math.max(a, b), -Infinity);
    if (level === Infinity) return;
    for (let column = 0; column < width; column++)
      prices[column] = exact(level - least[column], REMEDY);
  }

  /** Tries the ways from a row to the open columns, and returns the place of the nearest column. */
  private relax(row: number, offset: number, open: number): number {
    const { costs, rowOf, prices, distance, reachedFrom, columns } = this;
    const start = row * this.width;
    let nearest = 0;
    let least = Infinity;
    for (let at = 0; at < open; at++) {
      const column = columns[at];
      const offered = costs[start + column] + offset + prices[column];
      let reached = distance[column];
      if (offered < reached) {
        distance[column] = reached = offered;
        reachedFrom[column] = row;
      }
      // A free column wins a tie, since it ends the search.
      if (reached <= least && (reached < least || rowOf[column] < 0)) {
        least = reached;
        nearest = at;
      }
    }
    return nearest;
  }

  /** Raises the settled columns' prices, and moves each row on the way to `free` to its next column. */
  private switchPath(free: number, open: number): void {
    const { columnOf, rowOf, prices, distance, reachedFrom, columns } = this;
    for (let at = open; at < columns.length; at++) {
      const column = columns[at];
      prices[column] = exact(prices[column] + (distance[free] - distance[column]), REMEDY);
    }
    for (let column = free; column >= 0;) {
      const row = (rowOf[column] = reachedFrom[column]);
      const given = columnOf[row];
      columnOf[row] = column;
      column = given;
    }
  }
}

/**
 * The cheapest way to give each of the n vertices of the shorter side its own partner among the m of
 * the other, or undefined if there is none. `costs[left][right]` may be negative or fractional, or
 * Infinity to forbid the pair. With integers it is exact, and it can overflow only if n times a cost
 * passes 2⁵⁰ in size. O(n²m).
 */
export function minCostAssignment(costs: Matrix): Assignment | undefined;
export function minCostAssignment(costs: Matrix, ...extra: unknown[]): Assignment | undefined {
  checkAlone(extra, "minCostAssignment", "for the greatest total, negate the costs");
  const rightCount = widthOf(costs);
  const isTall = costs.length > rightCount;
  const [height, width] = isTall ? [rightCount, costs.length] : [costs.length, rightCount];
  const cells = float64s(height * width);
  for (let left = 0; left < costs.length; left++) {
    for (let right = 0; right < rightCount; right++) {
      const cost = costs[left][right];
      const at = isTall ? right * width + left : left * width + right;
      cells[at] = cost === Infinity ? cost : exact(cost, REMEDY);
    }
  }
  const method = new Hungarian(cells, height, width);
  for (let row = 0; row < height; row++) if (!method.add(row)) return undefined;
  const { columnOf, rowOf } = method;
  let cost = 0;
  for (let row = 0; row < height; row++)
    cost = exact(cost + cells[row * width + columnOf[row]], REMEDY);
  const [rightOf, leftOf] = isTall ? [rowOf, columnOf] : [columnOf, rowOf];
  return { cost, rightOf: copyAsList(rightOf), leftOf: copyAsList(leftOf) };
}
