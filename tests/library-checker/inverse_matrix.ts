// https://judge.yosupo.jp/problem/inverse_matrix

import { matrixInverse, print, readInt32Array, readNumber } from "judgepack/lib";

const n = readNumber();
const matrix = Array.from({ length: n }, () => readInt32Array(n));
for (const row of matrixInverse(matrix, 998244353) ?? [-1]) print(row);
