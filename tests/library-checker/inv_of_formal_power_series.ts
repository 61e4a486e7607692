// https://judge.yosupo.jp/problem/inv_of_formal_power_series

import { print, readInt32Array, readNumber, seriesInverse } from "judgepack/lib";

const n = readNumber();
print(seriesInverse(readInt32Array(n), n, 998244353));
