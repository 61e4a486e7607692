import { sum, upTo } from "../../support/random";
import { CONSTANT, counted, guard, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { Binomials, crt, extendedGcd, factorize } = counted;
const { floorSum, gcd, isPrime, lcm, modular, Sieve } = counted;

const MAX = Number.MAX_SAFE_INTEGER;
const PRIME = 2 ** 31 - 1;
/** Neighbours in Fibonacci's sequence are the worst case of Euclid's method. These are below 2³¹. */
const FIBONACCI = [1134903170, 1836311903];
/** Euclid's method takes few steps on these, but subtracting would take billions. */
const LOPSIDED = [1, PRIME];
const PAIRS = [FIBONACCI, LOPSIDED].flatMap((pair) => [pair, pair.toReversed()]);

guard("gcd lcm extendedGcd", "O(log min(a, b))", () => {
  for (const pair of [...PAIRS, ...PAIRS.map((pair) => pair.map(BigInt))]) {
    atMost(2 * 31, () => gcd(...pair));
    atMost(13 * 31, () => extendedGcd(...pair));
  }
  eachAtMost(2 * 31, [LOPSIDED, [46368, 75025], FIBONACCI.map(BigInt)], (pair) => lcm(...pair));
});

guard("crt", "O(n log period)", () => {
  atMost(12 * 62, () => crt([1n, 2n], FIBONACCI.map(BigInt)));
  const moduli = upTo(1000).map((i) => BigInt(FIBONACCI[i % 2]));
  atMost(40 * 1000, () => crt(Array(1000).fill(1n), moduli));
});

guard("floorSum", "O(log m)", () => {
  for (const [a, m] of PAIRS) {
    atMost(2 * 31, () => floorSum(PRIME, m, a % m, 0));
    atMost(6 * 31, () => floorSum(MAX, m, a, -MAX));
  }
});

guard("modular Modular#reduce #add #sub #mul", "O(1)", () => {
  const arithmetic = atMost(CONSTANT, () => modular(PRIME));
  for (const method of ["reduce", "add", "sub", "mul"])
    eachAtMost(CONSTANT, [PRIME - 1, MAX, -MAX], (a) => arithmetic[method](a, a));
});

test("on remainders, add, sub and mul call nothing", () => {
  const { add, sub, mul } = modular(PRIME);
  for (const call of [add, sub, mul]) eachAtMost(1, [0, PRIME - 1], (a) => call(a, a));
});

test("arithmetic on numbers makes no BigInts, but for floorSum's result", () => {
  const { mul, pow, inv } = modular(PRIME);
  atMost(0, () => [mul(MAX, -MAX), pow(3, MAX), inv(3), gcd(6, 4), lcm(6, 4)], "bigInts");
  atMost(2, () => floorSum(PRIME, FIBONACCI[1], FIBONACCI[0], 0), "bigInts");
});

guard("Modular#pow #inv #div", "O(log)", () => {
  const { pow } = modular(PRIME);
  eachAtMost(4 * 53, [MAX, -MAX], (exponent) => pow(3, exponent));
  atMost(7 * 320, () => pow(3, 2n ** 320n - 1n));
  for (const [a, m] of [FIBONACCI, LOPSIDED]) {
    const { inv, div } = modular(m);
    eachAtMost(2 * 31, [() => inv(a), () => div(1, a)], (call) => call());
  }
});

guard("Binomials #factorial #inverseFactorial #choose #permute", "O(limit), and then O(1)", () => {
  const binomials = atMost(8 * N, () => new Binomials(N, PRIME));
  for (const method of ["factorial", "inverseFactorial", "choose", "permute"])
    atMost(CONSTANT + 2, () => binomials[method](N, N / 2));
});

test("Binomials of a small prime are built in O(prime), and choose in O(log n)", () => {
  const binomials = atMost(50, () => new Binomials(MAX, 2));
  eachAtMost(12 * 53, ["choose", "permute"], (method) => binomials[method](MAX, 2 ** 52 - 1));
});

guard("Sieve #isPrime #smallestFactor #factorize", "O(n log log n), and then O(1) a factor", () => {
  const n = 2 ** 20;
  const sieve = atMost(0.45 * n * Math.log2(20), () => new Sieve(n));
  for (const value of [n, 1048573, 1021 ** 2, 3 ** 12]) {
    eachAtMost(CONSTANT, ["isPrime", "smallestFactor"], (method) => sieve[method](value));
    atMost(4 * 20, () => sieve.factorize(value));
  }
});

test("a Sieve crosses out only from the square of each prime", () => {
  // It makes and reads a table of the odd numbers, and visits each odd multiple of p from p² on.
  const crossings = upTo(Math.sqrt(N))
    .filter((p) => p > 2 && isPrime(p))
    .map((p) => (N - p * p) / (2 * p) + 1);
  const table = N / 2;
  atMost(2 * table + sum(crossings) + CONSTANT, () => new Sieve(N));
});

test("a Sieve's table takes a byte for each number", () => {
  atMost(N, () => new Sieve(N), "bytes");
});

guard("isPrime", "O(log n)", () => {
  atMost(30 * 31, () => isPrime(PRIME));
  eachAtMost(30 * 64, [2n ** 64n - 59n, 2n ** 64n - 2n ** 32n + 1n], isPrime);
});

guard("factorize", "expected O(n^¼), with one gcd for a batch of steps", () => {
  // Two primes of equal size are the worst case. One number may be unlucky, so several are summed.
  for (const [bits, count, factor] of [
    [32, 2, 16],
    [20, 50, 22],
  ]) {
    const primes = [];
    for (let n = 2 ** bits; primes.length <= count; n--) if (isPrime(n)) primes.push(BigInt(n));
    const products = upTo(count).map((i) => primes[i] * primes[i + 1]);
    atMost(factor * count * 2 ** (bits / 2), () => products.map((n) => factorize(n)));
  }
  atMost(30 * 64, () => factorize(2n ** 64n - 59n));
});

guard("divisors Sieve#divisors", "O(d log n), after factorizing", () => {
  const sieve = new Sieve(720720);
  atMost(2.7 * 240, () => sieve.divisors(720720));
  atMost(2.4 * 103680, () => counted.divisors(897612484786617600n));
  atMost(61 * 2 ** 10, () => counted.divisors(1048573 * 1048571));
});

guard("totient mobius primitiveRoot", "expected O(n^¼)", () => {
  // One less than this prime is twice the product of two primes near 2²⁰.
  const prime = 2 * 1048573 * 1048361 + 1;
  eachAtMost(9 * 2 ** 10, ["totient", "mobius"], (name) => counted[name](prime - 1));
  atMost(10 * 2 ** 10, () => counted.primitiveRoot(prime));
});

test("primitiveRoot takes no power of a square", () => {
  // Every number below 43 is a square modulo this prime.
  atMost(51 * 31, () => counted.primitiveRoot(366791));
});

guard("totientTable mobiusTable", "O(limit)", () => {
  const n = 2 ** 20;
  eachAtMost(7 * n, ["totientTable", "mobiusTable"], (name) => counted[name](n));
});

guard("forEachQuotient", "O(√n)", () => {
  atMost(2 * N + CONSTANT, () => counted.forEachQuotient(N * N, () => {}));
});

guard("floorDiv ceilDiv floorSqrt floorRoot", "O(1) within 64 bits", () => {
  for (const n of [MAX, 3 ** 30, 2n ** 64n - 1n, 3n ** 40n]) {
    eachAtMost(CONSTANT, ["floorDiv", "ceilDiv"], (name) => counted[name](n, -7));
    atMost(CONSTANT, () => counted.floorSqrt(n));
    eachAtMost(CONSTANT, [1, 2, 3, 10, 64], (k) => counted.floorRoot(n, k));
  }
  atMost(0, () => [counted.floorSqrt(MAX), counted.floorRoot(MAX, 3)], "bigInts");
});

test("a larger root doubles its known bits in each step", () => {
  eachAtMost(29, [2, 3, 100], (k) => counted.floorRoot(7n ** 5000n, k));
});

guard("sqrtMod", "expected O(log prime), with the test of the prime", () => {
  // A large power of two in prime − 1 is the worst case of Tonelli and Shanks's method.
  for (const prime of [998244353, 2013265921, PRIME]) {
    atMost(15 * 31, () => counted.sqrtMod(4, prime));
    atMost(7 * 31 * 100, () => upTo(100).map((x) => counted.sqrtMod(x * x, prime)));
  }
  atMost(0, () => counted.sqrtMod(4, 1e9 + 9), "bigInts");
});

guard("discreteLog", "expected O(√modulus)", () => {
  atMost(33 * Math.sqrt(PRIME), () => counted.discreteLog(49, 7, PRIME));
});
