export { Bitset } from "./bitset";
export { Deque } from "./deque";
export { FlatHeap } from "./flat-heap";
export { Heap } from "./heap";
export { SortedMap } from "./sorted-map";
export { SortedMultiset } from "./sorted-multiset";
export { SortedSet } from "./sorted-set";
