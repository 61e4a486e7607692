// https://judge.yosupo.jp/problem/kth_term_of_linearly_recurrent_sequence

import { print, readBigInt, readInt32Array, readNumber, recurrenceTerm } from "judgepack/lib";

const [order, k] = [readNumber(), readBigInt()];
print(recurrenceTerm(readInt32Array(order), readInt32Array(order), k, 998244353));
