// https://judge.yosupo.jp/problem/discrete_logarithm_mod

import { discreteLog, print, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--)
  print(discreteLog(readNumber(), readNumber(), readNumber()) ?? -1);
