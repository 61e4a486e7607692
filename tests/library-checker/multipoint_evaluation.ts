// https://judge.yosupo.jp/problem/multipoint_evaluation

import { polynomialValues, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
print(polynomialValues(readInt32Array(n), readInt32Array(m), 998244353));
