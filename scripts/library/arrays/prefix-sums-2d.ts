import { checkArguments, checkRange, exact } from "../checks";
import { type Matrix, widthOf } from "../matrices/matrix";
import { float64s } from "../memory";

const REMEDY = "use bigPrefixSums on each row";

/** Sums of the rectangles of a grid that never changes. */
export class PrefixSums2d {
  private readonly rows: number;
  private readonly columns: number;
  /** At [row * (columns + 1) + column]: the sum of all that is above that row and left of that column. */
  private readonly sums: Float64Array;

  /** The positive values must add up to less than 2⁵³ in size, and so must the negative ones. O(area). */
  constructor(grid: Matrix) {
    checkArguments(arguments.length, 1, "PrefixSums2d");
    const columns = (this.columns = widthOf(grid));
    const rows = (this.rows = grid.length);
    const sums = (this.sums = float64s((rows + 1) * (columns + 1)));
    let positive = 0;
    let negative = 0;
    for (let row = 0; row < rows; row++) {
      const values = grid[row];
      for (
        let column = 0, at = row * (columns + 1) + 1, sum = 0;
        column < columns;
        column++, at++
      ) {
        const value = exact(values[column], REMEDY);
        positive += Math.max(value, 0);
        negative += Math.min(value, 0);
        sums[at + columns + 1] = sums[at] + (sum += value);
      }
    }
    exact(positive, REMEDY);
    exact(negative, REMEDY);
  }

  /** The sum over the rows [rowFrom, rowTo) and the columns [columnFrom, columnTo). O(1). */
  sum(rowFrom: number, rowTo: number, columnFrom: number, columnTo: number): number {
    const { sums, columns } = this;
    checkRange(rowFrom, rowTo, this.rows);
    checkRange(columnFrom, columnTo, columns);
    const top = rowFrom * (columns + 1);
    const bottom = rowTo * (columns + 1);
    // Each difference is itself the sum of a rectangle, and so is exact.
    const upToEnd = sums[bottom + columnTo] - sums[top + columnTo];
    return upToEnd - (sums[bottom + columnFrom] - sums[top + columnFrom]);
  }
}
