import * as lib from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { discreteLog, isPrime, modular, primitiveRoot, Sieve, sqrtMod } = lib;
const { int } = seeded(2);
const PRIMES = new Sieve(400).primes;

test("sqrtMod gives the lesser root, or undefined", () => {
  for (const p of PRIMES)
    for (const a of upTo(p))
      same(
        sqrtMod(a, p),
        upTo(p).find((x) => (x * x) % p === a),
      );
  for (const p of [65537, 998244353, 1e9 + 7, 1e9 + 9, 2013265921, 2147483629, 2 ** 31 - 1]) {
    const { mul, pow } = modular(p);
    for (const x of [1, 2, p - 1, ...upTo(300).map(() => int(1, p - 1))]) {
      same(sqrtMod(mul(x, x), p), Math.min(x, p - x));
      same(sqrtMod(x, p) !== undefined, pow(x, (p - 1) / 2) === 1);
    }
  }
  same(
    [-1, 25, -13, 13n * 10n ** 30n + 4n].map((a) => sqrtMod(a, 13)),
    [5, 5, 0, 2],
  );
});

test("a prime modulus is told from every other", () => {
  // Each of these passes Miller and Rabin's test for two of the bases 2, 7 and 61.
  const deceivers = [79381, 314821, 916327];
  for (const n of [
    ...upTo(4000).slice(1),
    ...deceivers,
    ...upTo(300).map((i) => 2 ** 31 - 1 - i),
  ]) {
    if (isPrime(n)) same(sqrtMod(0, n), 0);
    else expect(() => sqrtMod(0, n)).toThrow(`must be a prime, not ${n}`);
  }
});

/** At each remainder, the first exponent that gives it. */
function firstExponents(base, m) {
  const exponents = new Map();
  for (let power = 1 % m; !exponents.has(power); power = lib.mulMod(power, base, m))
    exponents.set(power, exponents.size);
  return exponents;
}

test("discreteLog gives the least exponent, for any modulus", () => {
  for (const m of [...upTo(41).slice(1), 83, 101, 2 * 67, 4 * 59, 9 * 47, 1019]) {
    for (const base of upTo(Math.min(m, 41))) {
      const exponents = firstExponents(base, m);
      for (const target of upTo(m)) same(discreteLog(base, target, m), exponents.get(target));
    }
  }
  same([discreteLog(-2, -8, 101), discreteLog(103n, 10n ** 20n * 101n + 8n, 101)], [3, 3]);
});

test("discreteLog reaches the longest periods, and the longest lead into one", () => {
  for (const [base, m] of [
    [7, 2 ** 31 - 1],
    [3, 998244353],
  ])
    for (const k of [29, 30, 31, int(0, m - 2), m - 2])
      same(discreteLog(base, modular(m).pow(base, k), m), k);
  same(
    [0, 2 ** 29, 3].map((target) => discreteLog(2, target, 2 ** 30)),
    [30, 29, undefined],
  );
  same(discreteLog(2, 2 ** 29, 3 * 2 ** 29), 29);
  same(discreteLog(4, 2 ** 31 - 2, 2 ** 31 - 1), undefined);
});

test("primitiveRoot gives the least generator, in kind", () => {
  for (const p of PRIMES) {
    const root = upTo(p).find((g) => g > 0 && firstExponents(g, p).size === p - 1);
    same([primitiveRoot(p), primitiveRoot(BigInt(p))], [root, BigInt(root)]);
  }
  const primes = [998244353, 1e9 + 7, 2n ** 61n - 1n, 2n ** 64n - 2n ** 32n + 1n];
  same(primes.map(primitiveRoot), [3, 5, 37n, 7n]);
});

test.each([
  [() => sqrtMod(1, 7, 1), "sqrtMod takes at most 2"],
  [() => sqrtMod(1, 2 ** 31 + 11), "a modulus must be"],
  [() => sqrtMod(1), "a modulus must be"],
  [() => sqrtMod(0.5, 7), "an operand must be"],
  [() => discreteLog(1, 1, 7, 1), "discreteLog takes at most 3"],
  [() => discreteLog(1, 1, 0), "a modulus must be"],
  [() => discreteLog(1, 1, 2 ** 31), "a modulus must be"],
  [() => discreteLog(NaN, 1, 7), "an operand must be"],
  [() => discreteLog(1, undefined, 7), "an operand must be"],
  [() => primitiveRoot(7, 1e9), "primitiveRoot takes at most 1"],
  [() => primitiveRoot(1), "must be a prime"],
  [() => primitiveRoot(9n), "must be a prime"],
  [() => primitiveRoot(7.5), "must be an integer"],
  [() => primitiveRoot(2n ** 64n + 13n), "2^64 - 1"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
