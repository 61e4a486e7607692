// https://judge.yosupo.jp/problem/range_affine_range_sum

import { FlatLazySegmentTree, modular, print, readInt32Array, readNumber } from "judgepack/lib";

const { add, mul } = modular(998244353);
const [n, queries] = [readNumber(), readNumber()];
// A value is a sum, and a tag is the function x → bx + c, as [b, c].
const tree = new FlatLazySegmentTree(readInt32Array(n), {
  identity: [0],
  tagWidth: 2,
  combine(sums, to, left, right) {
    sums[to] = add(sums[left], sums[right]);
  },
  apply(sums, at, tags, tag, length) {
    sums[at] = add(mul(sums[at], tags[tag]), mul(tags[tag + 1], length));
  },
  compose(tags, older, newer) {
    tags[older] = mul(tags[older], tags[newer]);
    tags[older + 1] = add(mul(tags[older + 1], tags[newer]), tags[newer + 1]);
  },
});
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) tree.apply(readNumber(), readNumber(), [readNumber(), readNumber()]);
  else print(tree.query(readNumber(), readNumber())[0]);
}
