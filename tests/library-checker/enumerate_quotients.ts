// https://judge.yosupo.jp/problem/enumerate_quotients

import { floorSqrt, forEachQuotient, print, readNumber } from "judgepack/lib";

const n = readNumber();
const quotients = new Float64Array(2 * floorSqrt(n));
let count = 0;
forEachQuotient(n, (quotient) => (quotients[count++] = quotient));
print(count);
print(quotients.subarray(0, count).reverse());
