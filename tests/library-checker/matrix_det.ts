// https://judge.yosupo.jp/problem/matrix_det

import { determinant, print, readInt32Array, readNumber } from "judgepack/lib";

const n = readNumber();
const matrix = Array.from({ length: n }, () => readInt32Array(n));
print(determinant(matrix, 998244353));
