import {
  Binomials,
  convolution,
  crt,
  exactConvolution,
  extendedGcd,
  factorize,
  floorSum,
  gcd,
  isPrime,
  lcm,
  modular,
  powMod,
  Sieve,
} from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, ints, pick } = seeded(3);
const MAX = Number.MAX_SAFE_INTEGER;
const TOP = 2 ** 31 - 1;
const mod = (a, m) => Number(((BigInt(a) % BigInt(m)) + BigInt(m)) % BigInt(m));

function trialFactors(n) {
  const primes = [];
  for (let p = 2; p * p <= n; p++) for (; n % p === 0; n /= p) primes.push(p);
  return n > 1 ? [...primes, n] : primes;
}

test.each([1, 2, 12, 1009, 10007, 998244353, 1e9 + 7, 2 ** 30, 2 ** 30 + 1, TOP - 1, TOP])(
  "modulo %i agrees with BigInts",
  (m) => {
    const { add, sub, mul, pow, inv, div, reduce } = modular(m);
    const draw = () =>
      pick([
        int(0, m - 1),
        int(0, m - 1),
        m - int(0, 3),
        -m,
        int(-2, 2),
        int(-MAX, MAX),
        MAX,
        int(-TOP - 1, TOP),
        pick([-TOP - 1, TOP]),
        (m >> 1) + int(0, 1),
      ]);
    for (let step = 0; step < 3000; step++) {
      const [a, b, k] = [draw(), draw(), int(0, 20)];
      const [x, y] = [BigInt(a), BigInt(b)];
      same(
        [add(a, b), sub(a, b), mul(a, b), pow(a, k), reduce(x * y), reduce(a)],
        [x + y, x - y, x * y, x ** BigInt(k), x * y, x].map((value) => mod(value, m)),
      );
      if (step % 30 !== 0) continue;
      same(pow(a, BigInt(MAX) * BigInt(k)), pow(pow(a, MAX), k));
      if (gcd(b, m) !== 1) expect(() => inv(b)).toThrow("no inverse");
      else
        same(
          [mul(div(a, b), b), mul(pow(b, -k), pow(b, k)), mul(inv(b), b), inv(b)],
          [mod(a, m), 1 % m, 1 % m, mod(inv(b), m)],
        );
    }
  },
);

test.each([2, 7, 998244353, TOP])("Binomials modulo %i agree with Pascal's triangle", (prime) => {
  const binomials = new Binomials(40, prime);
  const factorial = (n) => upTo(n).reduce((product, i) => product * BigInt(i + 1), 1n);
  for (
    let n = 0, row = [1n];
    n <= 40;
    n++, row = [...row, 0n].map((value, k) => value + (row[k - 1] ?? 0n))
  ) {
    for (let k = -1; k <= n + 1; k++)
      same(
        [binomials.choose(n, k), binomials.permute(n, k)],
        [mod(row[k] ?? 0, prime), row[k] ? mod(row[k] * factorial(k), prime) : 0],
      );
    same(binomials.factorial(n), mod(factorial(n), prime));
    if (n < prime) same(mod(BigInt(binomials.inverseFactorial(n)) * factorial(n), prime), 1);
  }
  expect(new Binomials(0, prime).choose(0, 0)).toBe(1);
});

test("gcd, lcm and extendedGcd", () => {
  for (const [a, b] of upTo(25 * 25).map((i) => [(i % 25) - 12, Math.floor(i / 25) - 12])) {
    const divisor = a || b ? upTo(13).findLast((d) => a % d === 0 && b % d === 0) : 0;
    const multiple = a && b ? upTo(145).find((x) => x > 0 && x % a === 0 && x % b === 0) : 0;
    const [g, x, y] = extendedGcd(a, b);
    same([gcd(a, b), lcm(a, b), g, a * x + b * y + 0], [divisor, multiple, divisor, divisor]);
    if (a && b)
      same([Math.abs(x * g) <= Math.abs(b), Math.abs(y * g) <= Math.abs(a)], [true, true]);
    same(
      [gcd(BigInt(a), BigInt(b)), lcm(BigInt(a), BigInt(b))],
      [BigInt(divisor), BigInt(multiple)],
    );
  }
  const [g, x, y] = extendedGcd(MAX, MAX - 2);
  expect([g, BigInt(MAX) * BigInt(x) + BigInt(MAX - 2) * BigInt(y)]).toStrictEqual([1, 1n]);
});

test("a negative zero, which -6 % 3 gives, is taken as 0", () => {
  const { add, sub, mul, reduce } = modular(7);
  same([gcd(-0, 0), gcd(0, -0), lcm(-0, 1), lcm(1, -0)], [0, 0, 0, 0]);
  same([add(-0, -0), sub(-0, 0), mul(-0, 1), reduce(-0)], [0, 0, 0, 0]);
});

test("crt agrees with a search", () => {
  for (let step = 0; step < 500; step++) {
    const moduli = ints(int(0, 3), 1, 9);
    const remainders = moduli.map(() => int(-9, 9));
    const period = moduli.reduce((a, b) => lcm(a, b), 1);
    const x = upTo(period).find((x) => moduli.every((m, i) => (x - remainders[i]) % m === 0));
    same(crt(remainders, moduli), x === undefined ? undefined : [x, period]);
  }
  expect(crt([-1n, -1n], [2n ** 61n, 3n ** 39n])).toStrictEqual([
    2n ** 61n * 3n ** 39n - 1n,
    2n ** 61n * 3n ** 39n,
  ]);
});

test("floorSum agrees with a loop, and in numbers with itself in BigInts", () => {
  const draw = (min) => pick([int(min, 9), int(min, TOP), TOP - int(0, 2), int(min, 2 ** 16)]);
  for (let step = 0; step < 5000; step++) {
    const [n, m, a, b] = [int(0, 20), draw(1), pick([draw(-9), int(-MAX, MAX)]), draw(-9)];
    const terms = upTo(n).map((i) => BigInt(a) * BigInt(i) + BigInt(b));
    same(
      floorSum(n, m, a, b),
      terms.reduce((total, top) => total + (top - BigInt(mod(top, m))) / BigInt(m), 0n),
    );
    const large = [draw(0), draw(1), draw(0), draw(0)];
    same(floorSum(...large), floorSum(...large.map(BigInt)));
  }
});

test.each([0, 1, 2, 3, 9, 25, 3000])(
  "Sieve to %i, isPrime and factorize agree with trial division",
  (limit) => {
    const sieve = new Sieve(limit);
    same(
      sieve.primes,
      upTo(limit + 1).filter((n) => trialFactors(n).length === 1),
    );
    for (const n of upTo(limit + 1)) {
      const primes = trialFactors(n);
      same([sieve.isPrime(n), isPrime(n)], [primes.length === 1, primes.length === 1]);
      if (n > 0) same([sieve.factorize(n), factorize(n)], [primes, primes]);
    }
  },
);

test("factorize finds the primes that a number was made of", () => {
  const primeFrom = (n) => (trialFactors(n).length === 1 ? n : primeFrom(n + 1));
  for (let step = 0; step < 300; step++) {
    const primes = [];
    let n = 1n;
    for (let prime = 0; ; primes.push(BigInt(prime)), n *= BigInt(prime)) {
      if (!prime || int(0, 2)) prime = primeFrom(int(2, 2 ** pick([7, 8, 12, 21, 21, 28])));
      if ((n * BigInt(prime)) >> 64n) break;
    }
    same(
      factorize(n),
      primes.sort((a, b) => Number(a - b)),
    );
  }
});

describe("isPrime", () => {
  /** Miller and Rabin's test, in BigInts. With the first twelve primes it is certain below 2⁶⁴. */
  function passes(n, base) {
    let odd = n - 1n;
    while (odd % 2n === 0n) odd /= 2n;
    for (let x = powMod(base, odd, n), k = odd; k < n - 1n; x = (x * x) % n, k *= 2n)
      if (x === n - 1n || (x === 1n && k === odd)) return true;
    return false;
  }
  const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

  test("agrees with twelve bases around each power of two", () => {
    for (let bits = 8n; bits <= 64n; bits++)
      for (let n = (1n << bits) - 201n; n < (1n << bits) + 200n && n >> 64n === 0n; n += 2n)
        same(
          isPrime(n),
          BASES.every((base) => passes(n, base)),
        );
  });

  test("refuses the composites that pass base 2", () => {
    // Products of this form often do, and so do the squares of 1093 and 3511.
    const products = [1093n ** 2n, 3511n ** 2n];
    for (const start of [3n, 2n ** 20n + 1n, 2n ** 31n + 1n])
      for (let p = start; p < start + 20_000n; p += 2n) products.push(p * (2n * p - 1n));
    const pseudoprimes = products.filter((n) => passes(n, 2n));
    expect(pseudoprimes.length).toBeGreaterThan(30);
    expect(pseudoprimes.filter(isPrime)).toEqual([]);
  });

  test("refuses the composites that pass the Lucas test", () => {
    expect([989, 3239, 5777, 10877, 27971, 29681, 30739, 31631].filter(isPrime)).toEqual([]);
  });
});

test.each([
  [[2n ** 64n - 59n]],
  [[2n ** 61n - 1n]],
  [[4294967279n, 4294967291n]],
  [[4294967291n, 4294967291n]],
  // These two pass Miller and Rabin's test for the first four and the first nine primes.
  [[151n, 751n, 28351n]],
  [[149491n, 747451n, 34233211n]],
])("the product of %p", (primes) => {
  const n = primes.reduce((a, b) => a * b);
  expect([factorize(n), isPrime(n)]).toStrictEqual([primes, primes.length === 1]);
});

test.each([
  [0, 5],
  [1, 1],
  [32, 70],
  [33, 33],
  [64, 65],
  [65, 65],
  [200, 40],
])("convolutions of %i and %i values agree with every pair", (n, m) => {
  for (const draw of [
    (count) => ints(count, -(2 ** 39), 2 ** 39),
    (count) => Array(count).fill(998244352),
  ]) {
    const [a, b] = [draw(n), draw(m)];
    const naive = Array(n && m && n + m - 1).fill(0n);
    for (const i of upTo(n)) for (const j of upTo(m)) naive[i + j] += BigInt(a[i]) * BigInt(b[j]);
    same(
      [convolution(a, b), exactConvolution(a, b)],
      [naive.map((value) => mod(value, 998244353)), naive],
    );
  }
});

test.each([
  [() => modular(2 ** 31), /a modulus must be/],
  [() => modular(7).mul(2 ** 53, 1), /an operand must be an integer/],
  [() => modular(7).add(0.5, 1), /an operand must be an integer/],
  [() => modular(7).sub(1, undefined), /not undefined/],
  [() => new Binomials(5, 9), /9 is not a prime/],
  [() => new Binomials(5, 7).choose(6, 1), /n must be an integer from 0 to 5/],
  [() => lcm(MAX, MAX - 1), /past 2\^53/],
  [() => crt([0, 0], [MAX, 2]), /past 2\^53/],
  [() => floorSum(1, 0, 1, 1), /m ≥ 1/],
  [() => new Sieve(-1), /the limit must be/],
  [() => new Sieve(9).isPrime(10), /n must be an integer from 0 to 9/],
  [() => new Sieve(9).smallestFactor(1), /n must be an integer from 2 to 9/],
  [() => new Sieve(9).factorize(0), /n must be an integer from 1 to 9/],
  [() => factorize(0), /from 1 to/],
  [() => isPrime(2n ** 64n), /2\^64/],
  [() => isPrime(2 ** 60), /must be an integer/],
  [() => exactConvolution([MAX], [MAX]), /2\^86/],
  [() => convolution(new Int32Array(2 ** 23), [1, 1]), /2\^23/],
])("%s is an error", (call, message) => expect(call).toThrow(message));
