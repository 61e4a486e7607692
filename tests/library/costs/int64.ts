import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { bigDijkstra, BigFenwickTree, bigPrefixSums, bigSumOf, Graph, mulMod, powMod, XorBasis } =
  counted;

const { ints } = seeded(32);
const MAX = Number.MAX_SAFE_INTEGER;
const ALL_BITS = 2n ** 64n - 1n;

const OF_BITS =
  "highWord lowWord fromWords bitAnd bitOr bitXor hasBit popcount bitLength trailingZeros";
guard(OF_BITS, "O(1)", () => {
  for (const x of [MAX, 2 ** 52])
    eachAtMost(2 * CONSTANT, OF_BITS.split(" "), (name) => counted[name](x, 63));
});

guard("mulMod powMod", "O(1) for a product, and O(log exponent) products", () => {
  for (const as of [Number, BigInt]) {
    atMost(2 * CONSTANT, () => mulMod(as(MAX - 1), as(MAX - 2), as(MAX)));
    atMost(30 * 64, () => powMod(as(3), ALL_BITS, as(MAX)));
  }
});

guard("bigSumOf bigPrefixSums", "O(n)", () => {
  for (const total of [bigSumOf, bigPrefixSums]) atMost(5 * N, () => total(ints(N, 0, MAX)));
  atMost(1, () => bigSumOf(upTo(N)), "bigInts");
});

guard("BigFenwickTree #add #sum #get", "O(n), and then O(log n)", () => {
  const tree = atMost(20 * N, () => new BigFenwickTree(ints(N, 0, MAX)));
  eachAtMost(5 * LOG, upTo(N), (i) => tree.add(i, MAX));
  eachAtMost(5 * LOG, upTo(N), (i) => tree.sum(i >> 1, i));
  eachAtMost(3 * LOG, upTo(N), (i) => tree.get(i));
});

guard("XorBasis #rank #add #has #max #min #vectors", "at most 64 steps for a value", () => {
  const values = upTo(N).map((i) => (i < 63 ? 3n << BigInt(i) : ALL_BITS));
  const basis = atMost(90 * N, () => new XorBasis(values));
  eachAtMost(64 + 2 * CONSTANT, ["add", "has", "max", "min"], (method) => basis[method](ALL_BITS));
  atMost(4 * 64, () => [basis.rank, basis.vectors()]);
});

guard("bigDijkstra BigShortestPaths#distanceTo", "O(n + m log n)", () => {
  // Each vertex of the path brings a far vertex nearer, which a plain queue would then visit again.
  const graph = new Graph(N);
  for (let i = 1; i < N; i++) {
    graph.addEdge(0, i, MAX - i);
    graph.addEdge(i - 1, i, i % 64 ? 1 : 2 ** 40);
  }
  const { distanceTo } = atMost(15 * N * LOG, () => bigDijkstra(graph, 0));
  atMost(CONSTANT, () => distanceTo(N - 1));
});
