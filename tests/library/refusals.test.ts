// Typed arrays take a bad index in silence, so each way into the library must check its own
// arguments. Each call here has one bad argument.

import {
  ascending,
  bfs,
  binarySearch,
  Binomials,
  BipartiteMatching,
  Bitset,
  crt,
  Deque,
  FenwickTree,
  FlatHeap,
  FlatLazySegmentTree,
  FlatSegmentTree,
  gcd,
  Graph,
  Heap,
  LazySegmentTree,
  lcpArray,
  makeGrid,
  MaxFlow,
  MinCostFlow,
  modular,
  neighbours8,
  nextPermutation,
  RootedTree,
  SegmentTree,
  SortedMultiset,
  SparseTable,
  TwoSat,
} from "../../scripts/library";

const MAXIMA = { identity: 0, combine: Math.max, apply: Math.max, compose: Math.max };

function withEdge(graph, ...edge) {
  graph.addEdge(...edge);
  return graph;
}

const twoVertexTree = () => new RootedTree(withEdge(new Graph(2), 0, 1));

test.each([
  (index) => new Bitset(2).set(index),
  (index) => new Deque([1, 1]).set(index, 0),
  (index) => new FenwickTree(2).add(index, 1),
  (index) => new FenwickTree(2).get(index),
  (index) => new Binomials(5, 2).inverseFactorial(index),
  (index) => new Graph(2).addEdge(index, 0),
  (index) => withEdge(withEdge(new Graph(9), 0, 1), 0, 1).weight(index),
  (index) => new Graph(2).neighbours(index),
  (index) => new Graph(2).forEachEdge(index, () => {}),
  (index) => bfs(new Graph(2), [0, index]),
  (index) => bfs(new Graph(2), 0).pathTo(index),
  (index) => twoVertexTree().lca(index, 0),
  (index) => twoVertexTree().lca(0, index),
  (index) => twoVertexTree().ancestor(index, 0),
  (index) => new TwoSat(2).addClause(index, true, 0, true),
  (index) => new TwoSat(2).addClause(0, true, index, true),
  (index) => new BipartiteMatching(2, 9).addEdge(index, 0),
  (index) => new BipartiteMatching(9, 2).addEdge(0, index),
  (index) => withEdge(withEdge(new MaxFlow(9), 0, 1, 1), 0, 1, 1).edge(index),
  (index) => new MaxFlow(2).flow(index, 0),
  (index) => new MaxFlow(2).flow(0, index),
  (index) => new MinCostFlow(2).flow(0, index),
  (index) => neighbours8(0, index, 9, 2),
  (index) => lcpArray("ab", [0, index]),
])("%s refuses an index outside [0, 2)", (call) => {
  for (const index of [2, -1, 0.5, NaN, undefined])
    expect(() => call(index)).toThrow(`index ${index} is outside [0, 2)`);
});

test.each([
  (from, to) => new FenwickTree(2).sum(from, to),
  (from, to) => new SparseTable([1, 1], Math.max).query(from, to),
  (from, to) => new SegmentTree(2, MAXIMA).query(from, to),
  (from, to) => new LazySegmentTree(2, MAXIMA).query(from, to),
  (from, to) => new LazySegmentTree(2, MAXIMA).apply(from, to, 1),
])("%s refuses a range that is not within [0, 2)", (call) => {
  for (const [from, to] of [
    [-1, 1],
    [0, 3],
    [2, 1],
    [0.5, 1],
    [0, 1.5],
  ])
    expect(() => call(from, to)).toThrow(`the range [${from}, ${to}) is not within [0, 2)`);
});

test.each([
  (start) => new Bitset(2).next(start),
  (start) => new SegmentTree(2, MAXIMA).maxRight(start, () => true),
  (start) => new SegmentTree(2, MAXIMA).minLeft(start, () => true),
])("%s refuses to start outside [0, 2]", (call) => {
  for (const start of [3, -1, 0.5]) expect(() => call(start)).toThrow("is not within [0, 2)");
});

test.each([
  (size) => new Bitset(size),
  (size) => new FenwickTree(size),
  (size) => new SegmentTree(size, MAXIMA),
  (size) => new Graph(size),
  (size) => new TwoSat(size),
  (size) => new BipartiteMatching(size, 9),
  (size) => new BipartiteMatching(9, size),
  (size) => makeGrid(size, 1, 0),
  (size) => makeGrid(1, size, 0),
])("%s refuses a size that is not a count", (call) => {
  for (const size of [-1, 0.5, NaN])
    expect(() => call(size)).toThrow(`a size must be an integer from 0 to 2147483647, not ${size}`);
});

test.each([
  [() => new Bitset(2).shiftLeft(-1), "a shift"],
  [() => new Bitset(2).shiftRight(-1), "a shift"],
  [() => new FlatSegmentTree(2, { identity: [] }), "the identity's length"],
  [() => new FlatLazySegmentTree(2, { identity: [0], tagWidth: 0 }), "tagWidth"],
  [() => modular(7).pow(2, 0.5), "an exponent"],
  [() => new Binomials(-1, 7), "the limit"],
  [() => new Binomials(5, 7).factorial(6), "n"],
  [() => new Binomials(5, 7).choose(5, 0.5), "k"],
  [() => gcd(0.5, 1), "an operand"],
  [() => gcd(1, 2 ** 53), "an operand"],
  [() => twoVertexTree().ancestor(0, -1), "a count of steps"],
  [() => new MaxFlow(2).flow(0, 1, -1), "a limit"],
  [() => new MinCostFlow(2).addEdge(0, 1, 1, 0.5), "a cost"],
  [() => binarySearch(-(2 ** 53), 0, () => true), "the start"],
])("%s refuses %s", (call, name) => {
  expect(call).toThrow(new RegExp(`^${name} must be an integer from`));
});

test.each([
  (value) => new FenwickTree([value]),
  (value) => new FenwickTree(1).add(0, value),
  (value) => new FenwickTree(1).lowerBound(value),
  (value) => new Graph(1).addEdge(0, 0, value),
])("%s refuses a value that is not exact", (call) => {
  expect(() => call(NaN)).toThrow("NaN is not a number");
  expect(() => call(-(2 ** 53))).toThrow("-9007199254740992 is past 2^53");
});

test.each([
  (items) => new Heap(ascending, items),
  (items) => new SortedMultiset(items),
  nextPermutation,
])("%s refuses items that have no natural order", (call) => {
  for (const item of [NaN, [1], undefined])
    expect(() => call([item])).toThrow("has no natural order");
});

test.each([
  [() => new Deque().front(), "the deque is empty"],
  [() => new FlatHeap().peekPriority(), "the heap is empty"],
  [() => crt([1], [2, 3]), "each remainder needs one modulus"],
  [() => crt([1], [0]), "a modulus must be positive, not 0"],
  [() => new Graph(2, true), 'a graph is "directed" or "undirected"'],
  [() => new RootedTree(withEdge(withEdge(new Graph(2), 0, 1), 1, 0)), "not a tree"],
  [() => new RootedTree(withEdge(new Graph(2), 1, 0)), "not a tree"],
  [() => withEdge(new MinCostFlow(2), 0, 1, Infinity, 1).flow(0, 1), "the flow has no bound"],
  [() => binarySearch(1, 0, () => true), "the range [1, 0) runs backwards"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
