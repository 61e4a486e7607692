// https://judge.yosupo.jp/problem/assignment

import { minCostAssignment, print, readInt32Array, readNumber } from "judgepack/lib";

const n = readNumber();
const { cost, rightOf } = minCostAssignment(Array.from({ length: n }, () => readInt32Array(n)))!;
print(cost);
print(rightOf);
