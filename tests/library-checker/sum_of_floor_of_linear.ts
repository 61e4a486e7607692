// https://judge.yosupo.jp/problem/sum_of_floor_of_linear

import { floorSum, print, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  print(floorSum(readNumber(), readNumber(), readNumber(), readNumber()));
}
