// https://judge.yosupo.jp/problem/system_of_linear_equations

import { print, readInt32Array, readNumber, solveLinear } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
const matrix = Array.from({ length: n }, () => readInt32Array(m));
const found = solveLinear(matrix, readInt32Array(n), 998244353);
if (found === undefined) {
  print(-1);
} else {
  print(found.freeCount);
  print(found.solution);
  for (const vector of found.basis()) print(vector);
}
