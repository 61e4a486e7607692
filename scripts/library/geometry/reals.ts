// Geometry with any finite coordinates. Each formula is first worked out in doubles, beside its size:
// the same formula with every term made positive. Rounding is a tiny share of the size, so a value
// that is not far below its size can be trusted. Otherwise the formula is worked out again in BigInts.

import { checkArguments, show } from "../checks";
import { crossSign } from "./points";

/** A point that was worked out. Each coordinate has a relative error below 10⁻¹¹. */
export type Point = [x: number, y: number];

/**
 * Checks a call's arguments, and returns whether they are so moderate that no product of four of them,
 * or of their differences, overflows or underflows. `count` is the caller's `arguments.length`.
 */
export function checkReals(count: number, values: number[], name: string): boolean {
  checkArguments(count, values.length, name);
  let areModerate = true;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i]))
      throw new RangeError(`argument ${i + 1} must be a finite number, not ${show(values[i])}`);
    const size = Math.abs(values[i]);
    if (size > 1e40 || (size < 1e-40 && size > 0)) areModerate = false;
  }
  return areModerate;
}

export function checkLine(ax: number, ay: number, bx: number, by: number): void {
  if (ax === bx && ay === by)
    throw new RangeError(`a line needs two distinct points, not (${ax}, ${ay}) twice`);
}

/** Whether rounding cannot have changed the sign of this value. The last term allows for underflow. */
export function hasSureSign(value: number, size: number): boolean {
  return Math.abs(value) > 1e-14 * size + 1e-300;
}

/** Whether cancellation has cost this value at most 10 of its 53 bits. */
export function isAccurate(value: number, size: number): boolean {
  return 1024 * Math.abs(value) >= size;
}

/** Adding 0 turns -0 into 0. */
export function pointAt(x: number, y: number): Point {
  return [x + 0, y + 0];
}

/**
 * Every double is an integer over a power of two. This gives the values as exact counts of one small
 * unit, and after them the count for 1.
 */
export function toIntegers(values: number[]): bigint[] {
  const integers: bigint[] = [];
  let scale = 0n;
  for (let value of values) {
    let shift = 0n;
    for (; !Number.isInteger(value); shift += 32n) value *= 4294967296;
    if (shift > scale) {
      for (let i = 0; i < integers.length; i++) integers[i] <<= shift - scale;
      scale = shift;
    }
    integers.push(shift === scale ? BigInt(value) : BigInt(value) << (scale - shift));
  }
  integers.push(1n << scale);
  return integers;
}

/** An integer of any size as about `head` × 4^`exponent`. */
function toFloating(value: bigint): [head: number, exponent: number] {
  let exponent = 0;
  for (; Math.abs(Number(value)) > 1e150; exponent += 128) value >>= 256n;
  return [Number(value), exponent];
}

/** a ÷ b, for integers of any size. It is never -0. */
export function quotient(a: bigint, b: bigint): number {
  const [top, up] = toFloating(a);
  const [bottom, down] = toFloating(b);
  return (top / bottom) * 2 ** (up - down) * 2 ** (up - down) + 0;
}

/** √value × 2⁶⁴, as accurate as a double. */
export function scaledRoot(value: bigint): bigint {
  const [head, exponent] = toFloating(value);
  return BigInt(Math.sqrt(head) * 2 ** 64) << BigInt(exponent);
}

/** The exact sign of the cross product of b − a and d − c. */
export function crossOf(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): number {
  const left = (bx - ax) * (dy - cy);
  const right = (by - ay) * (dx - cx);
  if (hasSureSign(left - right, Math.abs(left) + Math.abs(right))) return left > right ? 1 : -1;
  const values = [ax, ay, bx, by, cx, cy, dx, dy];
  if (values.every((value) => (value | 0) === value))
    return crossSign(bx - ax, by - ay, dx - cx, dy - cy);
  const [Ax, Ay, Bx, By, Cx, Cy, Dx, Dy] = toIntegers(values);
  return Math.sign(Number((Bx - Ax) * (Dy - Cy) - (By - Ay) * (Dx - Cx)));
}

/** The exact sign of the dot product of b − a and d − c. That is a cross product, after a quarter turn. */
export function dotOf(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): number {
  return crossOf(ax, ay, bx, by, dy, cx, cy, dx);
}
