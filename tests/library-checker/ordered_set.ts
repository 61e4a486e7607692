// https://judge.yosupo.jp/problem/ordered_set

import { print, readInt32Array, readNumber, SortedSet } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const set = new SortedSet(readInt32Array(n));
for (let i = 0; i < queries; i++) {
  const kind = readNumber();
  const x = readNumber();
  if (kind === 0) set.add(x);
  else if (kind === 1) set.delete(x);
  else if (kind === 2) print(x <= set.size ? set.kth(x - 1) : -1);
  else if (kind === 3) print(set.rank(x + 1));
  else print((kind === 4 ? set.floor(x) : set.ceiling(x)) ?? -1);
}
