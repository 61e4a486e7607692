// https://judge.yosupo.jp/problem/many_aplusb

import { print, readBigInt, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) print(readBigInt() + readBigInt());
