export { argsort, compress, type Compressed, type Keys } from "./argsort";
export { flatTable, type TableIndex } from "./flat-table";
export { type Cell, makeGrid, neighbours4, neighbours8, rotate, transpose } from "./grid";
export { longestIncreasing } from "./increasing";
export { memoize } from "./memoize";
export { minPartitionCost, monotoneMinima } from "./monotone-minima";
export {
  type CartesianTree,
  cartesianTree,
  nearestLeft,
  nearestRight,
  type Relation,
} from "./nearest";
export { nextPermutation } from "./next-permutation";
export { ascending, type Compare, descending } from "./order";
export { PrefixSums2d } from "./prefix-sums-2d";
export { binarySearch, lowerBound, upperBound } from "./search";
export { slidingMax, slidingMin } from "./sliding";
export { sortNumbers } from "./sort";
export { realTernarySearch, ternarySearch } from "./ternary-search";
export { maxOf, minOf, prefixSums, sumOf } from "./totals";
