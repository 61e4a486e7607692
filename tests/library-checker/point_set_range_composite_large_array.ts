// https://judge.yosupo.jp/problem/point_set_range_composite_large_array

import { modular, PersistentSegmentTree, print, readNumber } from "judgepack/lib";

const { add, mul } = modular(998244353);
const [n, queries] = [readNumber(), readNumber()];
// A value is the function x → ax + b.
const tree = new PersistentSegmentTree(n, {
  identity: { a: 1, b: 0 },
  combine: (first, second) => ({
    a: mul(first.a, second.a),
    b: add(mul(first.b, second.a), second.b),
  }),
});
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) {
    tree.set(readNumber(), { a: readNumber(), b: readNumber() });
  } else {
    const { a, b } = tree.query(readNumber(), readNumber());
    print(add(mul(a, readNumber()), b));
  }
}
