// https://judge.yosupo.jp/problem/point_add_range_sum

import { FenwickTree, print, readFloat64Array, readNumber } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const tree = new FenwickTree(readFloat64Array(n));
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) tree.add(readNumber(), readNumber());
  else print(tree.sum(readNumber(), readNumber()));
}
