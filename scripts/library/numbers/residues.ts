// What the polynomials and the matrices share: arrays of remainders, for a modulus below 2³¹.

import { checkArray, checkInteger, checkSafe } from "../checks";

export function checkModulus(modulus: number): void {
  checkInteger(modulus, "a modulus", 1, 0x7fffffff, "use mulMod and powMod");
}

/** a × b modulo m, for `a` below 2³¹ and `b` below m. It works as `mul` of `modular` does. */
export function times(a: number, b: number, m: number): number {
  const r = (Math.imul(a, b) - Math.imul(((b / m) * a + 0.5) | 0, m)) | 0;
  return (r + ((r >> 31) & m)) | 0;
}

/** A number in [−m, m), brought into [0, m). `(r >> 31) & m` is m for a negative r, and otherwise 0. */
export function lifted(r: number, m: number): number {
  return (r + ((r >> 31) & m)) | 0;
}

export function reduce(value: number | bigint, modulus: number): number {
  if (typeof value === "bigint") return lifted(Number(value % BigInt(modulus)), modulus);
  checkSafe(value, "an operand", "reduce it first");
  return lifted((value % modulus) | 0, modulus);
}

/** Writes the remainders of the first `count` values, from `at` on. */
export function storeResidues(
  values: ArrayLike<number>,
  count: number,
  into: Int32Array,
  at: number,
  modulus: number,
): void {
  for (let i = 0; i < count; i++) {
    const value = values[i];
    const isReduced = typeof value === "number" && (value | 0) === value && value >>> 0 < modulus;
    into[at + i] = isReduced ? value : reduce(value, modulus);
  }
}

/** The remainders of the values, cut or filled up with zeros to a length. */
export function residues(values: ArrayLike<number>, modulus: number, length?: number): Int32Array {
  checkArray(values);
  checkModulus(modulus);
  const reduced = new Int32Array(length ?? values.length);
  storeResidues(values, Math.min(values.length, reduced.length), reduced, 0, modulus);
  return reduced;
}

function areResidues(values: Int32Array, modulus: number): boolean {
  let i = 0;
  while (i < values.length && values[i] >>> 0 < modulus) i++;
  return i === values.length;
}

/** As `residues`, for a caller that changes nothing, and so may be given the values themselves. */
export function asResidues(values: ArrayLike<number>, modulus: number): Int32Array {
  checkModulus(modulus);
  return values instanceof Int32Array && areResidues(values, modulus)
    ? values
    : residues(values, modulus);
}

/** Adds `factor` times the `count` values at `from` to those at `to`. All are remainders. */
export function addMultiple(
  target: Int32Array,
  to: number,
  source: Int32Array,
  from: number,
  count: number,
  factor: number,
  m: number,
): void {
  const ratio = factor / m;
  for (const end = to + count; to < end; to++, from++) {
    const x = source[from];
    const product = (Math.imul(x, factor) - Math.imul((x * ratio + 0.5) | 0, m)) | 0;
    target[to] = lifted((target[to] - m + lifted(product, m)) | 0, m);
  }
}
