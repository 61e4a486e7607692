// https://judge.yosupo.jp/problem/matrix_product

import { matrixProduct, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m, k] = [readNumber(), readNumber(), readNumber()];
const a = Array.from({ length: n }, () => readInt32Array(m));
const b = Array.from({ length: m }, () => readInt32Array(k));
for (const row of matrixProduct(a, b, 998244353)) print(row);
