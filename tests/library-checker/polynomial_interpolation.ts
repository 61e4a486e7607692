// https://judge.yosupo.jp/problem/polynomial_interpolation

import { interpolate, print, readInt32Array, readNumber } from "judgepack/lib";

const n = readNumber();
print(interpolate(readInt32Array(n), readInt32Array(n), 998244353));
