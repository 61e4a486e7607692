import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { Dsu, FenwickTree, SparseTable } = counted;
const { FlatLazySegmentTree, FlatSegmentTree, LazySegmentTree, SegmentTree } = counted;

const ONES = Array(N).fill(1);
const PLACES = [0, 1, N / 2 - 1, N / 2, N - 2, N - 1];
const { range } = seeded(12);
/** [1, n − 1) is made of the most nodes: two on each level. */
const RANGES = [[0, N], [1, N - 1], [N / 2 - 1, N / 2 + 1], ...upTo(200).map(() => range(N))];

/** Joining groups of equal size makes the deepest tree that union by size allows. */
function deepestDsu() {
  const dsu = new Dsu(N);
  for (let size = 1; size < N; size *= 2)
    for (let item = 0; item < N; item += 2 * size) dsu.union(item, item + size);
  return dsu;
}

guard("Dsu #count #groups", "O(n) to make or list, and O(1) to count", () => {
  const dsu = deepestDsu();
  eachAtMost(3 * N, [N], (n) => new Dsu(n));
  atMost(CONSTANT, () => dsu.count);
  atMost(9 * N, () => dsu.groups());
});

guard("Dsu#find #same #sizeOf", "a path that is walked gets shorter", () => {
  for (const [method, finds] of Object.entries({ find: 1, sizeOf: 1, same: 2, union: 2 })) {
    const dsu = deepestDsu();
    atMost(5 * finds * N, () => upTo(N).forEach((item) => dsu[method](item, N - 1 - item)));
  }
});

guard("Dsu#union", "the smaller group goes under the larger, so a chain stays shallow", () => {
  for (const join of [(dsu, i) => dsu.union(i, i + 1), (dsu, i) => dsu.union(i + 1, i)]) {
    const dsu = new Dsu(N);
    eachAtMost(CONSTANT, upTo(N - 1), (i) => join(dsu, i));
    eachAtMost(CONSTANT, PLACES, (item) => dsu.find(item));
  }
});

guard("FenwickTree #add #sum #get #lowerBound", "O(n) to build, and then O(log n)", () => {
  atMost(1.5 * N, () => new FenwickTree(N));
  const tree = atMost(7 * N, () => new FenwickTree(ONES));
  eachAtMost(5 * LOG, RANGES, ([from, to]) => tree.sum(from, to));
  for (const method of ["get", "lowerBound", "add"])
    eachAtMost(3 * LOG, PLACES, (index) =>
      method === "add" ? tree.add(index, 1) : tree[method](index),
    );
});

guard("SparseTable #query", "O(n log n) to build, and then O(1)", () => {
  for (const values of [ONES, Int32Array.from(ONES)]) {
    const table = atMost(2.5 * N * LOG, () => new SparseTable(values, Math.min));
    eachAtMost(CONSTANT, RANGES, ([from, to]) => from < to && table.query(from, to));
  }
});

test("a SparseTable of an Int32Array keeps four bytes for each value on each level", () => {
  const build = () => new SparseTable(Int32Array.from(ONES), Math.min);
  atMost(4 * N * LOG, build, "bytes");
  // Only typed arrays count as bytes, so this shows that the levels are not ordinary arrays.
  expect(() => atMost(3 * N * LOG, build, "bytes")).toThrow("more than");
});

// Add to a range, and sum a range.
const SUMS = {
  identity: 0,
  combine: (left, right) => left + right,
  apply: (tag, sum, length) => sum + tag * length,
  compose: (newer, older) => newer + older,
};
const FLAT_SUMS = {
  identity: [0],
  tagWidth: 1,
  combine: (data, to, left, right) => (data[to] = data[left] + data[right]),
  apply: (data, at, tags, tag, length) => (data[at] += tags[tag] * length),
  compose: (tags, to, newer, older) => (tags[to] = tags[newer] + tags[older]),
};
const METHODS = "#size #get #set #query #maxRight #minLeft";

for (const [names, Tree, operations, one] of [
  [`SegmentTree SegmentValues${METHODS}`, SegmentTree, SUMS, 1],
  ["LazySegmentTree #apply", LazySegmentTree, SUMS, 1],
  [`FlatSegmentTree FlatSegmentValues${METHODS}`, FlatSegmentTree, FLAT_SUMS, [1]],
  ["FlatLazySegmentTree #apply", FlatLazySegmentTree, FLAT_SUMS, [1]],
]) {
  guard(names, "O(n) to build, and then O(log n)", () => {
    atMost(12 * N, () => new Tree(N, operations));
    const tree = atMost(12 * N, () => new Tree(ONES, operations));
    const limit = (tree.apply ? 40 : 20) * LOG;
    atMost(CONSTANT, () => tree.size);
    for (const [from, to] of RANGES) {
      const [index, most] = [Math.min(from, N - 1), Number(tree.query(from, to))];
      const holds = (sum) => Number(sum) <= most;
      for (const call of [
        () => tree.query(from, to),
        () => tree.maxRight(from, holds),
        () => tree.minLeft(to, holds),
        () => tree.get(index),
        () => tree.set(index, one),
        () => tree.apply?.(from, to, one),
      ]) {
        // A tag on the root must be handed down through every level.
        tree.apply?.(0, N, one);
        atMost(limit, call);
      }
    }
  });
}

test("a lazy tree calls its functions only for the nodes that a range cuts or is made of", () => {
  const calls = { combine: 0, apply: 0, compose: 0 };
  const operations = { ...SUMS };
  for (const name of Object.keys(calls))
    operations[name] = (...args) => (calls[name]++, SUMS[name](...args));
  const tree = new LazySegmentTree(ONES, operations);
  function callsOf(work) {
    for (const name of Object.keys(calls)) calls[name] = 0;
    work();
    return Object.values(calls);
  }
  // The whole range is one node, and a second tag joins the first there.
  expect(callsOf(() => tree.apply(0, N, 1))).toStrictEqual([0, 1, 0]);
  expect(callsOf(() => tree.apply(0, N, 1))).toStrictEqual([0, 1, 1]);
  expect(callsOf(() => tree.apply(5, 5, 1))).toStrictEqual([0, 0, 0]);
  // A query hands no tag down.
  expect(callsOf(() => tree.query(5, 6))).toStrictEqual([0, 1, 0]);
  // One leaf has one node above it on each level. Each applies its tag, only once, to the child that will
  // not be recomputed. The lowest has two such children.
  expect(callsOf(() => tree.apply(5, 6, 1))).toStrictEqual([LOG, LOG + 2, 0]);
  expect(callsOf(() => tree.apply(5, 6, 1))).toStrictEqual([LOG, 1, 0]);
  // Two neighbours have their own parents, and share every node above those.
  expect(callsOf(() => tree.apply(5, 7, 1))[0]).toBe(LOG + 1);
  // Each half is one node, so only the root is cut.
  expect(callsOf(() => tree.apply(N / 2, N, 1))).toStrictEqual([1, 1, 1]);
  expect(callsOf(() => tree.apply(0, N / 2, 1))).toStrictEqual([1, 1, 0]);
});

test("a leaf keeps no copy of a tag, since it has no children", () => {
  const tag = Array(1000).fill(1);
  const tree = new FlatLazySegmentTree(2, { ...FLAT_SUMS, tagWidth: tag.length });
  atMost(1.5 * tag.length, () => tree.apply(0, 1, tag));
});

test("the flat trees make no object for a node or a tag", () => {
  for (const Tree of [FlatSegmentTree, FlatLazySegmentTree]) {
    const tree = atMost(10, () => new Tree(ONES, FLAT_SUMS), "objects");
    atMost(0, () => [tree.apply?.(1, N - 1, [1]), tree.set(1, [1])], "objects");
    atMost(1, () => tree.query(1, N - 1), "objects");
  }
});
