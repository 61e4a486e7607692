// https://judge.yosupo.jp/problem/suffixarray

import { print, readWord, suffixArray } from "judgepack/lib";

print(suffixArray(readWord()));
