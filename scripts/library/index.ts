// `judgepack/lib`. No file here does anything when it is loaded, so a bundle holds only what it uses.

export * from "./io";

export { Bitset, popcount } from "./bitset";
export { Deque } from "./deque";
export { FlatHeap } from "./flat-heap";
export { Heap } from "./heap";
export { ascending, type Compare, descending } from "./order";
export { SortedMap } from "./sorted-map";
export { SortedMultiset } from "./sorted-multiset";
export { SortedSet } from "./sorted-set";

export { Dsu } from "./dsu";
export { FenwickTree } from "./fenwick-tree";
export { type FlatLazyMonoid, FlatLazySegmentTree } from "./flat-lazy-segment-tree";
export { type FlatMonoid, FlatSegmentTree } from "./flat-segment-tree";
export { type LazyMonoid, LazySegmentTree } from "./lazy-segment-tree";
export { type Monoid, SegmentTree } from "./segment-tree";
export { SparseTable } from "./sparse-table";

export { Binomials } from "./binomials";
export { convolution, exactConvolution } from "./convolution";
export { crt } from "./crt";
export { factorize } from "./factorize";
export { floorSum } from "./floor-sum";
export { extendedGcd, gcd, lcm } from "./gcd";
export { type Modular, modular } from "./modular";
export { isPrime } from "./primes";
export { Sieve } from "./sieve";

export { BipartiteMatching, type Matching } from "./bipartite-matching";
export { type Adjacency, Graph } from "./graph";
export { MaxFlow } from "./max-flow";
export { type FlowCost, MinCostFlow } from "./min-cost-flow";
export type { FlowEdge } from "./network";
export { RootedTree } from "./rooted-tree";
export { bfs, dijkstra, type ShortestPaths } from "./shortest-paths";
export { type Components, strongComponents } from "./strong-components";
export { topologicalOrder } from "./topological-order";
export { TwoSat } from "./two-sat";

export type { Sequence } from "./sequence";
export { lcpArray, suffixArray } from "./suffix-array";
export { zFunction } from "./z-function";

export { type Cell, makeGrid, neighbours4, neighbours8, rotate, transpose } from "./grid";
export { nextPermutation } from "./next-permutation";
export { binarySearch, lowerBound, upperBound } from "./search";
