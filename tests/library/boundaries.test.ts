// Inputs right at a limit where the library changes its method.

import { bigSumOf, convolution, seriesPow, totientTable } from "../../scripts/library";
import { same, upTo } from "../support/random";

test("bigSumOf keeps a running sum that a number would round to 2^53", () => {
  for (const sign of [1, -1])
    for (const last of [1, 2, 3])
      same(
        bigSumOf([sign * (2 ** 53 - 1), sign * last]),
        BigInt(sign) * (2n ** 53n + BigInt(last - 1)),
      );
});

test.each([2, 3, 5, 7])("seriesPow takes lengths on both sides of its modulus, %d", (prime) => {
  const f = [1, 2, 3, 1, 5];
  const power = upTo(9).reduce((product) => convolution(product, f, prime), [1]);
  for (const length of [prime - 1, prime, prime + 1, prime + 2])
    same(seriesPow(f, 9, length, prime), power.slice(0, length));
});

test("a table of totients can be summed in place", () => {
  const table = totientTable(100_000);
  for (let n = 1; n < table.length; n++) table[n] += table[n - 1];
  expect(table[100_000]).toBe(3039650754);
});
