// https://judge.yosupo.jp/problem/range_reverse_range_sum

import { print, readNumber, readNumbers, Rope } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const rope = new Rope(readNumbers(n), { identity: 0, combine: (a, b) => a + b });
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) rope.reverse(readNumber(), readNumber());
  else print(rope.query(readNumber(), readNumber()));
}
