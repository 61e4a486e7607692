import {
  argsort,
  ascending,
  compress,
  flatTable,
  Heap,
  longestIncreasing,
  maxOf,
  minOf,
  prefixSums,
  slidingMax,
  slidingMin,
  sortNumbers,
  sumOf,
} from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, ints, pick } = seeded(21);
const MAX = Number.MAX_SAFE_INTEGER;
const ODD_NUMBERS = [
  -Infinity,
  -MAX,
  -(2 ** 31) - 1,
  -0.5,
  -5e-324,
  -0,
  0,
  1e-300,
  2 ** 31,
  Infinity,
];

/** Each kind of key takes another way through the radix sort. */
const KEYS = [
  (n) => ints(n, 0, 2),
  (n) => Int32Array.from(ints(n, -(2 ** 31), 2 ** 31 - 1)),
  (n) => Uint32Array.from(ints(n, 2 ** 31 - 40, 2 ** 31 + 40)),
  (n) => ints(n, -MAX, MAX),
  (n) => ints(n, 0, 9).map((x) => pick([1, -1]) * (2 ** 52 + x * 2 ** 29)),
  (n) => Float64Array.from(ints(n, -50, 50), (x) => x / 7),
  (n) => upTo(n).map(() => pick(ODD_NUMBERS)),
  (n) => ints(n, -4, 3).map((x) => (BigInt(x) << 61n) + BigInt(int(0, 5) * 2 ** 30)),
  (n) => BigInt64Array.from(ints(n, -9, 9), BigInt),
];
const anyLength = () => int(0, pick([4, 30, 200, 3000]));

test("argsort is a stable sort by each key in turn", () => {
  for (let step = 0; step < 600; step++) {
    const n = anyLength();
    const keys = upTo(int(1, 3)).map(() => pick(KEYS)(n));
    const copies = keys.map((key) => key.slice());
    const compare = (i, j) => keys.reduce((order, key) => order || ascending(key[i], key[j]), 0);
    same(argsort(...keys), upTo(n).sort(compare));
    same(keys, copies);
  }
});

test("indices come in plain arrays, whose map can give any value", () => {
  const values = [1e10, 3, 5e9];
  expect(argsort(values).map((i) => values[i])).toEqual([3, 5e9, 1e10]);
  expect(longestIncreasing(values).map((i) => values[i])).toEqual([3, 5e9]);
});

test("compress gives each value's place among the distinct ones", () => {
  for (let step = 0; step < 200; step++) {
    const values = pick(KEYS)(int(0, 80));
    const { ranks, distinct } = compress(values);
    expect(distinct.length).toBe(new Set(values).size);
    expect(distinct.every((value, i) => i === 0 || distinct[i - 1] < value)).toBe(true);
    expect(Array.from(ranks).every((rank, i) => distinct[rank] === values[i])).toBe(true);
    expect(ranks.length).toBe(values.length);
    expect(ranks.buffer.byteLength).toBe(ranks.byteLength);
  }
});

test("sortNumbers sorts by value, in place", () => {
  for (const values of [
    [],
    [10, 9, -1, Infinity, 0.5],
    ints(300, -MAX, MAX),
    Int16Array.of(3, -3),
  ]) {
    const expected = Array.from(values).sort(ascending);
    expect(sortNumbers(values)).toBe(values);
    same(values, expected);
  }
});

test("ascending goes item by item, and puts a prefix first", () => {
  const rising = [
    [],
    [2],
    [2, "a"],
    [2, "b", -1n],
    [2, "b", 0n],
    [10],
    [Infinity, "a"],
    [Infinity, "b"],
  ];
  rising.forEach((a, i) =>
    rising.forEach((b, j) => same(Math.sign(ascending(a, b)), Math.sign(i - j))),
  );
  expect(ascending([1, 5], [1n, 3])).toBe(1);
  expect(
    new Heap(
      [
        [10, 1],
        [9, 2],
      ],
      ascending,
    ).pop(),
  ).toEqual([9, 2]);
});

test("totals agree with loops, for arrays too long to spread", () => {
  for (const values of [[-7], ints(9, -5, 5), ints(300_000, -1e9, 1e9)]) {
    const sorted = [...values].sort(ascending);
    same([minOf(values), maxOf(values), sumOf(values)], [sorted[0], sorted.at(-1), sum(values)]);
    let total = 0;
    same(prefixSums(values), [0, ...values.map((value) => (total += value))]);
  }
  same([minOf([2n ** 70n, -1n]), maxOf(BigInt64Array.of(1n, 3n)), sumOf([])], [-1n, 3n, 0]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "a flat table of %i dimensions gives each cell one place",
  (count) => {
    const sizes = [2, 3, 4, 5, 2, 3].slice(0, count);
    const [cells, at] = flatTable(Uint8Array, ...sizes);
    const all = sizes.reduce(
      (rows, size) => rows.flatMap((row) => upTo(size).map((i) => [...row, i])),
      [[]],
    );
    expect(cells).toStrictEqual(new Uint8Array(all.length));
    same(
      all.map((indices) => at(...indices)),
      upTo(all.length),
    );
    sizes.forEach((size, which) => {
      for (const bad of [-1, size, 0.5, undefined])
        expect(() => at(...sizes.map((_, i) => (i === which ? bad : 0)))).toThrow(
          `index ${bad} is outside [0, ${size})`,
        );
    });
  },
);

test.each([
  ["strict", (a, b) => a < b],
  ["weak", (a, b) => a <= b],
])("a %s increasing subsequence is as long as any", (kind, rises) => {
  for (let step = 0; step < 500; step++) {
    const values = ints(int(0, 25), -3, pick([0, 20]));
    const longest = [];
    for (const value of values)
      longest.push(1 + Math.max(0, ...longest.filter((_, i) => rises(values[i], value))));
    const indices = longestIncreasing(values, kind);
    same(indices.length, Math.max(0, ...longest));
    for (let i = 1; i < indices.length; i++)
      same(indices[i - 1] < indices[i] && rises(values[indices[i - 1]], values[indices[i]]), true);
  }
  expect(longestIncreasing([1, 1]).length).toBe(1);
});

test("sliding minima and maxima agree with each window", () => {
  for (let step = 0; step < 500; step++) {
    const [values, width] = [ints(int(0, 14), -4, 4), int(1, 8)];
    const windows = values
      .map((_, i) => values.slice(i, i + width))
      .filter(({ length }) => length === width);
    same(
      slidingMin(values, width),
      windows.map((window) => Math.min(...window)),
    );
    same(
      slidingMax(values, width),
      windows.map((window) => Math.max(...window)),
    );
  }
});
