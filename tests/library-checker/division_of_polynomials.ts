// https://judge.yosupo.jp/problem/division_of_polynomials

import { polynomialDivision, print, readInt32Array, readNumber } from "judgepack/lib";

const [n, m] = [readNumber(), readNumber()];
const { quotient, remainder } = polynomialDivision(readInt32Array(n), readInt32Array(m), 998244353);
print(quotient.length, remainder.length);
print(quotient);
print(remainder);
