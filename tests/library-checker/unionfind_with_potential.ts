// https://judge.yosupo.jp/problem/unionfind_with_potential

import { print, readNumber, WeightedDsu } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const dsu = new WeightedDsu(n, 998244353);
for (let i = 0; i < queries; i++) {
  if (readNumber() === 0) print(dsu.relate(readNumber(), readNumber(), readNumber()) ? 1 : 0);
  else print(dsu.difference(readNumber(), readNumber()) ?? -1);
}
