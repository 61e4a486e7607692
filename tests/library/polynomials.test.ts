import { onBothPaths } from "../support/kernels";
import { same, seeded, upTo } from "../support/random";

const { int, ints, pick } = seeded(40);
const PRIMES = [998244353, 880803841, 1e9 + 7, 2 ** 31 - 1];

/** Naive arithmetic in BigInts. */
function modulo(m) {
  const mod = (x) => Number(((BigInt(x) % BigInt(m)) + BigInt(m)) % BigInt(m));
  const draw = (n) => upTo(n).map(() => pick([0, m - 1, int(0, m - 1), int(-9e15, 9e15)]));
  const combine = (a, b, length, index) => {
    const sums = Array(length).fill(0n);
    for (const i of upTo(a.length))
      for (const j of upTo(b.length))
        if (index(i, j) < length) sums[index(i, j)] += BigInt(a[i]) * BigInt(b[j]);
    return sums.map(mod);
  };
  const product = (a, b, length = a.length && b.length && a.length + b.length - 1) =>
    combine(a, b, length, (i, j) => i + j);
  const derivative = (f) => [...f].slice(1).map((x, i) => mod(BigInt(x) * BigInt(i + 1)));
  return { mod, draw, combine, product, derivative };
}

onBothPaths((lib) => {
  describe.each([1, 2, 1000, 2 ** 31 - 2, ...PRIMES])("modulo %i", (m) => {
    const { mod, draw, combine, product } = modulo(m);

    test("a convolution agrees with every pair", () => {
      for (const sizes of ["0 3", "1 1", "24 70", "25 25", "32 33", "33 33", "200 57"]) {
        const [a, b] = sizes.split(" ").map(Number).map(draw);
        same(lib.convolutionMod(a, b, m), product(a, b));
      }
    });

    test("the bitwise convolutions agree with every pair", () => {
      const kinds = [
        [lib.andConvolution, (i, j) => i & j],
        [lib.orConvolution, (i, j) => i | j],
        ...(m % 2 ? [[lib.xorConvolution, (i, j) => i ^ j]] : []),
      ];
      for (const [convolve, index] of kinds)
        for (const sizes of ["0 0 0", "1 1 1", "0 2 2", "5 3 8", "32 32 32", "3 9000 16384"]) {
          const [n, k, length] = sizes.split(" ").map(Number);
          const [a, b] = [draw(n), draw(k)];
          same(convolve(a, b, m), combine(a, b, length, index));
        }
    });

    test("an inverse or a quotient, times the divisor, gives back the dividend", () => {
      for (const length of [0, 1, 2, 3, 32, 33, 100]) {
        const [a, b] = [draw(int(0, 110)), [-1, ...draw(int(0, 110))]];
        const [inverse, quotient] = [
          lib.seriesInverse(b, length, m),
          lib.seriesQuotient(a, b, length, m),
        ];
        same([inverse.length, quotient.length], [length, length]);
        same(product(inverse, b, length), product([1], [1], length));
        same(product(quotient, b, length), product(a, [1], length));
      }
    });

    test("a power agrees with one product after another", () => {
      for (const length of [0, 1, 2, 5, 40])
        for (const f of [[], [0, 0, 3, ...draw(5)], [0, ...draw(50)], [5, ...draw(50)]]) {
          let power = product([1], [1], length);
          for (let k = 0; k < 22; k++, power = product(power, f, length))
            same(lib.seriesPow(f, pick([k, BigInt(k)]), length, m), power);
          const twice = lib.seriesPow(lib.seriesPow(f, 1e12, length, m), 1e12, length, m);
          same(lib.seriesPow(f, 10n ** 24n, length, m), twice);
        }
    });

    test("a recurrence's terms agree with working them out in turn", () => {
      for (const order of [0, 1, 2, 23, 24, 32, 40]) {
        const [start, rule] = [draw(order), draw(order)];
        const terms = start.map(mod);
        while (terms.length < 150)
          terms.push(product(rule, terms.slice(terms.length - order), order)[order - 1] ?? 0);
        for (const k of [0, 1, order, 63, 64, 149n])
          same(lib.recurrenceTerm([...start, 5], rule, k, m), terms[k]);
      }
    });
  });

  describe.each([2, 101, ...PRIMES])("modulo the prime %i", (m) => {
    const { mod, draw, product, derivative } = modulo(m);

    test("exp f has the derivative f' × exp f, and log undoes it", () => {
      for (const length of [1, 2, 3, 32, 33, 101].filter((length) => length <= m)) {
        const f = [0, ...draw(length - 1)];
        const exp = lib.seriesExp(f, length, m);
        same([exp[0], derivative(exp)], [1, product(derivative(f), exp, length - 1)]);
        same(lib.seriesLog(exp, length, m), f.map(mod));
      }
      same([lib.seriesExp([], 0, m), lib.seriesLog([], 0, m)], [[], []]);
    });

    test("a division finds the quotient and the remainder that its dividend was made of", () => {
      const polynomial = (n) => (n === 0 ? [] : [...draw(n - 1).map(mod), int(1, m - 1)]);
      for (const n of [0, 1, 2, 70])
        for (const k of [1, 2, 60]) {
          const [quotient, divisor, remainder] = [n, k, int(0, k - 1)].map(polynomial);
          const dividend = product(quotient, divisor, n + k + 2).map(
            (x, i) => x + (remainder[i] ?? 0),
          );
          same(lib.polynomialDivision(dividend, [...divisor, m], m), { quotient, remainder });
        }
    });

    test("the recurrence that is found fits the terms, and is no longer than theirs", () => {
      for (const order of [0, 1, 2, 5, 40, 300]) {
        const [terms, rule] = [draw(order).map(mod), draw(order)];
        const dot = (rule, end) =>
          mod([...rule].reduce((sum, c, j) => sum + BigInt(c) * BigInt(terms[end - 1 - j]), 0n));
        while (terms.length < 2 * order + 9) terms.push(dot(rule, terms.length));
        const found = lib.findRecurrence(terms.slice(0, 2 * order), m);
        expect(found.length).toBeLessThanOrEqual(order);
        for (let i = found.length; i < terms.length; i++) same(dot(found, i), terms[i]);
      }
    });
  });

  test("no shorter recurrence fits any sequence of up to eight bits", () => {
    const bitsOf = (value, count) => upTo(count).map((i) => (value >> i) & 1);
    const fits = (terms, rule) =>
      terms.every(
        (x, i) =>
          i < rule.length || rule.reduce((sum, c, j) => sum ^ (c & terms[i - 1 - j]), 0) === x,
      );
    for (const count of upTo(9))
      for (const terms of upTo(1 << count).map((value) => bitsOf(value, count))) {
        const found = lib.findRecurrence(terms, 2);
        const least = upTo(9).find((d) =>
          upTo(1 << d).some((rule) => fits(terms, bitsOf(rule, d))),
        );
        same([fits(terms, found), found.length], [true, least]);
      }
  });

  test("a far term is that of the matrix power", () => {
    const step = [
      [3, 5],
      [1, 0],
    ];
    const k = 10n ** 30n;
    same(lib.recurrenceTerm([0, 1], [3, 5], k, 1e9 + 7), lib.matrixPower(step, k, 1e9 + 7)[1][0]);
  });

  test("the arguments are left as they were", () => {
    const [a, b] = [
      Int32Array.from([1, ...ints(99, 1, 9)]),
      Int32Array.from([1, ...ints(49, 1, 9)]),
    ];
    const before = [[...a], [...b]];
    for (const name of "convolutionMod xorConvolution andConvolution orConvolution polynomialDivision".split(
      " ",
    ))
      lib[name](a, b, 101);
    for (const name of ["seriesInverse", "seriesLog"]) lib[name](a, 100, 101);
    lib.seriesPow(a, 9, 100, 101);
    lib.findRecurrence(a, 101);
    lib.recurrenceTerm(a, b, 1000, 101);
    same([a, b], before);
  });

  test("convolution takes no third argument, so it can be given to reduce", () => {
    same(
      [
        [1, 1],
        [1, 1],
        [1, 1],
      ].reduce(lib.convolution),
      [1, 3, 3, 1],
    );
  });

  test.each([
    [() => lib.convolutionMod([1], [1], undefined), "a modulus must be an integer"],
    [() => lib.convolutionMod([1], [1], 2 ** 31), "a modulus must be an integer"],
    [
      () => lib.polynomialDivision(new Int32Array(2 ** 22 + 1).fill(1), [1], 7),
      "the dividend's count of terms",
    ],
    [() => lib.recurrenceTerm([], new Int32Array(2 ** 22), 1, 7), "the count of coefficients"],
    [() => lib.seriesPow([1], 1e18, 1, 7), /^an exponent must be .*: pass it as a BigInt$/],
    [() => lib.convolutionMod([0.5], [1], 7), "an operand must be an integer"],
    [() => lib.convolutionMod(new Set([1]), [1], 7), "expected an array"],
    [() => lib.xorConvolution([1], [1], 4), "must be odd, not 4"],
    [() => lib.orConvolution([1], new Set([1]), 7), "expected an array"],
    [() => lib.andConvolution({ length: 2 ** 30 + 1 }, [1], 7), "keep fewer bits"],
    [() => lib.seriesInverse([7, 1], 2, 7), "constant term is 0 has no inverse"],
    [() => lib.seriesInverse([2, 1], 2, 4), "2 has no inverse modulo 4"],
    [
      () => lib.seriesInverse([1], 2 ** 22 + 1, 7),
      "a count of terms must be an integer from 0 to 4194304",
    ],
    [() => lib.seriesLog([2], 1, 7), "seriesLog needs a constant term of 1, not 2"],
    [() => lib.seriesExp([1], 1, 7), "seriesExp needs a constant term of 0, not 1"],
    [() => lib.seriesExp([0, 1], 8, 7), "term 7 needs 1/7, which does not exist modulo 7"],
    [() => lib.seriesLog([1, 1], 8, 35), "term 5 needs 1/5"],
    [() => lib.seriesPow([1], -1, 1, 7), "must not be negative"],
    [() => lib.polynomialDivision([1], [7, 0], 7), "the divisor is 0"],
    [() => lib.findRecurrence([1], 9), "must be a prime, not 9"],
    [() => lib.recurrenceTerm([1], [1, 1], 5, 7), "2 coefficients need 2 first terms, not 1"],
    [() => lib.recurrenceTerm([1], [1], -1, 7), "there is no term -1"],
    [() => lib.recurrenceTerm([1], [1], 1e18, 7), /^k must be .*: pass it as a BigInt$/],
  ])("%s is an error", (call, message) => expect(call).toThrow(message));
});
