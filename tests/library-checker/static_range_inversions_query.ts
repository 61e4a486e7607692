// https://judge.yosupo.jp/problem/static_range_inversions_query

import {
  compress,
  FenwickTree,
  moTotals,
  print,
  readColumns,
  readInt32Array,
  readNumber,
} from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const { ranks, distinct } = compress(readInt32Array(n));
const [froms, tos] = readColumns(queries, 2);
const counts = new FenwickTree(distinct.length);

/** Changes the count of an item at one end of the window, and returns the inversions that it is in. */
function change(index: number, isLeft: boolean, amount: number): number {
  const rank = ranks[index];
  counts.add(rank, amount);
  return isLeft ? counts.sum(0, rank) : counts.sum(rank + 1, counts.size);
}

const totals = moTotals(froms, tos, {
  add: (index, isLeft) => change(index, isLeft, 1),
  remove: (index, isLeft) => change(index, isLeft, -1),
});
for (const total of totals) print(total);
