// https://judge.yosupo.jp/problem/enumerate_palindromes

import { palindromeLengths, print, readWord } from "judgepack/lib";

print(palindromeLengths(readWord()));
