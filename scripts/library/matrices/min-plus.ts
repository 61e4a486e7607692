// Products in which a minimum takes the place of the sum, and a sum that of the product. If an entry is
// the weight of an edge, or Infinity for none, the k-th power holds the lightest walks of k edges.

import { checkArguments, exact, show } from "../checks";
import { exponentDigits } from "../int64/products";
import { float64s } from "../memory";
import { type Matrix, productSizes, sideOf, toRows } from "./matrix";

function weightsOf(matrix: Matrix, width: number): Float64Array {
  const cells = float64s(matrix.length * width);
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column < width; column++) {
      const weight = matrix[row][column];
      if (typeof weight !== "number")
        throw new TypeError(`a weight must be a number, not ${show(weight)}`);
      if (weight !== Infinity) exact(weight, "use Infinity for no edge");
      // Adding 0 turns -0 into 0.
      cells[row * width + column] = weight + 0;
    }
  }
  return cells;
}

/** Writes a × b into `product`, and returns that. Rounding never changes which of two sums is less. */
function multiply(
  a: Float64Array,
  b: Float64Array,
  product: Float64Array,
  sizes: number[],
): Float64Array {
  const [height, inner, width] = sizes;
  product.fill(Infinity);
  for (let row = 0; row < height; row++) {
    for (let via = 0; via < inner; via++) {
      const first = a[row * inner + via];
      if (first === Infinity) continue;
      for (let to = row * width, from = via * width, end = to + width; to < end; to++, from++) {
        const sum = first + b[from];
        if (sum < product[to]) product[to] = sum;
      }
    }
  }
  return product;
}

function checkSums(cells: Float64Array): Float64Array {
  for (let i = 0; i < cells.length; i++)
    if (cells[i] !== Infinity) exact(cells[i], "write the loops with BigInts");
  return cells;
}

/** Keeps a sum that is already too large from growing until it passes for Infinity. */
function capSums(cells: Float64Array): Float64Array {
  for (let i = 0; i < cells.length; i++)
    if (cells[i] > 2 ** 54 && cells[i] !== Infinity) cells[i] = 2 ** 54;
  return cells;
}

/**
 * At [i][j]: the least a[i][k] + b[k][j], for an n × k matrix and a k × m one. An entry of any of the
 * three is Infinity, or must be below 2⁵³ in size. O(nkm).
 */
export function minPlusProduct(a: Matrix, b: Matrix): number[][] {
  checkArguments(arguments.length, 2, "minPlusProduct");
  const sizes = productSizes(a, b);
  const [height, inner, width] = sizes;
  const product = multiply(
    weightsOf(a, inner),
    weightsOf(b, width),
    float64s(height * width),
    sizes,
  );
  return toRows(checkSums(product), height, width);
}

/**
 * At [i][j]: the least weight of a walk from i to j with exactly `exponent` edges, or Infinity. Entries
 * are as for `minPlusProduct`. With a negative weight, the limit also holds for the powers on the way.
 * O(n³ log exponent).
 */
export function minPlusPower(matrix: Matrix, exponent: number | bigint): number[][] {
  checkArguments(arguments.length, 2, "minPlusPower");
  const size = sideOf(matrix);
  const sizes = [size, size, size];
  const weights = weightsOf(matrix, size);
  // Only a negative weight can bring a rounded sum back to where it would pass for an exact one.
  const settle = weights.some((weight) => weight < 0) ? checkSums : capSums;
  let power = float64s(size * size).fill(Infinity);
  for (let i = 0; i < size; i++) power[i * size + i] = 0;
  let spare = float64s(size * size);
  const multiplyBy = (factor: Float64Array): void => {
    [power, spare] = [settle(multiply(power, factor, spare, sizes)), power];
  };
  for (const bit of exponentDigits(exponent, 2)) {
    multiplyBy(power);
    if (bit === "1") multiplyBy(weights);
  }
  return toRows(checkSums(power), size, size);
}
