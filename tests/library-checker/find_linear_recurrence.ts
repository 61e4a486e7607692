// https://judge.yosupo.jp/problem/find_linear_recurrence

import { findRecurrence, print, readInt32Array, readNumber } from "judgepack/lib";

const coefficients = findRecurrence(readInt32Array(readNumber()), 998244353);
print(coefficients.length);
print(coefficients);
