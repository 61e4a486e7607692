import { checkArguments } from "../checks";
import { exponentDigits } from "../int64/products";
import { remainderOf } from "../int64/rough";
import { int32s } from "../memory";
import { flatten, type Matrix, productSizes, sideOf, toRows } from "./matrix";
import { TERMS } from "./rows";
import { multiplyByVectors } from "./vector-product";

/** Adds to four sums the products of `count` entries, from a pair of rows and a pair of columns. */
function addBlock(
  rows: Int32Array,
  row: number,
  columns: Int32Array,
  column: number,
  count: number,
  sums: Int32Array,
  modulus: number,
): void {
  // Each sum is kept twice: roughly, and as its low bits. The four share what is loaded.
  let rough0 = sums[0],
    rough1 = sums[1],
    rough2 = sums[2],
    rough3 = sums[3];
  let low0 = rough0 | 0,
    low1 = rough1 | 0,
    low2 = rough2 | 0,
    low3 = rough3 | 0;
  for (const end = row + 2 * count; row < end; row += 2, column += 2) {
    const a = rows[row],
      b = rows[row + 1],
      x = columns[column],
      y = columns[column + 1];
    rough0 += a * x;
    rough1 += a * y;
    rough2 += b * x;
    rough3 += b * y;
    low0 = (low0 + Math.imul(a, x)) | 0;
    low1 = (low1 + Math.imul(a, y)) | 0;
    low2 = (low2 + Math.imul(b, x)) | 0;
    low3 = (low3 + Math.imul(b, y)) | 0;
  }
  sums[0] = remainderOf(rough0, low0, modulus);
  sums[1] = remainderOf(rough1, low1, modulus);
  sums[2] = remainderOf(rough2, low2, modulus);
  sums[3] = remainderOf(rough3, low3, modulus);
}

/** Lines of a matrix, two at a time, with their entries taking turns. An odd last one is paired with zeros. */
function pairUp(cells: Int32Array, lines: number, length: number, areRows: boolean): Int32Array {
  const paired = int32s((lines + (lines & 1)) * length);
  for (let line = 0; line < lines; line++)
    for (let k = 0; k < length; k++)
      paired[(line & ~1) * length + 2 * k + (line & 1)] =
        cells[areRows ? line * length + k : k * lines + line];
  return paired;
}

/** For a few entries, making the pairs would take longer than the products. */
function multiplyFew(
  a: Int32Array,
  b: Int32Array,
  product: Int32Array,
  sizes: number[],
  m: number,
): Int32Array {
  const inner = sizes[1];
  const width = sizes[2];
  const reciprocal = 1 / m;
  for (let row = 0; row < sizes[0]; row++) {
    for (let column = 0; column < width; column++) {
      let rough = 0;
      let low = 0;
      for (let k = 0; k < inner; k++) {
        rough += a[row * inner + k] * b[k * width + column];
        low = (low + Math.imul(a[row * inner + k], b[k * width + column])) | 0;
      }
      // With the nearest quotient, the remainder is about half the modulus at most.
      const r = (low - Math.imul(rough * reciprocal + 0.5, m)) | 0;
      product[row * width + column] = r + ((r >> 31) & m);
    }
  }
  return product;
}

/** Writes a × b into `product`, and returns that. The sizes are a's height, its width, and b's width. */
function multiply(
  a: Int32Array,
  b: Int32Array,
  product: Int32Array,
  sizes: number[],
  modulus: number,
): Int32Array {
  if (product.length <= 36 && sizes[1] <= TERMS) return multiplyFew(a, b, product, sizes, modulus);
  const byVectors =
    process.env.JUDGEPACK_WASM === "off"
      ? undefined
      : multiplyByVectors(a, b, product, sizes, modulus);
  return byVectors ?? multiplyMany(a, b, product, sizes, modulus);
}

function multiplyMany(
  a: Int32Array,
  b: Int32Array,
  product: Int32Array,
  [height, inner, width]: number[],
  modulus: number,
): Int32Array {
  const rows = pairUp(a, height, inner, true);
  const columns = pairUp(b, width, inner, false);
  const sums = int32s(4);
  for (let row = 0; row < height; row += 2) {
    for (let column = 0; column < width; column += 2) {
      sums[0] = sums[1] = sums[2] = sums[3] = 0;
      for (let k = 0; k < inner; k += TERMS)
        addBlock(
          rows,
          row * inner + 2 * k,
          columns,
          column * inner + 2 * k,
          Math.min(TERMS, inner - k),
          sums,
          modulus,
        );
      for (let i = 0; i < 2 && row + i < height; i++)
        for (let j = 0; j < 2 && column + j < width; j++)
          product[(row + i) * width + column + j] = sums[2 * i + j];
    }
  }
  return product;
}

/** An n × k matrix times a k × m one, modulo a number from 1 to 2³¹ − 1. O(nkm). */
export function matrixProduct(a: Matrix, b: Matrix, modulus: number): number[][] {
  checkArguments(arguments.length, 3, "matrixProduct");
  const sizes = productSizes(a, b);
  const [, inner, width] = sizes;
  const product = multiply(
    flatten(a, int32s(a.length * inner), inner, modulus),
    flatten(b, int32s(b.length * width), width, modulus),
    int32s(a.length * width),
    sizes,
    modulus,
  );
  return toRows(product, a.length, width);
}

/** A square matrix to a power from 0 up, modulo a number from 1 to 2³¹ − 1. O(n³ log exponent). */
export function matrixPower(
  matrix: Matrix,
  exponent: number | bigint,
  modulus: number,
): number[][] {
  checkArguments(arguments.length, 3, "matrixPower");
  const size = sideOf(matrix);
  const sizes = [size, size, size];
  const identity = int32s(size * size);
  const powers = [identity, flatten(matrix, int32s(size * size), size, modulus)];
  for (let i = 0; i < size; i++) identity[i * size + i] = 1 % modulus;
  // Taking the bits three at a time saves a sixth of the products, and each small power is made once.
  const smallPower = (k: number): Int32Array =>
    (powers[k] ??= multiply(
      smallPower(k >> 1),
      smallPower(k - (k >> 1)),
      int32s(size * size),
      sizes,
      modulus,
    ));
  const digits = exponentDigits(exponent, 8);
  let power = smallPower(Number(digits[0]));
  // Each product goes to the one of these that does not hold the last.
  const spares = [int32s(size * size), int32s(size * size)];
  const times = (factor: Int32Array): Int32Array =>
    multiply(power, factor, spares[power === spares[0] ? 1 : 0], sizes, modulus);
  for (let i = 1; i < digits.length; i++) {
    for (let bit = 0; bit < 3; bit++) power = times(power);
    const digit = digits.charCodeAt(i) & 7;
    if (digit > 0) power = times(smallPower(digit));
  }
  return toRows(power, size, size);
}
