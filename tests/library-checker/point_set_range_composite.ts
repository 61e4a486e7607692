// https://judge.yosupo.jp/problem/point_set_range_composite

import { FlatSegmentTree, modular, print, readInt32Array, readNumber } from "judgepack/lib";

const { add, mul } = modular(998244353);
const [n, queries] = [readNumber(), readNumber()];
// A value is the function x → ax + b, as [a, b].
const tree = new FlatSegmentTree(readInt32Array(2 * n), {
  identity: [1, 0],
  combine(data, to, first, second) {
    data[to] = mul(data[first], data[second]);
    data[to + 1] = add(mul(data[first + 1], data[second]), data[second + 1]);
  },
});
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) {
    tree.set(readNumber(), [readNumber(), readNumber()]);
  } else {
    const [a, b] = tree.query(readNumber(), readNumber());
    print(add(mul(a, readNumber()), b));
  }
}
