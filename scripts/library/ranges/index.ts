export { BinaryTrie } from "./binary-trie";
export { FenwickTree } from "./fenwick-tree";
export { FoldQueue } from "./fold-queue";
export {
  type FlatLazyMonoid,
  FlatLazySegmentTree,
  type LazyMonoid,
  LazySegmentTree,
} from "./lazy-segment-tree";
export { LiChaoTree } from "./li-chao-tree";
export { MinMaxTree } from "./min-max-tree";
export { mo, moTotals, type WindowMoves } from "./mo";
export { ModularSumTree } from "./modular-sum-tree";
export type { Monoid } from "./monoid";
export { Rope } from "./rope";
export { type FlatMonoid, FlatSegmentTree, SegmentTree } from "./segment-tree";
export { SparseTable } from "./sparse-table";
export { SumTree } from "./sum-tree";
export { WaveletMatrix } from "./wavelet-matrix";
