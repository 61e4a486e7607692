// https://judge.yosupo.jp/problem/sqrt_mod

import { print, readNumber, sqrtMod } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) print(sqrtMod(readNumber(), readNumber()) ?? -1);
