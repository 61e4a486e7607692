export { AhoCorasick } from "./aho-corasick";
export { palindromeLengths } from "./palindromes";
export { occurrences, prefixFunction } from "./prefix-function";
export type { Sequence } from "./sequence";
export { lcpArray, suffixArray } from "./suffix-array";
export { type Letter, Trie } from "./trie";
export { zFunction } from "./z-function";
