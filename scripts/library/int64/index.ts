export { bigDijkstra, type BigShortestPaths } from "./big-dijkstra";
export { BigFenwickTree } from "./big-fenwick-tree";
export { bitAnd, bitLength, bitOr, bitXor, hasBit, popcount, trailingZeros } from "./bits";
export { mulMod, powMod } from "./products";
export { readBigInt64Array } from "./read";
export { bigPrefixSums, bigSumOf } from "./sums";
export { fromWords, highWord, lowWord } from "./words";
export { XorBasis } from "./xor-basis";
