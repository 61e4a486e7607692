// https://judge.yosupo.jp/problem/polynomial_taylor_shift

import { print, readInt32Array, readNumber, taylorShift } from "judgepack/lib";

const [n, c] = [readNumber(), readNumber()];
print(taylorShift(readInt32Array(n), c, 998244353));
