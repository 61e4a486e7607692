import {
  Dsu,
  FenwickTree,
  FlatLazySegmentTree,
  FlatSegmentTree,
  gcd,
  LazySegmentTree,
  SegmentTree,
  SparseTable,
} from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, ints, range } = seeded(2);
const SIZES = [0, 1, 2, 3, 5, 8, 13, 16, 17, 70];
const MAX = Number.MAX_SAFE_INTEGER;

test.each(SIZES)("Dsu of %i agrees with labels", (n) => {
  const dsu = new Dsu(n);
  let labels = upTo(n);
  for (let step = 0; step <= 3 * n; step++) {
    const groups = [...new Set(labels)].map((label) => upTo(n).filter((i) => labels[i] === label));
    same([dsu.groups(), dsu.count], [groups, groups.length]);
    if (n === 0) break;
    const [a, b] = ints(2, 0, n - 1);
    same(
      [dsu.same(a, b), labels[dsu.find(a)], dsu.sizeOf(a)],
      [labels[a] === labels[b], labels[a], labels.filter((label) => label === labels[a]).length],
    );
    same(dsu.union(a, b), labels[a] !== labels[b]);
    labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
  }
});

test("of two groups of one size, the first keeps its leader", () => {
  const dsu = new Dsu(4);
  dsu.union(0, 1);
  dsu.union(3, 2);
  expect([dsu.find(1), dsu.find(2)]).toStrictEqual([0, 3]);
});

test.each(SIZES)("FenwickTree of %i agrees with an array", (n) => {
  for (const most of [3, 2 ** 45]) {
    const naive = most === 3 ? Array(n).fill(0) : ints(n, 0, most);
    const tree = new FenwickTree(most === 3 ? n : naive);
    for (let step = 0; step < 100; step++) {
      const [from, to] = range(n);
      same(tree.sum(from, to), sum(naive.slice(from, to)));
      const target = sum(naive.slice(0, to)) + int(-1, 1);
      same(tree.lowerBound(target), upTo(n).find((i) => sum(naive.slice(0, i + 1)) >= target) ?? n);
      if (from === n) continue;
      const amount = int(0, most) - naive[from];
      tree.add(from, amount);
      same(tree.get(from), (naive[from] += amount));
    }
  }
});

test("FenwickTree#lowerBound reaches the far end of a large tree", () => {
  const n = 200_000;
  const tree = new FenwickTree(new Int32Array(n).fill(1));
  expect([tree.lowerBound(n), tree.lowerBound(n + 1)]).toStrictEqual([n - 1, n]);
});

// A value is [hash, length, power], where the hash depends on the order of the items. A tag is an
// affine map of each item, and does not commute either.
const P = 1009;
const item = (x) => [x, 1, 10];
const IDENTITY = [0, 0, 1];
const combine = ([h, n, p], [k, m, q]) => [(h * q + k) % P, n + m, (p * q) % P];
const ones = (length) => upTo(length).reduce((hash) => (hash * 10 + 1) % P, 0);
const apply = ([a, b], [h, n, p], length) => [(a * h + b * ones(length)) % P, n, p];
const compose = ([a, b], [c, d]) => [(a * c) % P, (a * d + b) % P];
const at = (data, i, width = 3) => [...data.subarray(i, i + width)];
const FLAT = {
  identity: IDENTITY,
  tagWidth: 2,
  combine(data, to, left, right) {
    data.fill(NaN, to, to + 3); // shows if `to` is one of the two others
    data.set(combine(at(data, left), at(data, right)), to);
  },
  apply: (data, i, tags, tag, length) => data.set(apply(at(tags, tag, 2), at(data, i), length), i),
  compose(tags, to, newer, older) {
    tags.fill(NaN, to, to + 2);
    tags.set(compose(at(tags, newer, 2), at(tags, older, 2)), to);
  },
};

describe.each([
  ["SegmentTree", (values) => new SegmentTree(values, { combine, identity: IDENTITY })],
  [
    "LazySegmentTree",
    (values) => new LazySegmentTree(values, { combine, identity: IDENTITY, apply, compose }),
  ],
  ["FlatSegmentTree", (values) => new FlatSegmentTree(values.flat?.() ?? values, FLAT)],
  ["FlatLazySegmentTree", (values) => new FlatLazySegmentTree(values.flat?.() ?? values, FLAT)],
])("%s", (_, make) => {
  test.each(SIZES)("of %i agrees with an array", (n) => {
    const naive = ints(n, 0, P - 1);
    const tree = make(naive.map(item));
    const fold = (from, to) => naive.slice(from, to).map(item).reduce(combine, IDENTITY);
    for (let step = 0; step < 400; step++) {
      const [[from, to], kind] = [range(n), int(0, 7)];
      if (kind === 0)
        same([tree.query(from, to), tree.query(), tree.size], [fold(from, to), fold(0, n), n]);
      if (kind === 1 && from < n) tree.set(from, item((naive[from] = int(0, P - 1))));
      if (kind === 2 && from < n) same(tree.get(from), item(naive[from]));
      // Each value that a search is shown must be that of a range from its start.
      const most = int(0, n + 1);
      const holds = (expected) => (value) => (same(value, expected(value[1])), value[1] <= most);
      if (kind === 3)
        same(
          tree.maxRight(
            from,
            holds((length) => fold(from, from + length)),
          ),
          Math.min(n, from + most),
        );
      if (kind === 4)
        same(
          tree.minLeft(
            to,
            holds((length) => fold(to - length, to)),
          ),
          Math.max(0, to - most),
        );
      if (kind < 5 || !tree.apply) continue;
      const [a, b] = ints(2, 1, P - 1);
      tree.apply(from, to, [a, b]);
      for (let i = from; i < to; i++) naive[i] = (a * naive[i] + b) % P;
    }
  });

  test("starts from identities, and refuses bad places", () => {
    const tree = make(3);
    expect(tree.get(2)).toStrictEqual(IDENTITY);
    expect(() => tree.get(3)).toThrow("index 3 is outside [0, 3)");
    expect(() => tree.query(2, 1)).toThrow("the range [2, 1)");
    expect(() => tree.query(0, 4)).toThrow("the range [0, 4)");
    expect(() => tree.maxRight(0, () => false)).toThrow("identity");
  });
});

test.each(SIZES)("SparseTable of %i agrees with an array", (n) => {
  for (const [values, pick] of [
    [Int32Array.from(ints(n, -(2 ** 31), 2 ** 31 - 1)), Math.min],
    [ints(n, 0, MAX), Math.max],
    [ints(n, 1, 5).map((x) => 6 * x), gcd],
    [Int32Array.from(ints(n, 0, 2 ** 30)), (a, b) => a + b],
    [Int32Array.from(upTo(n), (i) => (i < 2 ? 2 ** 30 : 0)), (a, b) => a + b],
    [Int32Array.from(upTo(n), (i) => (i < 2 ? 0 : 2 ** 30)), (a, b) => a + b],
    [ints(n, 0, 9).map(String), (a, b) => a + b],
  ]) {
    const given = values.slice();
    const table = new SparseTable(given, pick);
    given.fill(0); // the table must have its own copy
    for (const to of upTo(n + 1))
      for (const from of upTo(to))
        same(
          table.query(from, to),
          values.slice(from, to).reduce((a, b) => pick(a, b)),
        );
    expect(() => table.query(0, 0)).toThrow("empty");
  }
});

test.each([
  [() => new Dsu(2).union(0, 2), /index 2/],
  [() => new Dsu(-1), /a size must be/],
  [() => new FenwickTree([MAX, 1]), /past 2\^53/],
  [() => new FenwickTree([MAX, 0]).add(1, 1), /past 2\^53/],
  [() => new FenwickTree([0, MAX, 2]).sum(0, 3), /past 2\^53/],
  [() => new FenwickTree(2).add(0, undefined), /undefined is not a number/],
  [
    () => new FlatSegmentTree(2, { identity: [0], combine: (data, _, a, b) => data[a] + data[b] }),
    /must write every number/,
  ],
  [() => new FlatSegmentTree([1, 2], FLAT), /each value takes 3/],
  [() => new FlatLazySegmentTree(2, FLAT).apply(0, 1, [1]), /array of 2/],
  [
    () => new FlatLazySegmentTree(2, { ...FLAT, compose: (tags, a, b) => (tags[a] += tags[b]) }),
    /compose takes \(tags, to, newer, older\)/,
  ],
])("%s is an error", (call, message) => expect(call).toThrow(message));
