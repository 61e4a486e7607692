// https://judge.yosupo.jp/problem/static_range_frequency

import { print, readInt32Array, readNumber, WaveletMatrix } from "judgepack/lib";

const [n, queries] = [readNumber(), readNumber()];
const matrix = new WaveletMatrix(readInt32Array(n));
for (let i = 0; i < queries; i++) print(matrix.frequency(readNumber(), readNumber(), readNumber()));
