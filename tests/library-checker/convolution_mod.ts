// https://judge.yosupo.jp/problem/convolution_mod

import { convolution, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
print(convolution(readInt32Array(n), readInt32Array(m)));
