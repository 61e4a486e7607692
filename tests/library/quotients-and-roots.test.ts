import * as lib from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { ceilDiv, floorDiv, floorRoot, floorSqrt, forEachQuotient } = lib;
const MAX = Number.MAX_SAFE_INTEGER;

test("floorDiv and ceilDiv round exactly, for any signs, and never give -0", () => {
  const sizes = [0, 1, 2, 3, 6, 7, 2 ** 31, 94906265, 2 ** 52, 2 ** 52 + 1, MAX - 1, MAX];
  const values = sizes.flatMap((size) => [size, -size]);
  for (const a of values) {
    for (const b of values.filter(Boolean)) {
      const [x, y] = [BigInt(a), BigInt(b)];
      const rest = ((x % y) + y) % y;
      const down = (x - rest) / y;
      const expected = [down, rest === 0n ? down : down + 1n];
      same([floorDiv(a, b), ceilDiv(a, b)], expected.map(Number));
      same([floorDiv(x << 70n, y << 70n), ceilDiv(x << 70n, y << 70n)], expected);
      same([floorDiv(x, b), ceilDiv(a, y)], expected);
    }
  }
});

test.each(["floorDiv", "ceilDiv"])("%s refuses what has no exact quotient", (name) => {
  for (const zero of [0, -0, 0n]) expect(() => lib[name](1, zero)).toThrow("the divisor is 0");
  for (const bad of [0.5, NaN, Infinity, 2 ** 53, "4", undefined])
    for (const pair of [
      [bad, 2],
      [2, bad],
      [bad, 2n],
      [2n, bad],
    ])
      expect(() => lib[name](...pair)).toThrow("an operand must be");
  expect(() => lib[name](1, 2, 3)).toThrow(`${name} takes at most 2`);
});

test("forEachQuotient visits the blocks of equal quotients in order", () => {
  for (const n of upTo(300)) {
    const expected = [];
    for (let x = 1; x <= n; x++) {
      const quotient = Math.floor(n / x);
      if (expected.at(-1)?.[0] === quotient) expected.at(-1)[2]++;
      else expected.push([quotient, x, x + 1]);
    }
    const blocks = [];
    forEachQuotient(n, (...block) => blocks.push(block));
    same(blocks, expected);
  }
});

test("forEachQuotient starts exactly for the largest n", () => {
  const visit = (quotient, from, to) => {
    same([quotient, to], [Number(BigInt(MAX) / BigInt(from)), from + 1]);
    if (from === 5000) throw new Error("far enough");
  };
  expect(() => forEachQuotient(MAX, visit)).toThrow("far enough");
});

test("floorRoot and floorSqrt are exact beside each power, and between them", () => {
  const { int } = seeded(1);
  function check(n, k) {
    const root = floorRoot(n, k);
    same([n, k, root ** BigInt(k) <= n && n < (root + 1n) ** BigInt(k)], [n, k, true]);
    if (n <= MAX) same(floorRoot(Number(n), BigInt(k)), Number(root));
    if (k === 2) same(floorSqrt(n), root);
    if (k === 2 && n <= MAX) same(floorSqrt(Number(n)), Number(root));
  }
  for (const k of [1, 2, 3, 4, 5, 7, 31, 53, 63, 64, 65, 200]) {
    const roots = [1n, 2n, 3n, 94906265n, 2n ** 32n, 9744803446n, 9744803447n, 7n ** 400n];
    for (let bits = 2n; bits < 110n; bits += k > 5 ? 9n : 1n)
      roots.push(((BigInt(int(0, 2 ** 40)) << bits) >> 40n) + 2n);
    for (const root of k > 60 ? roots.filter((root) => root < 1e40) : roots) {
      const power = root ** BigInt(k);
      for (const n of [power - 1n, power, power + 1n, (power * 3n) / 2n]) check(n, k);
    }
    for (const n of [BigInt(MAX), 2n ** 64n - 1n, 2n ** 1024n - 1n, 2n ** 1024n]) check(n, k);
  }
  same([floorSqrt(-0), floorRoot(-0, 1), floorRoot(MAX, MAX), floorRoot(0, MAX)], [0, 0, 1, 0]);
  same(floorRoot(2n ** 5000n, 1e12), 1n);
  same([8, 9n].map(floorSqrt), [2, 3n]);
});

test("roots and blocks refuse other arguments", () => {
  for (const bad of [-1, -1n, 0.5, NaN, Infinity, 2 ** 53, "4", undefined]) {
    expect(() => floorSqrt(bad)).toThrow(/^n must/);
    expect(() => floorRoot(bad, 3)).toThrow(/^n must/);
    expect(() => floorRoot(8, bad)).toThrow(/^k must/);
    expect(() => forEachQuotient(bad, () => {})).toThrow(/^n must/);
  }
  expect(() => floorRoot(8, 0)).toThrow(/^k must/);
  expect(() => floorSqrt(4, 1e9 + 7)).toThrow("floorSqrt takes at most 1");
  expect(() => floorRoot(4, 2, 1)).toThrow("floorRoot takes at most 2");
  expect(() => forEachQuotient(4, () => {}, 1)).toThrow("forEachQuotient takes at most 2");
});
