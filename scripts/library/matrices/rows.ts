// The two loops that elimination and the search for a recurrence spend their time in.

import { remainderOf } from "../int64/rough";
import { Kernel } from "../kernel";
import { int32s } from "../memory";
import { addMultiple } from "../numbers/residues";
import { ROWS_KERNEL } from "./rows-kernel";

/** Remainders in one array. A row is any `count` of them in a run. */
export interface Rows {
  readonly cells: Int32Array;
  /** Adds a multiple of one row to another, or to itself. */
  addMultiple(to: number, from: number, count: number, factor: number): void;
  /** The sum of the products of two rows' entries. */
  dot(a: number, b: number, count: number): number;
}

/** So many products stay below 2⁷⁰, where the rounding of their sum is far below 2³⁰. */
export const TERMS = 256;

function dot(cells: Int32Array, a: number, b: number, count: number, modulus: number): number {
  let sum = 0;
  for (const end = a + count; a < end;) {
    let rough = sum;
    let low = sum | 0;
    for (const stop = Math.min(end, a + TERMS); a < stop; a++, b++) {
      rough += cells[a] * cells[b];
      low = (low + Math.imul(cells[a], cells[b])) | 0;
    }
    sum = remainderOf(rough, low, modulus);
  }
  return sum;
}

function plainRows(length: number, modulus: number): Rows {
  const cells = int32s(length);
  return {
    cells,
    addMultiple: (to, from, count, factor) =>
      addMultiple(cells, to, cells, from, count, factor, modulus),
    dot: (a, b, count) => dot(cells, a, b, count, modulus),
  };
}

/** Places and sizes are in bytes. */
interface Calls {
  addMultiple: (to: number, from: number, size: number, factor: number, modulus: number) => void;
  dot: (a: number, b: number, size: number, modulus: number) => number;
}

let rowsKernel: Kernel<Calls> | undefined;
/** With fewer cells, the rows are too short for vectors to gain. */
const FEWEST_CELLS = 256;

function vectorRows(length: number, modulus: number): Rows | undefined {
  if (length < FEWEST_CELLS) return undefined;
  const words = (rowsKernel ??= new Kernel<Calls>(ROWS_KERNEL)).reserve(length);
  if (words === undefined) return undefined;
  const { addMultiple, dot } = rowsKernel.calls;
  return {
    cells: words.subarray(0, length).fill(0),
    addMultiple: (to, from, count, factor) =>
      addMultiple(4 * to, 4 * from, 4 * count, factor, modulus),
    dot: (a, b, count) => dot(4 * a, 4 * b, 4 * count, modulus),
  };
}

/** So many zeros. They may lie in a kernel's memory, and so last only until the next call. */
export function openRows(length: number, modulus: number): Rows {
  const rows = process.env.JUDGEPACK_WASM === "off" ? undefined : vectorRows(length, modulus);
  return rows ?? plainRows(length, modulus);
}
