// A call with one natural meaning works, and any other throws.

import * as lib from "../../scripts/library";
import { same } from "../support/random";

const { AhoCorasick, RollingHash, Trie } = lib;

describe.each([
  ["suffixArray", lib.suffixArray],
  ["lcpArray", lib.lcpArray],
  ["zFunction", lib.zFunction],
  ["prefixFunction", lib.prefixFunction],
  ["palindromeLengths", lib.palindromeLengths],
  ["a text", (text) => lib.occurrences(text, "ana")],
  ["a pattern", (pattern) => lib.occurrences("bananaяanaя", pattern)],
  ["RollingHash", (text) => new RollingHash(text).hash()],
  ["Trie#add", (word) => new Trie([word]).countPrefix("ban")],
  ["Trie#locate", (word) => new Trie(["banana"]).locate(word)],
  ["countEach", (text) => new AhoCorasick(["an"]).countEach(text)],
  ["transitions", (alphabet) => new AhoCorasick(["an"]).transitions(alphabet)],
  ["forEachMatch", (text) => new AhoCorasick(["an"]).forEachMatch(text, () => {})],
])("%s", (_, call) => {
  test.each(["banana", "anaяanaя"])(
    "takes the letters of %s, or their codes as BigInts",
    (text) => {
      same(call([...text]), call(text));
      same(call([...text].map((letter) => BigInt(letter.charCodeAt(0)))), call(text));
    },
  );

  test("refuses other items, and what is no list", () => {
    for (const item of ["ab", NaN, undefined, [1], 2n ** 60n])
      expect(() => call([item, item])).toThrow("is not one letter or a number");
    for (const other of [new Set("ab"), 5]) expect(() => call(other)).toThrow("expected an array");
  });
});

test.each([
  [() => new AhoCorasick(new Set(["a"])), "expected an array"],
  [() => lib.crt(2, [3]), "expected an array"],
  [() => lib.crt([], 3), "expected an array"],
  [() => lib.lowerBound(new Set([1]), 2), "expected an array"],
  [() => lib.nextPermutation(new Set([1, 2])), "expected an array"],
  [() => lib.nextPermutation("ab"), "a string cannot be changed"],
  [() => new lib.Random(1).shuffle(new Set([1, 2])), "expected an array"],
])("%s does not read as empty", (call, message) => expect(call).toThrow(message));

test.each([
  [() => [lib.gcd(4, 6, 9), lib.gcd(12n, 18n, 8n, 30n), lib.lcm(3, 4, 5, 7)], [1, 2n, 420]],
  [() => [[12, 18, 30].reduce(lib.gcd), Int32Array.of(5, 7, 5).reduce(lib.lcm)], [6, 35]],
  [() => lib.convolution([999999], [1000], 1e9 + 7), [999999000]],
  [
    () =>
      [
        [1, 1],
        [1, 1],
        [1, 1],
      ].reduce(lib.convolution),
    [1, 3, 3, 1],
  ],
  [() => lib.sortNumbers([9, 10, 2], lib.descending), [10, 9, 2]],
  [() => lib.sortNumbers([9, -10, 2], (a, b) => a * a - b * b), [2, 9, -10]],
  [() => [[10, 9]].map(lib.sortNumbers), [[9, 10]]],
  [() => [[[1, 2]]].map(lib.rotate), [[[1], [2]]]],
  [() => [...new lib.IntMap([[1, 2]])], [[1, 2]]],
  [() => [...new lib.BigIntMap([[1n, 2]])], [[1n, 2]]],
  [() => [...new lib.PairMap([[1, 2, 3]])], [[1, 2, 3]]],
  [() => [...new lib.PairSet([[1, 2]])], [[1, 2]]],
  [
    () =>
      new lib.PairCounter([
        [1, 2],
        [1, 2],
      ]).get(1, 2),
    2,
  ],
])("%s has its natural meaning", (call, expected) => same(call(), expected));

test.each(
  Object.entries({
    convolution: 3,
    rotate: 1,
    makeGrid: 3,
    longestIncreasing: 2,
    slidingMin: 2,
    slidingMax: 2,
    binarySearch: 3,
    occurrences: 2,
    lcpArray: 2,
    crt: 2,
    extendedGcd: 2,
    bigDijkstra: 3,
    convolutionMod: 3,
    exactConvolution: 2,
    xorConvolution: 3,
    orConvolution: 3,
    andConvolution: 3,
    polynomialDivision: 3,
    findRecurrence: 2,
    recurrenceTerm: 4,
    seriesInverse: 3,
    seriesQuotient: 4,
    seriesLog: 3,
    seriesExp: 3,
    seriesPow: 4,
    determinant: 2,
    matrixRank: 2,
    matrixInverse: 2,
    solveLinear: 3,
    matrixProduct: 3,
    matrixPower: 3,
    sortByAngle: 2,
    closestPair: 2,
    convexHull: 3,
    doubledArea: 2,
    locatePoint: 4,
    readColumns: 2,
  }),
)("%s takes at most %d arguments", (name, most) => {
  expect(() => lib[name](...new Array(most + 1).fill(1))).toThrow(`${name} takes at most ${most}`);
});

const FILLED =
  "IntSet IntCounter IntMap PairSet PairMap PairCounter BigIntMap RollingHash Trie XorBasis".split(
    " ",
  );

test.each([...FILLED, "Random", "AhoCorasick", "Sieve", "Binomials", "BigFenwickTree"])(
  "new %s refuses extra arguments",
  (name) => {
    expect(() => new lib[name](1, 2, 3)).toThrow(`${name} takes at most`);
  },
);

test.each("minOf maxOf sumOf prefixSums bigSumOf bigPrefixSums compress sortNumbers".split(" "))(
  "%s can be passed to map, and takes no range, key or modulus",
  (name) => {
    same([[2, 1]].map(lib[name]), [lib[name]([2, 1])]);
    for (const extra of [[0, 1], [0], [10007], [1e9 + 7], [[3]], [Math.abs, Math.abs]])
      expect(() => lib[name]([2, 1], ...extra)).toThrow(`${name} takes at most 1`);
  },
);

test.each([
  [() => new lib.Random(1).float(2, 3), "float takes no arguments"],
  [() => lib.modular(7).pow(2, 3, 5), "pow takes at most 2"],
  [() => lib.flatTable(Int32Array, 2)[1](0, 1), "index takes at most 1"],
  [() => lib.gcd(2 ** 60, 3n), "an operand must be"],
  [() => lib.lcm([4], 3n), "an operand must be"],
  ...["IntMap", "BigIntMap", "PairMap", "PairSet", "PairCounter"].map((name) => [
    () => new lib[name]([[1, 2, 3, 4]]),
    "each entry",
  ]),
])("%s is refused", (call, message) => expect(call).toThrow(message));

test.each([
  ...[...FILLED, "Random"].map((name) => () => new lib[name](undefined)),
  () => new lib.IntCounter().add(1, undefined),
  () => new lib.PairCounter().add(1, 2, undefined),
  () => new RollingHash("abc").hash(undefined, 2),
  () => new RollingHash("abc").hash(1, undefined),
  () => new lib.XorBasis().max(undefined),
  () => lib.longestIncreasing([1], undefined),
  () => lib.convexHull([1], [1], undefined),
  () => lib.lcpArray("ab", undefined),
  () => lib.bigDijkstra(new lib.Graph(1), 0, undefined),
  () => lib.readBigInt64Array(undefined),
])("case %#, %s, takes no default for undefined", (call) => {
  expect(call).toThrow(/is undefined|not undefined/);
});

test("lcpArray takes only the sequence's own suffix array", () => {
  const random = new lib.Random(1);
  for (let round = 0; round < 2000; round++) {
    const length = random.int(1, 5);
    const draw = (limit) => Array.from({ length }, () => random.int(0, limit));
    const [sequence, order] = [draw(2), draw(length)];
    const call = () => lib.lcpArray(sequence, order);
    if (`${order}` === `${lib.suffixArray(sequence)}`) same(call(), lib.lcpArray(sequence));
    else expect(call).toThrow("is not this sequence's");
  }
});

test("an automaton's trie takes no more words", () => {
  expect(() => new AhoCorasick(["a"]).trie.add("b")).toThrow("takes no more words");
});

test.each(["readNumbers", "readInt32Array", "readFloat64Array"])("%s needs a count", (name) => {
  for (const count of [undefined, NaN, -1, 0.5])
    expect(() => lib[name](count)).toThrow(`cannot read ${count} numbers`);
});

test.each([
  () => lib.sumOf(["1", "2"]),
  () => lib.prefixSums("12"),
  () => new lib.FenwickTree(2).add(0, "1"),
  () => new lib.IntCounter().add(0, "1"),
  () => new lib.SumTree(["1"]),
])("%s does not add digits as text", (call) => expect(call).toThrow('"1" is not a number'));
