// https://judge.yosupo.jp/problem/log_of_formal_power_series

import { print, readInt32Array, readNumber, seriesLog } from "judgepack/lib";

const n = readNumber();
print(seriesLog(readInt32Array(n), n, 998244353));
