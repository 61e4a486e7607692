// Products of many polynomials, values at points, interpolation and shifts.

import * as lib from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { interpolate, modular, polynomialProduct, polynomialValues, taylorShift } = lib;
const { int, ints } = seeded(4);
const MAX = Number.MAX_SAFE_INTEGER;
const PRIMES = [2, 131, 998244353, 1e9 + 7, 2 ** 31 - 1];
const MODULI = [1, 1000, 2 ** 30, ...PRIMES];
const SIZES = [0, 1, 2, 3, 32, 33, 64, 65, 127, 128, 129, 131, 132, 300];
const draw = (n) => Object.freeze(ints(n, -MAX, MAX));

function naiveProduct(a, b, m) {
  const { add, mul } = modular(m);
  const product = Array(a.length && b.length && a.length + b.length - 1).fill(0);
  a.forEach((x, i) => b.forEach((y, j) => (product[i + j] = add(product[i + j], mul(x, y)))));
  return product;
}

function naiveValues(f, points, m) {
  const { add, mul } = modular(m);
  return points.map((x) => f.reduceRight((value, term) => add(mul(value, x), term), 0));
}

describe.each(MODULI)("modulo %d", (m) => {
  test("polynomialProduct multiplies any mix of lengths", () => {
    const mixes = [
      [],
      [0],
      [1],
      [70],
      [3, 0, 2],
      [1, 1, 1],
      [32, 90],
      [33, 33],
      [40, 90],
      [33, 34],
    ];
    mixes.push(Array(128).fill(2), [2, 1, 200, 3, 1, 50], ints(40, 1, 12), [
      100,
      ...ints(70, 1, 2),
    ]);
    for (const lengths of mixes) {
      for (const polynomials of [lengths.map(draw), lengths.map((n) => Array(n).fill(-1))]) {
        const expected = polynomials.reduce((a, b) => naiveProduct(a, b, m), [1 % m]);
        same(polynomialProduct(polynomials, m).map(Number), expected);
      }
    }
  });

  test("polynomialValues agrees with Horner's rule", () => {
    for (const n of [0, 1, 64, 65, 128, 300]) {
      for (const count of SIZES) {
        const f = draw(n);
        const points = count % 2 ? ints(count, -2, 2) : draw(count).map(modular(m).reduce);
        const given = Int32Array.from(points);
        same(polynomialValues(f, given, m).map(Number), naiveValues(f, points, m));
        same(given, points);
      }
    }
  });

  test("taylorShift substitutes x + c", () => {
    const { add } = modular(m);
    for (const n of SIZES) {
      const [f, c] = [draw(n), n === 64 ? 0 : int(-MAX, MAX)];
      let expected = [];
      for (const term of f.toReversed()) {
        expected = naiveProduct(expected, [c, 1], m);
        expected[0] = add(expected[0] ?? 0, term);
      }
      same(taylorShift(f, n % 2 ? c : BigInt(c), m).map(Number), expected);
    }
  });
});

test.each(PRIMES)("interpolate finds the polynomial again, modulo %d", (p) => {
  const { reduce } = modular(p);
  for (const n of SIZES.filter((n) => n <= p)) {
    const distinct = new Set(n > 0 ? [0] : []);
    while (distinct.size < n) distinct.add(int(0, p - 1));
    const [f, xs] = [draw(n), [...distinct]];
    const given = [xs, naiveValues(f, xs, p)].map((values) => Int32Array.from(values));
    same(interpolate(...given, p).map(Number), f.map(reduce));
    same(given, [xs, naiveValues(f, xs, p)]);
  }
});

const TOO_LONG = { length: 2 ** 22 + 1 };

test.each([
  [() => polynomialProduct([], 7, 7), "polynomialProduct takes at most 2"],
  [() => polynomialProduct([[1]]), "a modulus must be"],
  [() => polynomialProduct(new Set([[1]]), 7), "expected an array"],
  [() => polynomialProduct([1, 2], 7), "expected an array"],
  [() => polynomialProduct([[], [0.5]], 7), "an operand must be"],
  [() => polynomialProduct([TOO_LONG, TOO_LONG], 7), "count of terms must be"],
  [() => polynomialValues([], [], 7, 7), "polynomialValues takes at most 3"],
  [() => polynomialValues([], []), "a modulus must be"],
  [() => polynomialValues(new Set(), [], 7), "expected an array"],
  [() => polynomialValues([1], 2, 7), "expected an array"],
  [() => polynomialValues([1], [NaN], 7), "an operand must be"],
  [() => polynomialValues(TOO_LONG, [], 7), "count of terms must be"],
  [() => interpolate([], [], 7, 7), "interpolate takes at most 3"],
  [() => interpolate([1], [1], 8), "must be a prime"],
  [() => interpolate([1, 2], [1], 7), "differ in length"],
  [() => interpolate(new Set(), [], 7), "expected an array"],
  [() => interpolate([], new Set(), 7), "expected an array"],
  [() => interpolate([0, 3, 10], [1, 1, 1], 7), "must differ modulo 7, but 3 is repeated"],
  [() => interpolate([...upTo(99), 0], upTo(100), 1e9 + 7), "but 0 is repeated"],
  [() => interpolate(TOO_LONG, new Int32Array(TOO_LONG.length), 7), "count of points must be"],
  [() => taylorShift([], 1, 7, 7), "taylorShift takes at most 3"],
  [() => taylorShift([1], 7), "a modulus must be"],
  [() => taylorShift([1], 0.5, 7), "an operand must be"],
  [() => taylorShift(new Set(), 1, 7), "expected an array"],
  [() => taylorShift(TOO_LONG, 1, 7), "count of terms must be"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
