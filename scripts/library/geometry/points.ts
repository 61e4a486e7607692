// Every coordinate is an integer within 32 signed bits. A product of two differences then stays below
// 2⁶⁴, where doubles are off by a few thousand at most.

import { checkInteger, checkSameLength } from "../checks";
import { signOf, toExactBigInt } from "../int64/rough";

/** One coordinate of each point. */
export type Coordinates = ArrayLike<number>;

function checkCoordinate(value: number): void {
  if ((value | 0) !== value)
    checkInteger(value, "a coordinate", -0x80000000, 0x7fffffff, "take cross products in BigInts");
}

export function checkPoint(x: number, y: number): void {
  checkCoordinate(x);
  checkCoordinate(y);
}

export function checkPoints(xs: Coordinates, ys: Coordinates): void {
  checkSameLength(xs, ys);
  for (let i = 0; i < xs.length; i++) {
    checkCoordinate(xs[i]);
    checkCoordinate(ys[i]);
  }
}

/** The sign of the cross product of two vectors. */
export function crossSign(x1: number, y1: number, x2: number, y2: number): number {
  return signOf(x1 * y2 - y1 * x2, Math.imul(x1, y2) - Math.imul(y1, x2));
}

/** 1 if the way from a through b to c turns left, -1 if it turns right, and 0 on one line. O(1). */
export function turn(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
): number {
  checkCoordinate(ax);
  checkCoordinate(ay);
  checkCoordinate(bx);
  checkCoordinate(by);
  checkCoordinate(cx);
  checkCoordinate(cy);
  return crossSign(bx - ax, by - ay, cx - ax, cy - ay);
}

/** The square of the distance between two points. O(1). */
export function squaredDistance(ax: number, ay: number, bx: number, by: number): bigint {
  checkPoint(ax, ay);
  checkPoint(bx, by);
  const x = bx - ax;
  const y = by - ay;
  return toExactBigInt(x * x + y * y, Math.imul(x, x) + Math.imul(y, y));
}
