// https://judge.yosupo.jp/problem/factorize

import { factorize, print, readBigInt, readNumber } from "judgepack/lib";

for (let cases = readNumber(); cases > 0; cases--) {
  const primes = factorize(readBigInt());
  print(primes.length, primes);
}
