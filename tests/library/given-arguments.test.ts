// The containers, ranges, graphs and trees neither drop an argument nor read undefined as a default.

import * as lib from "../../scripts/library";

const MAXIMA = { identity: 0, combine: Math.max, apply: Math.max, compose: Math.max };
const FLAT = {
  identity: [0],
  tagWidth: 1,
  combine: (data, to) => (data[to] = 0),
  apply() {},
  compose: (tags, to, newer, older) => newer + older,
};
const MOVES = { add: () => 0, remove: () => 0, answer: () => 0 };
const point = () => new lib.Graph(1, "undirected");

/** Calls an export, or with an owner, its method. */
function call(name: string, args: unknown[], owner?: object) {
  if (owner) return owner[name](...args);
  return /^[A-Z]/.test(name) ? new lib[name](...args) : lib[name](...args);
}

type Call = [name: string, args: unknown[], owner?: object];
const each = (names: string, args: unknown[], owner?: object) =>
  names.split(" ").map((name): Call => [name, args, owner]);

const ORDERED = "Heap SortedSet SortedMultiset SortedMap";
const OF_A_GRAPH =
  "bridges twoEdgeComponents cutVertices biconnectedComponents floydWarshall minimumSpanningTree strongComponents topologicalOrder diameter";

test.each([
  ...each("Bitset Dsu RollbackDsu FenwickTree MinMaxTree SumTree MaxFlow MinCostFlow TwoSat", [2]),
  ...each("WeightedDsu ModularSumTree BipartiteMatching", [2, 2]),
  ...each("Deque BinaryTrie", [[1]]),
  ...each(ORDERED, [[], lib.ascending]),
  ...each("SegmentTree LazySegmentTree Rope", [[1], MAXIMA]),
  ...each("FlatSegmentTree FlatLazySegmentTree", [[1], FLAT]),
  ...each("bfs dijkstra zeroOneBfs bellmanFord eulerTrail RootedTree", [point(), 0]),
  ...each(OF_A_GRAPH, [point()]),
  ...each("mo moTotals", [[0], [1], MOVES]),
  ...each("FlatHeap", []),
  ...each("FoldQueue", [MAXIMA]),
  ...each("SparseTable", [[1], Math.min]),
  ...each("WaveletMatrix", [[1], [1]]),
  ...each("LiChaoTree", [0, 1, "min"]),
  ...each("Graph", [1, "directed"]),
  ...each("reroot", [point(), MAXIMA]),
  ...each("keys values entries", [], new lib.SortedMap()),
  ...each("count", [], new lib.Bitset(1)),
  ...[
    new lib.SumTree(2),
    new lib.MinMaxTree(2),
    new lib.ModularSumTree(2, 7),
    new lib.SegmentTree(2, MAXIMA),
    new lib.PersistentSegmentTree(2, MAXIMA),
  ].flatMap((tree) => [...each("get", [0], tree), ...each("set", [0, 1], tree)]),
  ...each("get", [0], new lib.FlatSegmentTree(2, FLAT)),
  ...each("set", [0, [1]], new lib.FlatSegmentTree(2, FLAT)),
  ...[new lib.FenwickTree(2), new lib.BigFenwickTree(2)].flatMap((tree) => [
    ...each("get", [0], tree),
    ...each("add", [0, 1], tree),
  ]),
  ...each("firstAtMost firstAtLeast", [0, 0], new lib.MinMaxTree(2)),
  ...[new lib.FenwickTree2d(1, 1), new lib.SparseFenwickTree2d([0], [0])].flatMap((tree) =>
    each("add", [0, 0, 1], tree),
  ),
  ...[new lib.SortedSet(), new lib.SortedMultiset(), new lib.BinaryTrie()].flatMap((set) =>
    each("add", [1], set),
  ),
  ...each("add", ["a"], new lib.Trie()),
  ...each("get", [1], new lib.SortedMap()),
  ...each("push", [1], new lib.Heap()),
  ...each("pushBack pushFront", [1], new lib.Deque()),
  ...each("choose permute", [2, 1], new lib.Binomials(2, 7)),
  ...each("lca", [0, 0], new lib.RootedTree(point())),
  ...each("toArray", [], new lib.Rope()),
  ...each("groups", [], new lib.Dsu(1)),
  ...each("addEdge", [0, 0], new lib.BipartiteMatching(1, 1)),
  ...each("addEdge", [0, 1, 1], new lib.MaxFlow(2)),
  ...each("addEdge", [0, 1, 1, 1], new lib.MinCostFlow(2)),
])("%s refuses an argument after %j", (name, args, owner) => {
  call(name, args, owner);
  expect(() => call(name, [...args, "max"], owner)).toThrow(/takes (no|at most \d) argument/);
});

test.each(OF_A_GRAPH.split(" "))("%s can be given to map", (name) => {
  expect([point(), point()].map(lib[name])).toHaveLength(2);
});

test.each([
  ...[[], [0]].flatMap((args) => [
    ...each("sum bigSum", args, new lib.SumTree(1)),
    ...each("sum", args, new lib.ModularSumTree(1, 7)),
    ...each("min max", args, new lib.MinMaxTree(1)),
    ...each("query", args, new lib.SegmentTree(1, MAXIMA)),
    ...each("query", args, new lib.FlatSegmentTree(1, FLAT)),
    ...each("query reverse", args, new lib.Rope([1], MAXIMA)),
    ...each("addLine", [1, 1, ...args], new lib.LiChaoTree(0, 1)),
  ]),
  ...each("firstAtMost firstAtLeast", [0], new lib.MinMaxTree(1)),
  ...each("addEdge", [0, 0], point()),
  ...each("flow", [0, 1], new lib.MaxFlow(2)),
  ...each("flow slope", [0, 1], new lib.MinCostFlow(2)),
  ...each("set", [0], new lib.Bitset(1)),
  ...each("RootedTree eulerTrail", [point()]),
  ...each("WeightedDsu", [1]),
  ...each("WaveletMatrix", [[1]]),
  ...each(ORDERED, [[]]),
  ...each(`${ORDERED} Deque Rope BinaryTrie`, []),
])("%s refuses undefined after %j", (name, args, owner) => {
  call(name, args, owner);
  expect(() => call(name, [...args, undefined], owner)).toThrow(
    `argument ${args.length + 1} is undefined`,
  );
});

test.each(ORDERED.split(" "))("%s takes its items and then their order, or either", (name) => {
  const items = name === "SortedMap" ? [1, 2].map((key) => [key, 0]) : [1, 2];
  function firstOf(...args) {
    const container = call(name, args);
    if (container.size === 0)
      for (const key of [1, 2])
        (container.push ?? container.add ?? container.set).call(container, key);
    return container.peek?.() ?? container.first();
  }
  const { descending } = lib;
  expect([firstOf(), firstOf(items)]).toEqual([1, 1]);
  expect([firstOf(descending), firstOf(items, descending), firstOf(undefined, descending)]).toEqual(
    [2, 2, 2],
  );
  for (const first of [descending, undefined])
    expect(() => firstOf(first, items)).toThrow(`use new ${name}(items, compare)`);
  expect(() => firstOf(descending, descending)).toThrow("the items come first");
});

test.each([...each(`${ORDERED} Deque Rope BinaryTrie`, [5])])(
  "%s refuses a number for its items",
  (name, args) => {
    expect(() => call(name, args)).toThrow(`${name} expected its items`);
  },
);

test.each([Math.max, { combine: Math.max }, { identity: 0 }])("%p is no monoid", (monoid) => {
  for (const [name, args] of [
    ...each("SegmentTree LazySegmentTree FlatSegmentTree Rope", [[1], monoid]),
    ...each("FoldQueue", [monoid]),
    ...each("reroot", [point(), monoid]),
  ])
    expect(() => call(name, args)).toThrow("{ identity, combine }");
});

test.each([
  [() => call("SparseTable", [new Set([1]), Math.min]), "expected an array"],
  [() => call("SparseTable", [[1], MAXIMA]), "takes a function"],
  [() => call("FlatSegmentTree", [[[1, 2]], FLAT]), "one flat array"],
  [
    () => call("apply", [0, 1], new lib.LazySegmentTree(2, MAXIMA)),
    "apply takes a range and a tag",
  ],
  [() => call("push", [null, 1], new lib.FlatHeap()), "null cannot be a priority"],
  [() => call("push", [1], new lib.FlatHeap()), "and then a number"],
  [() => call("addClause", [0, true, 0], new lib.TwoSat(1)), "not undefined"],
  [() => call("addClause", [0, -1, 0, true], new lib.TwoSat(1)), "not -1"],
])("%s is an error", (run, message) => expect(run).toThrow(message));

test("a clause takes 1 and 0 for true and false", () => {
  const formula = new lib.TwoSat(2);
  call("addClause", [0, 1, 0, 1], formula);
  call("addClause", [1, 0, 1, 0], formula);
  expect(formula.solve()).toEqual([true, false]);
});

test("a BinaryTrie starts with its values", () => {
  const trie = new lib.BinaryTrie([12, 5, 5]);
  expect([trie.size, trie.maxXor(4)]).toEqual([3, 8]);
});

/** Fills an ordered container with 1 to `size`, at its start or item by item, and takes its first item. */
function firstOf(name, size, compare, isAtStart) {
  const keys = Array.from({ length: size }, (_, i) => BigInt(size - i));
  const start = name === "SortedMap" ? keys.map((key) => [key, key]) : keys;
  const made = call(name, isAtStart ? [start, compare] : [compare]);
  for (const item of isAtStart ? [] : start)
    (made.push ?? made.add ?? made.set).apply(made, [item].flat());
  return name === "Heap" ? made.peek() : [...made].flat()[0];
}

describe.each(ORDERED.split(" "))("%s", (name) => {
  const ways = [2, 99].flatMap((size) => [true, false].map((isAtStart) => [size, isAtStart]));

  test.each(ways)("refuses a comparator that gives no number: %d items, %s", (size, isAtStart) => {
    for (const compare of [(a, b) => a > b, () => {}])
      expect(() => firstOf(name, size, compare, isAtStart)).toThrow("must return a number");
  });

  // A comparator may ask an interactive judge, which would refuse such a question.
  test.each(ways)("compares no item with itself: %d items, %s", (size, isAtStart) => {
    const compare = (a, b) => (expect(a).not.toBe(b), a - b);
    for (let round = 0; round < 9; round++)
      expect(firstOf(name, size, compare, isAtStart)).toBe(1n);
  });
});

test("a Heap checks every comparison, so no tie is broken by a boolean", () => {
  const items = Array.from({ length: 99 }, (_, i) => i);
  const drain = (badCall) => {
    let calls = 0;
    const heap = new lib.Heap(items, (a, b) => (calls++ === badCall ? a > b : a - b));
    return items.map((item) => (heap.push(item), heap.pop()));
  };
  for (let badCall = 0; badCall < 200; badCall++)
    expect(() => drain(badCall)).toThrow("must return a number");
});

test.each([
  (compare) => lib.lowerBound([1, 2, 3], 2, compare),
  (compare) => lib.upperBound([1, 2, 3], 2, compare),
  (compare) => lib.nextPermutation([1, 2, 3], compare),
  (compare) => lib.nextPermutation([2, 3, 1], (a, b) => (a === 1 ? compare(a, b) : a - b)),
])("%s refuses a comparator that gives a boolean", (call) =>
  expect(() => call((a, b) => a > b)).toThrow("must return a number"),
);
