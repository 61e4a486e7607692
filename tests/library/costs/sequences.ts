import { seeded, upTo } from "../../support/random";
import { counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { binarySearch, lcpArray, lowerBound, nextPermutation, suffixArray, upperBound } = counted;
const { makeGrid, neighbours4, neighbours8, rotate, transpose, zFunction } = counted;

const { ints } = seeded(15);
const MAX = Number.MAX_SAFE_INTEGER;

/** The first N letters of the word that comes of replacing "a" and "b" again and again. */
function grown(a, b) {
  let word = "a";
  while (word.length < N) word = word.replace(/./g, (letter) => (letter === "a" ? a : b));
  return word.slice(0, N);
}

// Long repeats make a comparison of suffixes slow. The last three make SA-IS recurse the deepest.
const SEQUENCES = [
  "a".repeat(N),
  "ab".repeat(N / 2),
  `${"a".repeat(N / 2 - 1)}b`.repeat(2),
  ints(N, 0, 1),
  ints(N, 0, N),
  grown("ab", "a"),
  grown("ab", "ba"),
  grown("ab", "aa"),
];
const FAR_APART = ints(N, -MAX, MAX);

guard("suffixArray", "O(n), or O(n log n) for numbers far apart", () => {
  eachAtMost(55 * N, SEQUENCES, suffixArray);
  atMost(7 * N * LOG, () => suffixArray(FAR_APART));
});

guard("lcpArray", "O(n), or O(n log n) for numbers far apart", () => {
  const [order, ...orders] = [FAR_APART, ...SEQUENCES].map((sequence) => suffixArray(sequence));
  SEQUENCES.forEach((sequence, i) => atMost(15 * N, () => lcpArray(sequence, orders[i])));
  atMost(6 * N * LOG, () => lcpArray(FAR_APART, order));
});

guard("zFunction", "O(n), or O(n log n) for numbers far apart", () => {
  eachAtMost(13 * N, SEQUENCES, zFunction);
  atMost(6 * N * LOG, () => zFunction(FAR_APART));
});

guard("lowerBound upperBound", "O(log n)", () => {
  for (const sorted of [upTo(N), Array(N).fill(0)])
    for (const search of [lowerBound, upperBound])
      eachAtMost(4 * LOG, [-1, 0, N / 3, N], (value) => search(sorted, value));
});

guard("binarySearch", "O(log(to − from))", () => {
  for (const first of [-MAX, -1, 0, 12345, MAX])
    for (const to of [MAX, BigInt(MAX)])
      atMost(54 + 10, () => binarySearch(-to, to, (x) => x >= first));
});

guard("nextPermutation", "O(n)", () => {
  const falling = upTo(N).reverse();
  eachAtMost(8 * N, [[...falling], [N - 1.5, ...falling], Array(N).fill(0)], nextPermutation);
});

guard("makeGrid transpose rotate", "O(area)", () => {
  for (const [rows, columns] of [
    [128, 128],
    [4, N / 4],
    [N / 4, 4],
  ]) {
    eachAtMost(4 * N, [0, () => 0], (fill) => makeGrid(rows, columns, fill));
    const grid = makeGrid(rows, columns, 0);
    eachAtMost(7 * N, [transpose, rotate], (turn) => turn(grid));
  }
});

guard("neighbours4 neighbours8", "O(1)", () => {
  eachAtMost(20, [neighbours4, neighbours8], (around) => around(N / 2, N / 2, N, N));
});

guard("prefixFunction occurrences palindromeLengths", "O(n)", () => {
  eachAtMost(8 * N, SEQUENCES, counted.prefixFunction);
  eachAtMost(12 * N, SEQUENCES, (text) => counted.occurrences(text, text.slice(0, N / 2)));
  eachAtMost(14 * N, SEQUENCES, counted.palindromeLengths);
});

/** Each list has N letters in all: one long word, one letter each from a large alphabet, and short words. */
const WORD_LISTS = [
  ...SEQUENCES.slice(0, 4).map((word) => [word]),
  upTo(N).map((letter) => [letter]),
  upTo(N / 16).map(() => ints(16, 0, 1)),
];

guard(
  "Trie #size #add #locate #count #countPrefix #next #parent #letter #wordsAt #wordsBelow",
  "expected O(1) for each letter",
  () => {
    for (const words of WORD_LISTS) {
      const trie = atMost(60 * N, () => new counted.Trie(words));
      eachAtMost(20 * N, ["add", "locate", "count", "countPrefix"], (method) =>
        words.map((word) => trie[method](word)),
      );
      const reads = ["next", "parent", "letter", "wordsAt", "wordsBelow"];
      eachAtMost(15 * trie.size, reads, (method) =>
        upTo(trie.size - 1).map((node) => trie[method](node + 1, 1)),
      );
    }
  },
);

guard(
  "AhoCorasick #next #transitions #countEach #forEachMatch #nodeOf #link #depth #order #matches",
  "expected O(1) for each letter",
  () => {
    for (const words of WORD_LISTS) {
      const automaton = atMost(120 * N, () => new counted.AhoCorasick(words));
      for (const name of ["nodeOf", "link", "depth", "order", "matches"]) {
        atMost(3 * N, () => automaton[name]);
        atMost(1, () => automaton[name]);
      }
      atMost(35 * N, () => automaton.transitions("ab"));
      for (const text of SEQUENCES.slice(0, 4)) {
        atMost(35 * N, () => automaton.countEach(text));
        atMost(40 * N, () => automaton.forEachMatch(text, () => {}));
      }
    }
  },
);
