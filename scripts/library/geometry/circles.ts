// Where a circle meets a line, a segment or another circle. A circle is its rim, without the inside.
// A name with a capital holds the exact form of a value: see reals.ts.
//
// Each case comes down to a line: the points p for which n · (p − centre) = offset. It meets the circle
// at centre + (offset × n ± √gap × m) ÷ |n|², where gap = radius² × |n|² − offset², and m is n turned
// to the left. The two points are listed in the direction of m.

import {
  checkLine,
  checkReals,
  dotOf,
  hasSureSign,
  isAccurate,
  type Point,
  pointAt,
  quotient,
  scaledRoot,
  toIntegers,
} from "./reals";

function checkRadius(radius: number): void {
  if (radius < 0) throw new RangeError(`a radius cannot be negative, as ${radius} is`);
}

/** The points on such a line, or undefined if doubles cannot be trusted to find them. */
function quickPoints(
  x: number,
  y: number,
  radius: number,
  nx: number,
  ny: number,
  offset: number,
  offsetSize: number,
): Point[] | undefined {
  const square = nx * nx + ny * ny;
  const gap = radius * radius * square - offset * offset;
  const gapSize = radius * radius * square + offsetSize * offsetSize;
  if (!hasSureSign(gap, gapSize)) return undefined;
  if (gap < 0) return [];
  const root = Math.sqrt(gap);
  const xSize = (offsetSize * Math.abs(nx) + (gapSize / root) * Math.abs(ny)) / square;
  const ySize = (offsetSize * Math.abs(ny) + (gapSize / root) * Math.abs(nx)) / square;
  const pointFor = (along: number): Point =>
    pointAt(x + (offset * nx - along * ny) / square, y + (offset * ny + along * nx) / square);
  const isGood = (point: Point): boolean =>
    isAccurate(point[0], xSize) && isAccurate(point[1], ySize);
  const points = [pointFor(-root), pointFor(root)];
  return points.every(isGood) ? points : undefined;
}

function exactPoints(
  X: bigint,
  Y: bigint,
  Radius: bigint,
  Nx: bigint,
  Ny: bigint,
  Offset: bigint,
  One: bigint,
): Point[] {
  const Square = Nx * Nx + Ny * Ny;
  const Gap = Radius * Radius * Square - Offset * Offset;
  if (Gap < 0n) return [];
  const Root = scaledRoot(Gap);
  // This is (P + Q√gap) ÷ |n|². If the two terms would cancel, it uses (P² − Q² gap) ÷ (P − Q√gap).
  const coordinate = (P: bigint, Q: bigint): number =>
    P < 0n === Q * Root < 0n
      ? quotient((P << 64n) + Q * Root, (Square * One) << 64n)
      : quotient((P * P - Q * Q * Gap) << 64n, Square * One * ((P << 64n) - Q * Root));
  return (Gap === 0n ? [1n] : [-1n, 1n]).map((Sign) => [
    coordinate(X * Square + Offset * Nx, -Sign * Ny),
    coordinate(Y * Square + Offset * Ny, Sign * Nx),
  ]);
}

/** Exactly 1 if the point a is outside the circle, -1 if it is inside, and 0 on it. */
function sideOfCircle(ax: number, ay: number, x: number, y: number, radius: number): number {
  const square = (ax - x) * (ax - x) + (ay - y) * (ay - y);
  const excess = square - radius * radius;
  if (hasSureSign(excess, square + radius * radius)) return Math.sign(excess);
  const [Ax, Ay, X, Y, Radius] = toIntegers([ax, ay, x, y, radius]);
  return Math.sign(Number((Ax - X) * (Ax - X) + (Ay - Y) * (Ay - Y) - Radius * Radius));
}

/**
 * The 0, 1 or 2 points that the line through two distinct points a and b shares with the circle around
 * (x, y), in the direction from a to b. O(1).
 */
export function lineCircleIntersections(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
  radius: number,
): Point[] {
  const given = [ax, ay, bx, by, x, y, radius];
  const areModerate = checkReals(arguments.length, given, "lineCircleIntersections");
  checkLine(ax, ay, bx, by);
  checkRadius(radius);
  if (areModerate) {
    const left = (by - ay) * (ax - x);
    const right = (ax - bx) * (ay - y);
    const size = Math.abs(left) + Math.abs(right);
    const points = quickPoints(x, y, radius, by - ay, ax - bx, left + right, size);
    if (points) return points;
  }
  const [Ax, Ay, Bx, By, X, Y, Radius, One] = toIntegers(given);
  const [Nx, Ny] = [By - Ay, Ax - Bx];
  return exactPoints(X, Y, Radius, Nx, Ny, Nx * (Ax - X) + Ny * (Ay - Y), One);
}

/** As `lineCircleIntersections`, for the segment ab, which may be a single point. O(1). */
export function segmentCircleIntersections(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  x: number,
  y: number,
  radius: number,
): Point[] {
  checkReals(arguments.length, [ax, ay, bx, by, x, y, radius], "segmentCircleIntersections");
  checkRadius(radius);
  const a = sideOfCircle(ax, ay, x, y, radius);
  const b = sideOfCircle(bx, by, x, y, radius);
  if (ax === bx && ay === by) return a === 0 ? [pointAt(ax, ay)] : [];
  // The line enters the circle before it is nearest to the centre, and leaves it afterwards.
  const startsBefore = dotOf(ax, ay, bx, by, ax, ay, x, y) >= 0;
  const endsAfter = dotOf(ax, ay, bx, by, bx, by, x, y) <= 0;
  const hasEntry = a >= 0 && startsBefore && (b <= 0 || endsAfter);
  const hasExit = b >= 0 && endsAfter && (a <= 0 || startsBefore);
  const points = lineCircleIntersections(ax, ay, bx, by, x, y, radius);
  return points.filter((_, i) => (i === 0 ? hasEntry : hasExit));
}

/**
 * The 0, 1 or 2 points that the circles around a and b share, or undefined if they are one circle and
 * so share endless points. Going anticlockwise around a, the first point enters the other circle and
 * the second leaves it. O(1).
 */
export function circleIntersections(
  ax: number,
  ay: number,
  aRadius: number,
  bx: number,
  by: number,
  bRadius: number,
): Point[] | undefined {
  const given = [ax, ay, aRadius, bx, by, bRadius];
  const areModerate = checkReals(arguments.length, given, "circleIntersections");
  checkRadius(Math.min(aRadius, bRadius));
  if (ax === bx && ay === by) {
    if (aRadius !== bRadius) return [];
    return aRadius === 0 ? [pointAt(ax, ay)] : undefined;
  }
  // One circle's equation less the other's is the line through the points that they share.
  if (areModerate) {
    const square = (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
    const excess = (aRadius - bRadius) * (aRadius + bRadius);
    const size = square + Math.abs(excess);
    const points = quickPoints(ax, ay, aRadius, bx - ax, by - ay, (square + excess) / 2, size / 2);
    if (points) return points;
  }
  const [Ax, Ay, ARadius, Bx, By, BRadius, One] = toIntegers(given);
  const [Ux, Uy] = [Bx - Ax, By - Ay];
  const Offset = Ux * Ux + Uy * Uy + (ARadius - BRadius) * (ARadius + BRadius);
  return exactPoints(Ax, Ay, ARadius, 2n * Ux, 2n * Uy, Offset, One);
}
