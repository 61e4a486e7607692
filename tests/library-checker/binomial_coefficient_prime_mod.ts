// https://judge.yosupo.jp/problem/binomial_coefficient_prime_mod

import { Binomials, print, readNumber } from "judgepack/lib";

const [cases, prime] = [readNumber(), readNumber()];
const binomials = new Binomials(1e7, prime);
for (let i = 0; i < cases; i++) print(binomials.choose(readNumber(), readNumber()));
