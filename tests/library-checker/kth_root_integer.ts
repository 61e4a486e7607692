// https://judge.yosupo.jp/problem/kth_root_integer

import { floorRoot, print, readBigInt, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) print(floorRoot(readBigInt(), readNumber()));
