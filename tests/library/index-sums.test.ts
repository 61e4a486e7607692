// Sums and convolutions over subsets and divisors.

import * as lib from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { ints } = seeded(3);
const MAX = Number.MAX_SAFE_INTEGER;
const MODULI = [1, 2, 12, 998244353, 2 ** 31 - 1];
const reduced = (values, m) => values.map(lib.modular(m).reduce);
/** Item 0 is 0 where an index stands for a number. */
const draw = (name, n, size) =>
  ints(n, -size, size).map((value, i) => (i === 0 && !/set/.test(name) ? 0 : value));

describe.each([
  ["subsetSums", "fromSubsetSums", (i, k) => (i & k) === i],
  ["supersetSums", "fromSupersetSums", (i, k) => (i & k) === k],
  ["divisorSums", "fromDivisorSums", (i, k) => k > 0 && k % i === 0],
  ["multipleSums", "fromMultipleSums", (i, k) => i % k === 0],
])("%s and %s", (name, inverse, counts) => {
  test("follow the definition, at any length", () => {
    for (const n of [...upTo(20), 49, 50, 64, 211]) {
      const values = Object.freeze(draw(name, n, 1e13));
      const sums = upTo(n).map((k) => lib.sumOf(values.filter((_, i) => counts(i, k))));
      same([lib[name](values), lib[inverse](sums)], [sums, values]);
      for (const m of MODULI) {
        const given = Int32Array.from(reduced(sums, m));
        same(lib[inverse](given, m), reduced(values, m));
        same(lib[name](values, m), given);
      }
    }
  });

  test("agree with and without a modulus on a long array", () => {
    const values = draw(name, 9000, 1e9);
    for (const call of [lib[name], lib[inverse]])
      same(call(values, 1e9 + 7), reduced(call(values), 1e9 + 7));
  });

  test("undo each other on the largest values", () => {
    for (let round = 0; round < 2000; round++) {
      const values = draw(name, 8, 1).map((sign) => sign * MAX);
      let sums;
      try {
        sums = lib[name](values);
      } catch {
        continue;
      }
      same(lib[inverse](sums), values);
    }
  });

  test.each([name, inverse])("%s gives lists, and refuses what is not exact", (each) => {
    const call = lib[each];
    same([[0, 1, 2]].map(call), [call([0, 1, 2])]);
    expect(call([0])).toBeInstanceOf(Float64Array);
    expect(call([0], 7)).toBeInstanceOf(Int32Array);
    same([call([0]).map(String), call([0], 7).map(String), call([-0])], [["0"], ["0"], [0]]);
    const other = each === name ? 1 : -1;
    expect(() => call([0, MAX, other, other])).toThrow("not exact: pass a modulus");
    expect(() => call([0], 7, 7)).toThrow(`${each} takes at most 2`);
    for (const m of [undefined, 0, 1.5, 2 ** 31])
      expect(() => call([0], m)).toThrow("a modulus must be");
    for (const more of [[], [7]]) {
      for (const bad of [new Set([0]), undefined])
        expect(() => call(bad, ...more)).toThrow("expected an array");
      for (const bad of [0.5, NaN, 2 ** 53, undefined, "1"])
        expect(() => call([0, bad], ...more)).toThrow("must be an integer");
      if (!/set/.test(name)) expect(() => call([7, 1], ...more)).toThrow("item 0 must be 0, not 7");
    }
  });
});

test("a sum past the end of the array cannot be too large", () => {
  same(lib.subsetSums([0, MAX, MAX]), [0, MAX, MAX]);
});

const powerOfTwo = (n) => n && 2 ** Math.ceil(Math.log2(n));

describe.each([
  ["gcdConvolution", lib.gcd, Number],
  ["lcmConvolution", lib.lcm, Number],
  ["subsetConvolution", (i, j) => (i & j ? Infinity : i | j), powerOfTwo],
])("%s", (name, combine, lengthFor) => {
  test("follows the definition", () => {
    for (const m of MODULI) {
      const { add, mul } = lib.modular(m);
      for (const [n, k] of [
        [0, 0],
        [0, 3],
        [1, 1],
        [2, 2],
        [5, 3],
        [8, 17],
        [50, 49],
        [256, 200],
      ]) {
        const a = Object.freeze(draw(name, n, MAX));
        const b = draw(name, k, m % 2 ? MAX : 1);
        const expected = Array(lengthFor(Math.max(n, k))).fill(0);
        a.forEach((x, i) =>
          b.forEach((y, j) => {
            const at = combine(i, j);
            if (at < expected.length) expected[at] = add(expected[at], mul(x, y));
          }),
        );
        same(lib[name](a, b, m).map(Number), expected);
      }
    }
  });

  test("refuses other arguments", () => {
    expect(() => lib[name]([0], [0], 7, 7)).toThrow(`${name} takes at most 3`);
    expect(() => lib[name]([0], [0])).toThrow("a modulus must be");
    for (const [bad, message] of [
      [new Set([0]), "expected an array"],
      [undefined, "expected an array"],
      [[0, 0.5], "must be an integer"],
      ...(/set/.test(name) ? [] : [[[7], "item 0 must be 0"]]),
    ]) {
      expect(() => lib[name](bad, [0], 7)).toThrow(message);
      expect(() => lib[name]([0], bad, 7)).toThrow(message);
    }
  });
});

test("subsetConvolution counts the splits of each set", () => {
  const minusOnes = Array(2 ** 14).fill(-1);
  same(
    lib.subsetConvolution(minusOnes, minusOnes, 2 ** 31 - 1),
    minusOnes.map((_, set) => 2 ** lib.popcount(set)),
  );
});
