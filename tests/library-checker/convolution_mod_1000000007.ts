// https://judge.yosupo.jp/problem/convolution_mod_1000000007

import { convolutionMod, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
print(convolutionMod(readInt32Array(n), readInt32Array(m), 1e9 + 7));
