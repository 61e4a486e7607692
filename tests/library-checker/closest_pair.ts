// https://judge.yosupo.jp/problem/closest_pair

import { closestPair, print, readColumns, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  const [xs, ys] = readColumns(readNumber(), 2);
  print(closestPair(xs, ys));
}
