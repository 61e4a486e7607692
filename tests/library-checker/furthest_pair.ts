// https://judge.yosupo.jp/problem/furthest_pair

import { furthestPair, print, readColumns, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  const [xs, ys] = readColumns(readNumber(), 2);
  print(furthestPair(xs, ys));
}
