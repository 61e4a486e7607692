// https://judge.yosupo.jp/problem/primality_test

import { isPrime, print, readBigInt, readNumber } from "judgepack/lib";

for (let queries = readNumber(); queries > 0; queries--)
  print(isPrime(readBigInt()) ? "Yes" : "No");
