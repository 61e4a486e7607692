// Print the points on the convex hull, with coordinates up to 1e9 (CSES 2195).
import { convexHull, print, readColumns, readNumber } from "judgepack/lib";

function main(): void {
  const [xs, ys] = readColumns(readNumber(), 2);
  const [first, ...rest] = convexHull(xs, ys, "boundary");
  print(rest.length + 1);
  // The answer goes clockwise.
  for (const i of [first, ...rest.reverse()]) print(xs[i], ys[i]);
}

main();
