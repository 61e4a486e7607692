// https://judge.yosupo.jp/problem/exp_of_formal_power_series

import { print, readInt32Array, readNumber, seriesExp } from "judgepack/lib";

const n = readNumber();
print(seriesExp(readInt32Array(n), n, 998244353));
