// https://judge.yosupo.jp/problem/min_plus_convolution_convex_arbitrary

import { monotoneMinima, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
const [a, b] = [readInt32Array(n), readInt32Array(m)];
const cost = (k: number, j: number): number => (j <= k && k - j < n ? a[k - j] + b[j] : Infinity);
print(monotoneMinima(n + m - 1, m, cost).map((j, k) => cost(k, j)));
