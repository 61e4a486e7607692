// https://judge.yosupo.jp/problem/staticrmq

import { print, readInt32Array, readNumber, SparseTable } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const table = new SparseTable(readInt32Array(n), Math.min);
for (let i = 0; i < queries; i++) print(table.query(readNumber(), readNumber()));
