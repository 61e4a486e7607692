// https://judge.yosupo.jp/problem/static_convex_hull

import { convexHull, print, readColumns, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  const [xs, ys] = readColumns(readNumber(), 2);
  const hull = convexHull(xs, ys);
  print(hull.length);
  for (const point of hull) print(xs[point], ys[point]);
}
