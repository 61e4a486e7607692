export type { Sequence } from "./sequence";
export { lcpArray, suffixArray } from "./suffix-array";
export { zFunction } from "./z-function";
