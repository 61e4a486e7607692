export { Dsu } from "./dsu";
export { FenwickTree } from "./fenwick-tree";
export { type FlatLazyMonoid, FlatLazySegmentTree } from "./flat-lazy-segment-tree";
export { type FlatMonoid, FlatSegmentTree } from "./flat-segment-tree";
export { type LazyMonoid, LazySegmentTree } from "./lazy-segment-tree";
export { type Monoid, SegmentTree } from "./segment-tree";
export { SparseTable } from "./sparse-table";
