export { joinHashes, RollingHash } from "./rolling-hash";
export { BigIntMap, IntCounter, IntMap, IntSet, PairCounter, PairMap, PairSet } from "./tables";
export { type Tuple, TupleMap } from "./tuple-map";
