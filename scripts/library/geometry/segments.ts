// A segment holds both of its ends, and may be a single point.

import { turn } from "./points";

export function isBetween(a: number, b: number, value: number): boolean {
  return Math.min(a, b) <= value && value <= Math.max(a, b);
}

/** Whether the segment from a to b holds the point (x, y). O(1). */
export function isOnSegment(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
): boolean {
  return turn(ax, ay, bx, by, x, y) === 0 && isBetween(ax, bx, x) && isBetween(ay, by, y);
}

/** Whether the segments ab and cd pass through each other, at one point that is no end. O(1). */
export function segmentsCross(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): boolean {
  return (
    turn(ax, ay, bx, by, cx, cy) * turn(ax, ay, bx, by, dx, dy) < 0 &&
    turn(cx, cy, dx, dy, ax, ay) * turn(cx, cy, dx, dy, bx, by) < 0
  );
}

/** Whether the segments ab and cd share any point. O(1). */
export function segmentsMeet(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  dx: number,
  dy: number,
): boolean {
  return (
    segmentsCross(ax, ay, bx, by, cx, cy, dx, dy) ||
    isOnSegment(ax, ay, bx, by, cx, cy) ||
    isOnSegment(ax, ay, bx, by, dx, dy) ||
    isOnSegment(cx, cy, dx, dy, ax, ay) ||
    isOnSegment(cx, cy, dx, dy, bx, by)
  );
}
