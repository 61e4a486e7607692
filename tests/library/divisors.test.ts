import * as lib from "../../scripts/library";
import { same, upTo } from "../support/random";

const { divisors, mobius, mobiusTable, Sieve, totient, totientTable } = lib;

const LIMIT = 1400;
const oneTo = (n) => upTo(n).map((i) => i + 1);
const naiveDivisors = (n) => oneTo(n).filter((d) => n % d === 0);
const TOTIENTS = upTo(LIMIT + 1).map((n) => oneTo(n).filter((k) => lib.gcd(k, n) === 1).length);
// μ sums to 0 over the divisors of each n above 1.
const MOBIUS = [0, 1];
for (let n = 2; n <= LIMIT; n++)
  MOBIUS.push(naiveDivisors(n).reduce((total, d) => (d < n ? total - MOBIUS[d] : total), 0));

test("divisors, totient and mobius follow their definitions, and answer in kind", () => {
  const sieve = new Sieve(LIMIT);
  for (const n of oneTo(LIMIT)) {
    same(sieve.divisors(n), naiveDivisors(n));
    for (const kind of [Number, BigInt]) {
      same(divisors(kind(n)), naiveDivisors(n).map(kind));
      same([totient(kind(n)), mobius(kind(n))], [TOTIENTS[n], MOBIUS[n]].map(kind));
    }
  }
});

test("they reach 2^64, and 2^53 as numbers", () => {
  const [p, q] = [2n ** 32n - 17n, 2n ** 32n - 5n];
  same(divisors(p * q), [1n, p, q, p * q]);
  same([totient(p * q), totient(q * q)], [(p - 1n) * (q - 1n), q * (q - 1n)]);
  same([p * q, q * q, 2n ** 64n - 1n].map(mobius), [1n, 0n, -1n]);
  // This is 6361 × 69431 × 20394401.
  const n = 2 ** 53 - 1;
  same(divisors(n), [1, 6361, 69431, 20394401, n / 20394401, n / 69431, n / 6361, n]);
  same([totient(n), mobius(n)], [6360 * 69430 * 20394400, -1]);
  const rich = 18401055938125660800n;
  const many = divisors(rich);
  same(many.length, 184320);
  same(
    many.every((d, i) => d * many.at(-1 - i) === rich && (i === 0 || many[i - 1] < d)),
    true,
  );
});

test.each([...upTo(11), 25, 49, LIMIT])("the tables hold 0 to %d", (limit) => {
  same(totientTable(limit), TOTIENTS.slice(0, limit + 1));
  same(mobiusTable(limit), MOBIUS.slice(0, limit + 1));
  same(totientTable(limit).map(String), TOTIENTS.slice(0, limit + 1).map(String));
});

test.each(["divisors", "totient", "mobius", "totientTable", "mobiusTable"])(
  "%s can be passed to map, and takes one integer",
  (name) => {
    same([6, 9].map(lib[name]), [lib[name](6), lib[name](9)]);
    expect(() => lib[name](6, 1e9 + 7)).toThrow(`${name} takes at most 1`);
    for (const bad of [-1, 1.5, NaN, "6", undefined, 2 ** 53, 2n ** 64n])
      expect(() => lib[name](bad)).toThrow("must be");
  },
);

test("0 has no list of divisors, and a Sieve none past its limit", () => {
  for (const call of [divisors, totient, mobius]) expect(() => call(0)).toThrow("must be from 1");
  for (const n of [0, 11]) expect(() => new Sieve(10).divisors(n)).toThrow("from 1 to 10");
});
