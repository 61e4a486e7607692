import { seeded, upTo } from "../../support/random";
import { counted, guard, LOG, N } from "./guard";
import { atMost } from "./meter";

const PRIME = 998244353;
const { ints } = seeded(13);
const series = (first) => [first, ...ints(N - 1, 1, 9e8)];

guard("convolution convolutionMod exactConvolution", "O(n log n)", () => {
  for (const log of [10, LOG]) {
    const n = 2 ** log;
    const [a, b] = [ints(n / 2, 0, 9e8), ints(n / 2, 0, 9e8)];
    atMost(7 * n * log, () => counted.convolution(a, b));
    atMost(21 * n * log, () => counted.convolutionMod(a, b, 1e9 + 7));
    atMost(21 * n * log, () => counted.exactConvolution(a, b));
  }
});

test("a convolution with a very short side is O(n)", () => {
  const values = Array(N).fill(1);
  atMost(11 * N, () => counted.convolution(values, [1, 1]));
  atMost(11 * N, () => counted.convolution([1, 1], values));
});

guard("xorConvolution orConvolution andConvolution", "O(n log n)", () => {
  for (const name of ["xorConvolution", "orConvolution", "andConvolution"])
    atMost(7 * N * LOG, () => counted[name](series(1), series(1), PRIME));
});

guard("seriesInverse seriesQuotient seriesLog seriesExp polynomialDivision", "O(n log n)", () => {
  atMost(20 * N * LOG, () => counted.seriesInverse(series(1), N, PRIME));
  atMost(35 * N * LOG, () => counted.seriesQuotient(series(1), series(1), N, PRIME));
  atMost(35 * N * LOG, () => counted.seriesLog(series(1), N, PRIME));
  atMost(45 * N * LOG, () => counted.seriesExp(series(0), N, PRIME));
  atMost(35 * N * LOG, () => counted.polynomialDivision(series(1), series(1).slice(N / 2), PRIME));
});

guard("seriesPow", "O(n log n) for a large prime, and otherwise that for each bit", () => {
  atMost(80 * N * LOG, () => counted.seriesPow(series(1), 10n ** 18n, N, PRIME));
  atMost(10 * 90 * 1024 * 10, () => counted.seriesPow(series(1), 1023, 1024, 1000));
});

guard("findRecurrence", "O(n²)", () => {
  atMost(4 * 500 ** 2, () => counted.findRecurrence(ints(500, 0, 9e8), PRIME));
});

guard("recurrenceTerm", "O(d log d log k)", () => {
  const values = ints(2047, 0, 9e8);
  atMost(25 * 2048 * 11 * 20, () => counted.recurrenceTerm(values, values, 2 ** 20 - 1, PRIME));
});

guard(
  "determinant matrixInverse matrixRank solveLinear Solutions#basis",
  "O(nm · min(n, m))",
  () => {
    const draw = (height, width) => upTo(height).map(() => ints(width, 1, 9e8));
    atMost(1.3 * 64 ** 3, () => counted.determinant(draw(64, 64), PRIME));
    // The identity beside the matrix is mostly zeros, which are skipped.
    atMost(3.5 * 64 ** 3, () => counted.matrixInverse(draw(64, 64), PRIME));
    for (const [height, width] of [
      [8, 1000],
      [1000, 8],
    ]) {
      atMost(4 * 8 * 8000, () => counted.matrixRank(draw(height, width), PRIME));
      atMost(6 * 8 * 8000, () =>
        counted.solveLinear(draw(height, width), Array(height).fill(0), PRIME),
      );
    }
    const { basis } = counted.solveLinear(draw(50, 100), Array(50).fill(0), PRIME);
    atMost(4 * 100 * 50, basis);
  },
);

guard("subsetSums supersetSums fromSubsetSums fromSupersetSums", "O(n log n)", () => {
  const values = series(1);
  for (const name of ["subsetSums", "supersetSums", "fromSubsetSums", "fromSupersetSums"]) {
    atMost(1.5 * N * LOG, () => counted[name](values));
    atMost(1.6 * N * LOG, () => counted[name](values, PRIME));
  }
});

guard(
  "divisorSums multipleSums fromDivisorSums fromMultipleSums gcdConvolution lcmConvolution",
  "O(n log log n)",
  () => {
    // Visiting every multiple of every index would take about 20 steps for each value.
    const values = series(0);
    for (const name of ["divisorSums", "multipleSums", "fromDivisorSums", "fromMultipleSums"]) {
      atMost(13 * N, () => counted[name](values));
      atMost(12 * N, () => counted[name](values, PRIME));
    }
    for (const name of ["gcdConvolution", "lcmConvolution"])
      atMost(28 * N, () => counted[name](values, values, PRIME));
  },
);

guard("subsetConvolution", "O(n log² n), in linear memory", () => {
  const values = series(1);
  atMost(1.7 * N * LOG ** 2, () => counted.subsetConvolution(values, values, PRIME));
  atMost(60 * N, () => counted.subsetConvolution(values, values, PRIME), "bytes");
});

guard("polynomialProduct", "O(n log n log k)", () => {
  const linear = upTo(N).map((i) => [i, 1]);
  atMost(2.8 * N * LOG ** 2, () => counted.polynomialProduct(linear, PRIME));
  atMost(0.5 * N, () => counted.polynomialProduct(linear, PRIME), "objects");
  // A long polynomial among short ones takes part in at most two products.
  const mixed = linear.slice(0, 1000).toSpliced(500, 0, series(1).slice(1000));
  atMost(11 * N * LOG, () => counted.polynomialProduct(mixed, PRIME));
});

guard("polynomialValues interpolate", "O(n log² n)", () => {
  const [f, xs] = [series(1), upTo(N)];
  atMost(9 * N * LOG ** 2, () => counted.polynomialValues(f, xs, PRIME));
  atMost(13 * N * LOG ** 2, () => counted.interpolate(xs, f, PRIME));
  atMost(48 * N * LOG, () => counted.polynomialValues(f.slice(0, 128), xs, PRIME));
  atMost(9 * N, () => counted.polynomialValues(f, [5], PRIME));
});

guard("taylorShift", "O(n log n), or O(n log² n) for a modulus with a small factor", () => {
  atMost(11 * N * LOG, () => counted.taylorShift(series(1), 5, PRIME));
  atMost(11 * N * LOG ** 2, () => counted.taylorShift(series(1), 5, 1000));
});

guard("minPlusProduct minPlusPower", "O(n³), for each bit of an exponent", () => {
  const matrix = upTo(32).map(() => ints(32, 0, 1e9));
  atMost(1.7 * 32 ** 3, () => counted.minPlusProduct(matrix, matrix));
  atMost(2.5 * 20 * 32 ** 3, () => counted.minPlusPower(matrix, 2 ** 20 - 1));
});
