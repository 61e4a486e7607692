export { type Cell, makeGrid, neighbours4, neighbours8, rotate, transpose } from "./grid";
export { nextPermutation } from "./next-permutation";
export { ascending, type Compare, descending } from "./order";
export { binarySearch, lowerBound, upperBound } from "./search";
