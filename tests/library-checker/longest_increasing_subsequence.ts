// https://judge.yosupo.jp/problem/longest_increasing_subsequence

import { longestIncreasing, print, readInt32Array, readNumber } from "judgepack/lib";

const indices = longestIncreasing(readInt32Array(readNumber()));
print(indices.length);
print(indices);
