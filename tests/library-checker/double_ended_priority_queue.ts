// https://judge.yosupo.jp/problem/double_ended_priority_queue

import { print, readInt32Array, readNumber, SortedMultiset } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const items = new SortedMultiset(readInt32Array(n));
for (let i = 0; i < queries; i++) {
  const kind = readNumber();
  if (kind === 0) items.add(readNumber());
  else print(kind === 1 ? items.popFirst() : items.popLast());
}
