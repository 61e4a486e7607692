// https://judge.yosupo.jp/problem/associative_array

import { BigIntMap, print, readBigInt, readNumber } from "judgepack/lib";

const map = new BigIntMap<bigint>();
for (let queries = readNumber(); queries > 0; queries--) {
  if (readNumber() === 0) map.set(readBigInt(), readBigInt());
  else print(map.get(readBigInt()) ?? 0);
}
