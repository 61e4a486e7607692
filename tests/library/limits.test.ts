// A value that is too large gets an error which names a way on. Each row makes that error, and then
// takes the way that it names.

import * as library from "../../scripts/library";
import { same } from "../support/random";

const { bigDijkstra, bigSumOf, fromWords, highWord, lowWord, mulMod, powMod } = library;
const MAX = Number.MAX_SAFE_INTEGER;
const TWICE = 2n * BigInt(MAX);

function withEdges(graph, ...edges) {
  for (const edge of edges) graph.addEdge(...edge);
  return graph;
}
const longPath = () => withEdges(new library.Graph(3, "undirected"), [0, 1, MAX], [1, 2, MAX]);
const wideNetwork = (Kind) => {
  const edge = Kind === library.MaxFlow ? [0, 1, MAX] : [0, 1, MAX, 1];
  return withEdges(new Kind(2), edge, edge);
};
const lines = () => {
  const tree = new library.LiChaoTree(0, 9);
  tree.addLine(MAX, 0);
  return tree;
};
const bigTree = (value) =>
  new library.LazySegmentTree([value], {
    identity: 0n,
    combine: (a, b) => a + b,
    apply: (tag, x) => tag * x,
    compose: (a, b) => a * b,
  });
const sumTo = (index) => (index === 2 ? 0 : MAX);
const searched = () => bigDijkstra(longPath(), 0).distanceTo(2);

test.each([
  ["use bigSumOf", () => library.sumOf([MAX, MAX, -MAX]), () => bigSumOf([MAX, MAX])],
  [
    "use bigPrefixSums",
    () => library.prefixSums([-MAX, MAX, MAX]),
    () => library.bigPrefixSums([MAX, MAX])[2],
  ],
  [
    "use BigFenwickTree",
    () => new library.FenwickTree([MAX, MAX]),
    () => new library.BigFenwickTree([MAX, MAX]).sum(0, 2),
  ],
  [
    "use bigSum",
    () => new library.SumTree([MAX, MAX]).sum(),
    () => new library.SumTree([MAX, MAX]).bigSum(),
  ],
  ["use bigQuery", () => lines().query(2), () => lines().bigQuery(2)],
  ["use bigDijkstra", () => library.dijkstra(longPath(), 0), searched],
  ["use bigDijkstra if no weight is negative", () => library.bellmanFord(longPath(), 0), searched],
  ["use bigDijkstra if no weight is negative", () => library.floydWarshall(longPath()), searched],
  ["run bigDijkstra from any vertex", () => library.diameter(longPath()), searched],
  [
    "give bigDijkstra the weights as BigInts",
    () => new library.Graph(2).addEdge(0, 1, 2 * MAX),
    () => bigDijkstra(withEdges(new library.Graph(2), [0, 1]), 0, [TWICE]).distanceTo(1),
  ],
  [
    "give the weights of its edges to bigSumOf",
    () => library.minimumSpanningTree(longPath()).weight,
    () =>
      bigSumOf(
        library.minimumSpanningTree(longPath()).edges.map((edge) => longPath().weight(edge)),
      ),
  ],
  [
    "use mulMod and powMod",
    () => library.modular(2 ** 31),
    () => mulMod(2n, BigInt(MAX), 2n ** 63n - 1n),
  ],
  ["pass BigInts", () => mulMod(2, 2, 2 ** 53), () => powMod(TWICE, 1, 2n ** 63n - 1n)],
  ["pass BigInts", () => library.lcm(2, MAX), () => library.lcm(2n, BigInt(MAX))],
  ["pass BigInts", () => library.gcd(2 * MAX, 0), () => library.gcd(TWICE, 0n)],
  [
    "pass BigInts",
    () => library.crt([0, 0], [2, MAX]),
    () => library.crt([0n, 0n], [2n, BigInt(MAX)])[1],
  ],
  [
    "pass BigInts",
    () => library.binarySearch(0, 1e18, () => true),
    () => library.binarySearch(0n, 10n ** 18n, (x) => x >= TWICE),
  ],
  ["use BigInts", () => library.bitXor(2 * MAX, 0), () => TWICE ^ 0n],
  [
    "use BigIntMap",
    () => new library.IntSet([2 * MAX]),
    () => {
      const map = new library.BigIntMap();
      map.set(TWICE, 1);
      return map.keys()[0];
    },
  ],
  [
    "keep BigInts in an IntMap",
    () => new library.IntCounter([1]).add(1, MAX),
    () => {
      const map = new library.IntMap();
      map.set(1, TWICE);
      return map.get(1);
    },
  ],
  [
    "use a LazySegmentTree of BigInts",
    () => new library.MinMaxTree([MAX]).affine(0, 1, 2, -MAX),
    () => {
      const tree = bigTree(BigInt(MAX));
      tree.apply(0, 1, 2n);
      return tree.get(0);
    },
  ],
  [
    "use mo, and keep the total in a BigInt",
    () => library.moTotals([0], [3], { add: sumTo, remove: sumTo }),
    () => {
      let total = 0n;
      return library.mo([0], [3], {
        add: (i) => (total += BigInt(sumTo(i))),
        answer: () => total,
      })[0];
    },
  ],
  [
    "highWord and lowWord in two matrices",
    () => new library.WaveletMatrix([MAX, MAX]).sum(0, 1, 0, 1),
    () =>
      fromWords(
        ...[highWord, lowWord].map((word) =>
          new library.WaveletMatrix([0, 0], [MAX, MAX].map(word)).sum(0, 2, 0, 1),
        ),
      ),
  ],
  ...[library.MaxFlow, library.MinCostFlow].map((Kind) => [
    "call flow several times with a limit",
    () => wideNetwork(Kind).flow(0, 1),
    () => {
      const network = wideNetwork(Kind);
      return bigSumOf(
        [0, 0].map(() => network.flow(0, 1, MAX)).map((result) => result.cost ?? result),
      );
    },
  ]),
  [
    "for each of three primes",
    () => {
      const dsu = new library.WeightedDsu(3);
      dsu.relate(0, 1, MAX);
      dsu.relate(1, 2, MAX);
      dsu.difference(0, 2);
    },
    () => {
      const primes = [998244353, 1e9 + 7, 1e9 + 9];
      const remainders = primes.map((prime) => {
        const dsu = new library.WeightedDsu(3, prime);
        dsu.relate(0, 1, MAX);
        dsu.relate(1, 2, MAX);
        return BigInt(dsu.difference(0, 2));
      });
      return library.crt(remainders, primes.map(BigInt))[0];
    },
  ],
])("%s: %s", (remedy, tooLarge, wayOn) => {
  expect(tooLarge).toThrow(remedy);
  same(wayOn(), TWICE);
});

test.each([
  [() => new library.MinMaxTree([MAX]).add(0, 1, 2), "write Infinity for an infinity"],
  [() => new library.SumTree([0.5, 0, MAX, MAX]), "in a tree that has held a fraction"],
  [() => new library.SumTree(2 ** 18 + 9).add(0, 2 ** 18 + 9, MAX), "a sum is past 2^70"],
  [() => new library.SumTree(2e9), "keep only the indices in use"],
  [() => new library.FenwickTree(1e10), "keep only the indices in use"],
  [() => new library.ModularSumTree(1, 1e12), "use a LazySegmentTree with mulMod"],
  [() => library.sumOf([-MAX, 2 ** 53]), "use bigSumOf"],
  [() => new library.IntCounter([1, 1]).add(1, -(2 ** 53)), "keep BigInts in an IntMap"],
  [() => new library.LiChaoTree(-(2 ** 52), 1).addLine(2 ** 25, 0), "a line's values pass 2^77"],
  [() => library.factorize(2n ** 64n), "first divide out the primes of a Sieve"],
  [() => new library.Random(1e18), "take its remainder by 2 ** 53"],
  [() => new library.Random(1).int(0, 1e18), "join two draws with fromWords"],
  [() => library.popcount(2n ** 64n), "is past 64 bits: read the digits of x.toString(2)"],
  [() => library.popcount(-(2 ** 31) - 1), "BigInt.asUintN(64, x) gives its 64 bits"],
  [
    () => new library.XorBasis([2n ** 64n]),
    "is past 64 bits: keep the vectors in an array of BigInts",
  ],
  [() => library.argsort([2n ** 63n]), "is past 64 signed bits: use Array#sort"],
  [() => library.argsort(Array(99).fill(2n ** 63n)), "is past 64 signed bits: use Array#sort"],
  [() => highWord(2n ** 85n), "is past 2^85"],
  [
    () => new library.BigFenwickTree([2n ** 84n, 2n ** 84n]),
    "a sum is past 2^85: use a SegmentTree",
  ],
  [() => bigDijkstra(longPath(), 0, [2n ** 84n, 2n ** 84n]), "a distance is past 2^85"],
  [
    () => new library.SumTree(2 ** 19).add(0, 2 ** 19, MAX),
    "a sum is past 2^70: use a LazySegmentTree",
  ],
  [() => new library.MinMaxTree([1e18]), "write Infinity for an infinity"],
  [() => lines().addLine(0, 2n ** 77n), "a line's values pass 2^77"],
  [() => new library.LiChaoTree(0, 2 ** 52).addLine(2 ** 25, 0), "a line's values pass 2^77"],
  [() => new library.BinaryTrie().add(2 ** 53), "use a Trie of the digits"],
  [() => new library.Trie([[2 ** 31]]), "use the ranks from compress"],
  [() => new library.RollingHash([2 ** 53]), "hash the ranks from compress"],
  [() => library.flatTable(Int8Array, 2 ** 16, 2 ** 15), "keep only the cells in use"],
  [() => library.turn(0, 0, 0, 0, 0, 2 ** 31), "take cross products in BigInts"],
  [() => new library.Sieve(2 ** 31), "use isPrime and factorize"],
  [() => library.isPrime(2n ** 64n), "with powMod"],
  [() => new library.Random(1).int(-MAX, MAX), "join two draws with fromWords"],
  [() => library.modular(7).mul(2 ** 53, 1), "multiply with mul, or reduce a BigInt"],
  [() => new library.MaxFlow(2).addEdge(0, 1, 1e18), "write Infinity for no bound"],
])("%s says: %s", (tooLarge, message) => expect(tooLarge).toThrow(message));

test("a value that is merely wrong gets no such advice", () => {
  expect(() => library.modular(0)).toThrow(/not 0$/);
  expect(() => library.turn(0.5, 0, 0, 0, 0, 0)).toThrow(/not 0.5$/);
});

test("what is within the limits is taken, whatever the order of the work", () => {
  const dsu = new library.WeightedDsu(4);
  for (const relation of [
    [0, 1, -5e15],
    [2, 3, 5e15],
    [1, 3, 5e15],
  ])
    dsu.relate(...relation);
  expect([dsu.difference(0, 3), dsu.difference(1, 2)]).toEqual([0, 0]);
});

test("a refused call leaves a hash, a queue and a tree as they were, and other ropes too", () => {
  const hashes = new library.RollingHash([1]);
  expect(() => hashes.append([0.5, 7])).toThrow();
  const queue = new library.FoldQueue({ identity: 1, combine: library.lcm });
  queue.push(2 ** 40);
  expect(() => queue.push(3 ** 20)).toThrow();
  const tree = new library.SumTree([5]);
  expect(() => tree.add(0, 9, 0.5)).toThrow();
  expect([hashes.size, queue.size, tree.bigSum()]).toEqual([1, 1, 5n]);

  let isBroken = false;
  const monoid = { identity: 0, combine: (a, b) => (isBroken ? library.minOf([]) : a + b) };
  const [first, second] = [
    [1, 2, 3, 4, 5, 6, 7, 8, 9],
    [10, 20, 30],
  ].map((items) => new library.Rope(items, monoid));
  isBroken = true;
  expect(() => first.get(3)).toThrow();
  isBroken = false;
  expect([second.get(0), second.size, second.query()]).toEqual([10, 3, 60]);
});
