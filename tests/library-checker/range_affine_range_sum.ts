// https://judge.yosupo.jp/problem/range_affine_range_sum

import { ModularSumTree, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const tree = new ModularSumTree(readInt32Array(n), 998244353);
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) tree.affine(readNumber(), readNumber(), readNumber(), readNumber());
  else print(tree.sum(readNumber(), readNumber()));
}
