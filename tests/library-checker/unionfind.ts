// https://judge.yosupo.jp/problem/unionfind

import { Dsu, print, readNumber } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const dsu = new Dsu(n);
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) dsu.union(readNumber(), readNumber());
  else print(dsu.same(readNumber(), readNumber()) ? 1 : 0);
}
