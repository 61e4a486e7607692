// Matrices as users give and take them, and as one array of remainders, row after row.

import { checkArray } from "../checks";
import { checkModulus, storeResidues } from "../numbers/residues";

/** Rows of integers below 2⁵³ in size, all equally long. */
export type Matrix = ArrayLike<ArrayLike<number>>;

export function widthOf(matrix: Matrix): number {
  checkArray(matrix);
  if (typeof matrix[0] === "number")
    throw new TypeError("expected an array for each row of a matrix");
  if (matrix.length > 0) checkArray(matrix[0]);
  const width = matrix.length > 0 ? matrix[0].length : 0;
  for (let row = 1; row < matrix.length; row++)
    if (matrix[row].length !== width) throw new RangeError("the rows differ in length");
  return width;
}

export function sideOf(matrix: Matrix): number {
  if (widthOf(matrix) !== matrix.length) throw new RangeError("the matrix is not square");
  return matrix.length;
}

/** For a product: a's height, its width, and b's width. */
export function productSizes(a: Matrix, b: Matrix): number[] {
  const inner = widthOf(a);
  const width = widthOf(b);
  if (a.length > 0 && inner !== b.length)
    throw new RangeError(`the first matrix has ${inner} columns, and the second ${b.length} rows`);
  return [a.length, inner, width];
}

/** Writes the remainders of the entries, with rows that start `stride` apart, and returns `cells`. */
export function flatten(
  matrix: Matrix,
  cells: Int32Array,
  stride: number,
  modulus: number,
): Int32Array {
  checkModulus(modulus);
  for (let row = 0; row < matrix.length; row++)
    storeResidues(matrix[row], matrix[row].length, cells, row * stride, modulus);
  return cells;
}

export function rowAt(cells: ArrayLike<number>, start: number, width: number): number[] {
  const row = new Array<number>(width);
  for (let column = 0; column < width; column++) row[column] = cells[start + column];
  return row;
}

export function toRows(cells: ArrayLike<number>, height: number, width: number): number[][] {
  const rows: number[][] = [];
  for (let row = 0; row < height; row++) rows.push(rowAt(cells, row * width, width));
  return rows;
}
