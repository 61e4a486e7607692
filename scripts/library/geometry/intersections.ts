// Where lines and segments meet. A name with a capital holds the exact form of a value: see reals.ts.

import {
  checkLine,
  checkReals,
  crossOf,
  dotOf,
  isAccurate,
  type Point,
  pointAt,
  quotient,
  toIntegers,
} from "./reals";
import { isBetween } from "./segments";

/** The point that the lines ab and cd share, or undefined if they are parallel or the same. O(1). */
export function lineIntersection(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): Point | undefined {
  const given = [ax, ay, bx, by, cx, cy, dx, dy];
  const areModerate = checkReals(arguments.length, given, "lineIntersection");
  checkLine(ax, ay, bx, by);
  checkLine(cx, cy, dx, dy);
  if (crossOf(ax, ay, bx, by, cx, cy, dx, dy) === 0) return undefined;
  // The point is a + t × (b − a), where t is a quotient of two cross products.
  const topLeft = (cx - ax) * (dy - cy);
  const topRight = (cy - ay) * (dx - cx);
  const left = (bx - ax) * (dy - cy);
  const right = (by - ay) * (dx - cx);
  const bottomSize = Math.abs(left) + Math.abs(right);
  if (areModerate && isAccurate(left - right, bottomSize)) {
    const t = (topLeft - topRight) / (left - right);
    const tSize =
      (Math.abs(topLeft) + Math.abs(topRight) + Math.abs(t) * bottomSize) / Math.abs(left - right);
    const x = ax + t * (bx - ax);
    const y = ay + t * (by - ay);
    if (isAccurate(x, tSize * Math.abs(bx - ax)) && isAccurate(y, tSize * Math.abs(by - ay)))
      return pointAt(x, y);
  }
  const [Ax, Ay, Bx, By, Cx, Cy, Dx, Dy, One] = toIntegers(given);
  const Top = (Cx - Ax) * (Dy - Cy) - (Cy - Ay) * (Dx - Cx);
  const Bottom = (Bx - Ax) * (Dy - Cy) - (By - Ay) * (Dx - Cx);
  return [
    quotient(Ax * Bottom + Top * (Bx - Ax), Bottom * One),
    quotient(Ay * Bottom + Top * (By - Ay), Bottom * One),
  ];
}

/**
 * What the segments ab and cd share: no point, one point, or the two ends of their overlap, in order
 * from a to b. Either segment may be a single point. O(1).
 */
export function segmentIntersections(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): Point[] {
  checkReals(arguments.length, [ax, ay, bx, by, cx, cy, dx, dy], "segmentIntersections");
  // On which side of the other segment each end lies.
  const c = crossOf(ax, ay, bx, by, ax, ay, cx, cy);
  const d = crossOf(ax, ay, bx, by, ax, ay, dx, dy);
  if (c * d > 0) return [];
  const a = crossOf(cx, cy, dx, dy, cx, cy, ax, ay);
  const b = crossOf(cx, cy, dx, dy, cx, cy, bx, by);
  if (a * b < 0 && c * d < 0) return [lineIntersection(ax, ay, bx, by, cx, cy, dx, dy)!];
  // Whatever else they share begins and ends at an end of one of them.
  const ends: Point[] = [];
  const addEnd = (side: number, x: number, y: number): void => {
    if (side !== 0 || !isBetween(ax, bx, x) || !isBetween(ay, by, y)) return;
    if (!isBetween(cx, dx, x) || !isBetween(cy, dy, y)) return;
    if (ends.every((end) => end[0] !== x || end[1] !== y)) ends.push(pointAt(x, y));
  };
  addEnd(a, ax, ay);
  addEnd(b, bx, by);
  addEnd(c, cx, cy);
  addEnd(d, dx, dy);
  return ends.length === 2 && dotOf(ax, ay, bx, by, ...ends[0], ...ends[1]) < 0
    ? ends.reverse()
    : ends;
}
