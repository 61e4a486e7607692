// https://judge.yosupo.jp/problem/product_of_polynomial_sequence

import { polynomialProduct, print, readNumber, readNumbers } from "judgepack/lib";

// An array that has grown keeps spare room, which its copy does not.
const readPolynomial = (): number[] => readNumbers(readNumber() + 1).slice();
print(polynomialProduct(Array.from({ length: readNumber() }, readPolynomial), 998244353));
