// Typed arrays take a bad index in silence, so each way into the library must check its own
// arguments. Each call here has one bad argument.

import {
  AhoCorasick,
  argsort,
  ascending,
  bfs,
  bigDijkstra,
  BigFenwickTree,
  bigPrefixSums,
  bigSumOf,
  binarySearch,
  BinaryTrie,
  Binomials,
  BipartiteMatching,
  bitAnd,
  Bitset,
  bridges,
  closestPair,
  convexHull,
  crt,
  Deque,
  doubledArea,
  eulerTrail,
  FenwickTree,
  FlatHeap,
  FlatLazySegmentTree,
  FlatSegmentTree,
  flatTable,
  FoldQueue,
  gcd,
  Graph,
  hasBit,
  Heap,
  IntCounter,
  IntSet,
  joinHashes,
  LazySegmentTree,
  lcpArray,
  LiChaoTree,
  locatePoint,
  longestIncreasing,
  makeGrid,
  matrixPower,
  matrixProduct,
  MaxFlow,
  MinCostFlow,
  minimumSpanningTree,
  MinMaxTree,
  minOf,
  modular,
  ModularSumTree,
  moTotals,
  mulMod,
  neighbours8,
  nextPermutation,
  PairSet,
  powMod,
  prefixSums,
  Random,
  readColumns,
  RollbackDsu,
  RollingHash,
  RootedTree,
  Rope,
  SegmentTree,
  slidingMin,
  sortByAngle,
  SortedMultiset,
  sortNumbers,
  SparseTable,
  sumOf,
  SumTree,
  Trie,
  TwoSat,
  WaveletMatrix,
  WeightedDsu,
  XorBasis,
  zeroOneBfs,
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
  (index) => twoVertexTree().kthAncestor(index, 0),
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
  (index) => new BigFenwickTree(2).add(index, 1),
  (index) => new BigFenwickTree(2).get(index),
  (index) => new SumTree(2).set(index, 1),
  (index) => new SumTree(2).get(index),
  (index) => new ModularSumTree(2, 7).get(index),
  (index) => new MinMaxTree(2).get(index),
  (index) => new WeightedDsu(2).relate(0, index, 1),
  (index) => new RollbackDsu(2).union(index, 0),
  (index) => new Rope([1, 1]).get(index),
  (index) => new Rope([1, 1]).set(index, 1),
  (index) => new WaveletMatrix([1, 1, 1]).kth(1, 3, index),
  (index) => new Trie(["a"]).next(index, "a"),
  (index) => new Trie(["a"]).parent(index),
  (index) => withEdge(withEdge(new Graph(9), 0, 1), 0, 1).from(index),
  (index) => withEdge(withEdge(new Graph(9), 0, 1), 0, 1).to(index),
  (index) => twoVertexTree().kthOnPath(0, index, 0),
  (index) => twoVertexTree().forEachRange(index, 0, () => {}),
  (index) => bigDijkstra(new Graph(2), 0).distanceTo(index),
  (index) => eulerTrail(new Graph(2), index ?? "undefined"),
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
  (from, to) => new BigFenwickTree(2).sum(from, to),
  (from, to) => new SumTree(2).add(from, to, 1),
  (from, to) => new MinMaxTree(2).min(from, to),
  (from, to) => new Rope([1, 1]).reverse(from, to),
  (from, to) => new Rope([1, 1], MAXIMA).query(from, to),
  (from, to) => new RollingHash("ab").hash(from, to),
  (from, to) => new WaveletMatrix([1, 1]).kth(from, to, 0),
  (from, to) => new WaveletMatrix([1, 1]).frequency(from, to, 0),
  (from, to) => new WaveletMatrix([1, 1]).count(from, to, 0, 1),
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
  (start) => new Bitset(2).ceiling(start),
  (start) => new SegmentTree(2, MAXIMA).maxRight(start, () => true),
  (start) => new SegmentTree(2, MAXIMA).minLeft(start, () => true),
  (start) => new MinMaxTree(2).firstAtMost(0, start),
  (start) => new MinMaxTree(2).firstAtLeast(0, start),
  (start) => new Rope([1, 1]).split(start),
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
  (size) => new BigFenwickTree(size),
  (size) => new SumTree(size),
  (size) => new WeightedDsu(size),
  (size) => new RollbackDsu(size),
  (size) => flatTable(Int8Array, 1, size),
  (size) => readColumns(size, 1),
  (size) => readColumns(0, size),
])("%s refuses a size that is not a count", (call) => {
  for (const size of [-1, 0.5, NaN])
    expect(() => call(size)).toThrow(`a size must be an integer from 0 to 2147483647, not ${size}`);
});

test.each([
  [() => new Bitset(2).shiftLeft(-1), "a shift"],
  [() => new Bitset(2).shiftRight(-1), "a shift"],
  [() => new FlatSegmentTree(2, { identity: [], combine() {} }), "the identity's length"],
  [() => new FlatLazySegmentTree(2, { identity: [0], tagWidth: 0 }), "tagWidth"],
  [() => modular(7).pow(2, 0.5), "an exponent"],
  [() => new Binomials(-1, 7), "the limit"],
  [() => new Binomials(5, 7).factorial(6), "n"],
  [() => new Binomials(5, 7).choose(5, 0.5), "k"],
  [() => gcd(0.5, 1), "an operand"],
  [() => gcd(1, 2 ** 53), "an operand"],
  [() => twoVertexTree().kthAncestor(0, -1), "a count of steps"],
  [() => new MaxFlow(2).flow(0, 1, -1), "a limit"],
  [() => new MinCostFlow(2).addEdge(0, 1, 1, 0.5), "a cost"],
  [() => binarySearch(-(2 ** 53), 0, () => true), "the start"],
  [() => slidingMin([1], 0), "the width"],
  [() => new IntSet([0.5]), "a key"],
  [() => new PairSet().has(0, undefined), "a key"],
  [() => new Random(0.5), "a seed"],
  [() => joinHashes(-1, 1, 0), "a hash"],
  [() => hasBit(1, 64), "a bit's index"],
  [() => bitAnd(1, 0.5), "an operand"],
  [() => mulMod(1, 1, 0), "a modulus"],
  [() => new WeightedDsu(2).relate(0, 1, 0.5), "a difference"],
  [() => new RollbackDsu(2).rollback(1), "a snapshot"],
  [() => new LiChaoTree(0, 0), "the end"],
  [() => new LiChaoTree(0, 2).query(2), "x"],
  [() => new LiChaoTree(0, 2).addLine(0.5, 0), "a slope"],
  [() => new LiChaoTree(0, 2).addLine(0, 0, -1), "the start"],
  [() => new LiChaoTree(0, 2).addLine(0, 0, 0, 3), "the end"],
  [() => new BinaryTrie().add(-1), "a value"],
  [() => twoVertexTree().kthOnPath(0, 1, 1.5), "a count of steps"],
  [() => convexHull([0], [0.5]), "a coordinate"],
  [() => sortByAngle([NaN], [0]), "a coordinate"],
  [() => closestPair([0, 0], [0, 0.5]), "a coordinate"],
  [() => doubledArea([0.5], [0]), "a coordinate"],
  [() => matrixProduct([[0.5]], [[1]], 7), "an operand"],
])("%s refuses %s", (call, name) => {
  expect(call).toThrow(new RegExp(`^${name} must be an integer from`));
});

test.each([
  (value) => new FenwickTree([value]),
  (value) => new FenwickTree(1).add(0, value),
  (value) => new FenwickTree(1).lowerBound(value),
  (value) => new Graph(1).addEdge(0, 0, value),
  (value) => new SumTree([value]),
  (value) => new MinMaxTree(1).set(0, value),
  (value) => new IntCounter().add(0, value),
  (value) => sumOf([value]),
  (value) => prefixSums([value]),
])("%s refuses a value that is not exact", (call) => {
  expect(() => call(NaN)).toThrow("NaN is not a number");
  expect(() => call(5n)).toThrow("the BigInt 5n is not a number: ");
  expect(() => call(-(2 ** 53))).toThrow("-9007199254740992 is past 2^53");
});

test.each([
  (value) => argsort([0, value]),
  (value) => argsort([...Array(99).fill(0), value]),
  (value) => sortNumbers([0, value]),
  (value) => minOf([0, value]),
  (value) => longestIncreasing([0, value]),
  (value) => slidingMin([0, value], 1),
  (value) => new MinMaxTree(1).firstAtMost(value),
  (value) => new WaveletMatrix([1]).frequency(0, 1, value),
])("%s refuses what is not a number", (call) => {
  for (const value of [NaN, undefined])
    expect(() => call(value)).toThrow(`${value} is not a number`);
  expect(() => call("1")).toThrow('"1" is not a number');
});

test.each([(items) => new Heap(items), (items) => new SortedMultiset(items), nextPermutation])(
  "%s refuses items that have no natural order",
  (call) => {
    for (const item of [NaN, {}, [NaN], undefined])
      expect(() => call([item])).toThrow("has no natural order");
  },
);

test.each([
  [() => new Trie(["a"]).parent(0), "node 0 is the root"],
  [() => new Deque().front(), "the deque is empty"],
  [() => new FlatHeap().peekPriority(), "the heap is empty"],
  [() => crt([1], [2, 3]), "each remainder needs one modulus"],
  [() => crt([1], [0]), "a modulus must be positive, not 0"],
  [() => new Graph(2, true), 'a graph is "directed" or "undirected"'],
  [() => new RootedTree(withEdge(withEdge(new Graph(2), 0, 1), 1, 0)), "not a tree"],
  [() => new RootedTree(withEdge(new Graph(2), 1, 0)), "not a tree"],
  [() => withEdge(new MinCostFlow(2), 0, 1, Infinity, 1).flow(0, 1), "the flow has no bound"],
  [() => binarySearch(1, 0, () => true), "the range [1, 0) runs backwards"],
  [() => argsort([1], [1, 2]), "the arrays differ in length: 1 and 2"],
  [() => convexHull([1], []), "the arrays differ in length"],
  [() => moTotals([0], [], {}), "the arrays differ in length"],
  [() => moTotals([2], [1], {}), "the range [2, 1)"],
  [() => new WaveletMatrix([1], []), "the arrays differ in length"],
  [() => new WaveletMatrix([1]).count(0, 1, 2, 1), "the range [2, 1) runs backwards"],
  [() => joinHashes(1, 1, -1), "a length must be an integer"],
  [() => sortNumbers([10n]), "the BigInt 10n is not a number: use sort(ascending)"],
  [() => modular(7n), "to 2147483647, not the BigInt 7n"],
  [() => new IntSet([10n ** 18n]), "n: use BigIntMap"],
  [() => new Graph(1).addEdge(0, 0, Infinity), "Infinity is not finite"],
  [() => argsort([1n, 1]), "an array mixes numbers and BigInts"],
  [() => argsort([...Array(99).fill(1), 1n]), "an array mixes numbers and BigInts"],
  [() => argsort([1n, ...Array(99).fill(1)]), "an array mixes numbers and BigInts"],
  [() => ascending([{}], [{}]), "has no natural order"],
  [() => new Trie("abc"), "pass an array of words"],
  [() => new Rope(5), "expected its items"],
  [() => new BinaryTrie().kthXor(0, 0), "index 0 is outside [0, 0)"],
  [() => locatePoint([], [], 0.5, 0), "a coordinate must be an integer"],
  [() => matrixProduct([[1]], [1], 7), "expected an array"],
  [
    () => new RootedTree(withEdge(new Graph(3), 1, 2)),
    "3 vertices, counted from 0, need 2 edges, and it has 1",
  ],
  [() => new RootedTree(withEdge(new Graph(2), 1, 0)), 'Pass "undirected"'],
  [() => new RootedTree(withEdge(new Graph(2), 1, 1)), "it has a cycle"],
  [() => minOf([]), "the array is empty"],
  [() => ascending([NaN], [1]), "NaN and 1 have no order"],
  [() => longestIncreasing([], false), 'expected "strict" or "weak", not false'],
  [() => convexHull([], [], true), 'expected "corners" or "boundary"'],
  [() => new LiChaoTree(0, 1, true), 'expected "min" or "max"'],
  [() => twoVertexTree().forEachRange(0, 1, () => {}, true), 'expected "vertices" or "edges"'],
  [() => new Random(1).int(1, 1), "the range [1, 1) is empty"],
  [() => powMod(2, -1, 7), "an exponent must not be negative"],
  [() => mulMod(1n, 1n, -1n), "a modulus must be positive"],
  [() => bigDijkstra(new Graph(1), 0, [1n]), "0 edges need as many weights, not 1"],
  [() => bigDijkstra(withEdge(new Graph(2), 0, 1, -1), 0), "cannot take the weight -1"],
  [() => zeroOneBfs(withEdge(new Graph(2), 0, 1, 2), 0), "cannot take the weight 2: use dijkstra"],
  [() => bridges(new Graph(1)), 'this needs new Graph(n, "undirected")'],
  [() => minimumSpanningTree(new Graph(1)), 'this needs new Graph(n, "undirected")'],
  [() => new MinMaxTree(1).add(0, 1, Infinity), "Infinity can be assigned, but cannot be added"],
  [() => new FoldQueue(MAXIMA).pop(), "the queue is empty"],
  [() => new BinaryTrie().minXor(0), "the trie is empty"],
  [() => new BinaryTrie().maxXor(0), "the trie is empty"],
  [() => new Rope([1]).query(), "query needs a rope that was given a monoid"],
  [() => new Rope([1]).append(new Rope([], MAXIMA)), "append takes a rope with the same monoid"],
  [(rope = new Rope()) => rope.append(rope), "a rope cannot be appended to itself"],
  [() => new Trie().next(0, "ab"), '"ab" is not one letter'],
  [() => new AhoCorasick(["a", ""]), "word 1 is empty"],
  [() => new AhoCorasick("ab"), "pass an array of words"],
  [() => closestPair([0], [0]), "a pair needs two points, not 1"],
  [
    () => matrixProduct([[1, 2]], [[1]], 7),
    "the first matrix has 2 columns, and the second 1 rows",
  ],
  [() => matrixProduct([[1], []], [[1]], 7), "the rows differ in length"],
  [() => matrixPower([[1, 2]], 1, 7), "the matrix is not square"],
])("%s is an error", (call, message) => expect(call).toThrow(message));

test.each([
  argsort,
  sortNumbers,
  minOf,
  sumOf,
  prefixSums,
  slidingMin,
  longestIncreasing,
  bigSumOf,
  bigPrefixSums,
  (values) => new XorBasis(values),
])("%p does not take a Set for an empty array", (call) =>
  expect(() => call(new Set([1]))).toThrow("expected an array: spread a Set"),
);
