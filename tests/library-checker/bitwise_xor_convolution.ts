// https://judge.yosupo.jp/problem/bitwise_xor_convolution

import { print, readInt32Array, readNumber, xorConvolution } from "judgepack/lib";

const size = 2 ** readNumber();
print(xorConvolution(readInt32Array(size), readInt32Array(size), 998244353));
