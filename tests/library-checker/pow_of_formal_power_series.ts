// https://judge.yosupo.jp/problem/pow_of_formal_power_series

import { print, readBigInt, readInt32Array, readNumber, seriesPow } from "judgepack/lib";

const [n, exponent] = [readNumber(), readBigInt()];
print(seriesPow(readInt32Array(n), exponent, n, 998244353));
