// Distances to lines and segments. A name with a capital holds the exact form of a value: see reals.ts.

import { checkArguments } from "../checks";
import { segmentIntersections } from "./intersections";
import {
  checkLine,
  checkReals,
  dotOf,
  isAccurate,
  type Point,
  pointAt,
  quotient,
  scaledRoot,
  toIntegers,
} from "./reals";

/** `Math.hypot` is slow, so it is kept for squares that overflow or underflow. */
function lengthOf(x: number, y: number): number {
  const square = x * x + y * y;
  return square > 1e-300 && square < Infinity ? Math.sqrt(square) : Math.hypot(x, y);
}

/** The distance from (x, y) to the line through two distinct points a and b. O(1). */
export function distanceToLine(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
): number {
  const given = [ax, ay, bx, by, x, y];
  const areModerate = checkReals(arguments.length, given, "distanceToLine");
  checkLine(ax, ay, bx, by);
  const left = (bx - ax) * (y - ay);
  const right = (by - ay) * (x - ax);
  if (areModerate && isAccurate(left - right, Math.abs(left) + Math.abs(right)))
    return Math.abs(left - right) / lengthOf(bx - ax, by - ay);
  const [Ax, Ay, Bx, By, X, Y, One] = toIntegers(given);
  const [Ux, Uy] = [Bx - Ax, By - Ay];
  const Cross = Ux * (Y - Ay) - Uy * (X - Ax);
  return Math.abs(quotient(Cross << 64n, scaledRoot(Ux * Ux + Uy * Uy) * One));
}

/** The foot of the perpendicular from (x, y) to the line through two distinct points a and b. O(1). */
export function footOnLine(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
): Point {
  const given = [ax, ay, bx, by, x, y];
  const areModerate = checkReals(arguments.length, given, "footOnLine");
  checkLine(ax, ay, bx, by);
  // The foot is a + t × u.
  const ux = bx - ax;
  const uy = by - ay;
  const square = ux * ux + uy * uy;
  const t = (ux * (x - ax) + uy * (y - ay)) / square;
  const tSize = (Math.abs(ux * (x - ax)) + Math.abs(uy * (y - ay))) / square;
  const foot = pointAt(ax + t * ux, ay + t * uy);
  if (
    areModerate &&
    isAccurate(foot[0], tSize * Math.abs(ux)) &&
    isAccurate(foot[1], tSize * Math.abs(uy))
  )
    return foot;
  const [Ax, Ay, Bx, By, X, Y, One] = toIntegers(given);
  const [Ux, Uy] = [Bx - Ax, By - Ay];
  const Square = Ux * Ux + Uy * Uy;
  const Dot = Ux * (X - Ax) + Uy * (Y - Ay);
  return [
    quotient(Ax * Square + Dot * Ux, Square * One),
    quotient(Ay * Square + Dot * Uy, Square * One),
  ];
}

/** The distance from (x, y) to the segment ab, which may be a single point. O(1). */
export function distanceToSegment(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
): number {
  checkReals(arguments.length, [ax, ay, bx, by, x, y], "distanceToSegment");
  if (dotOf(ax, ay, bx, by, ax, ay, x, y) <= 0) return lengthOf(x - ax, y - ay);
  if (dotOf(ax, ay, bx, by, bx, by, x, y) >= 0) return lengthOf(x - bx, y - by);
  return distanceToLine(ax, ay, bx, by, x, y);
}

/** The distance between the segments ab and cd. Either may be a single point. O(1). */
export function distanceBetweenSegments(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): number {
  checkArguments(arguments.length, 8, "distanceBetweenSegments");
  if (segmentIntersections(ax, ay, bx, by, cx, cy, dx, dy).length > 0) return 0;
  return Math.min(
    distanceToSegment(ax, ay, bx, by, cx, cy),
    distanceToSegment(ax, ay, bx, by, dx, dy),
    distanceToSegment(cx, cy, dx, dy, ax, ay),
    distanceToSegment(cx, cy, dx, dy, bx, by),
  );
}
