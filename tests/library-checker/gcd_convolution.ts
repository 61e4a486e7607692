// https://judge.yosupo.jp/problem/gcd_convolution

import { gcdConvolution, print, readInt32Array, readNumber } from "judgepack/lib";

const n = readNumber();
const [a, b] = [new Int32Array(n + 1), new Int32Array(n + 1)];
a.set(readInt32Array(n), 1);
b.set(readInt32Array(n), 1);
print(gcdConvolution(a, b, 998244353).subarray(1));
