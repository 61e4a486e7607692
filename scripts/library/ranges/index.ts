export { BinaryTrie } from "./binary-trie";
export { FenwickTree } from "./fenwick-tree";
export { FenwickTree2d, SparseFenwickTree2d } from "./fenwick-tree-2d";
export { FoldQueue } from "./fold-queue";
export { type Interval, IntervalSet } from "./interval-set";
export {
  type FlatLazyMonoid,
  FlatLazySegmentTree,
  type LazyMonoid,
  LazySegmentTree,
} from "./lazy-segment-tree";
export { LiChaoTree } from "./li-chao-tree";
export { LineHull } from "./line-hull";
export { MinMaxTree } from "./min-max-tree";
export { mo, moTotals, type WindowMoves } from "./mo";
export { ModularSumTree } from "./modular-sum-tree";
export type { Monoid } from "./monoid";
export { PersistentSegmentTree } from "./persistent-segment-tree";
export { Rope } from "./rope";
export { type FlatMonoid, FlatSegmentTree, SegmentTree } from "./segment-tree";
export { SparseTable } from "./sparse-table";
export { SumTree } from "./sum-tree";
export { WaveletMatrix } from "./wavelet-matrix";
