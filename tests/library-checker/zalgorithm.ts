// https://judge.yosupo.jp/problem/zalgorithm

import { print, readWord, zFunction } from "judgepack/lib";

print(zFunction(readWord()));
