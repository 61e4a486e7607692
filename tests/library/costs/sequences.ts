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
  atMost(5 * N * LOG, () => lcpArray(FAR_APART, order));
});

guard("zFunction", "O(n), or O(n log n) for numbers far apart", () => {
  eachAtMost(13 * N, SEQUENCES, zFunction);
  atMost(5 * N * LOG, () => zFunction(FAR_APART));
});

guard("lowerBound upperBound", "O(log n)", () => {
  for (const sorted of [upTo(N), Array(N).fill(0)])
    for (const search of [lowerBound, upperBound])
      eachAtMost(3 * LOG, [-1, 0, N / 3, N], (value) => search(sorted, value));
});

guard("binarySearch", "O(log(to − from))", () => {
  for (const first of [-MAX, -1, 0, 12345, MAX])
    for (const to of [MAX, BigInt(MAX)])
      atMost(54 + 10, () => binarySearch(-to, to, (x) => x >= first));
});

guard("nextPermutation", "O(n)", () => {
  const falling = upTo(N).reverse();
  eachAtMost(7 * N, [[...falling], [N - 1.5, ...falling], Array(N).fill(0)], nextPermutation);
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
