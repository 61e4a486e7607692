// https://judge.yosupo.jp/problem/bitwise_and_convolution

import { andConvolution, print, readInt32Array, readNumber } from "judgepack/lib";

const size = 2 ** readNumber();
print(andConvolution(readInt32Array(size), readInt32Array(size), 998244353));
