import {
  bigDijkstra,
  BigFenwickTree,
  bigPrefixSums,
  bigSumOf,
  bitAnd,
  popcount,
  bitLength,
  bitOr,
  bitXor,
  fromWords,
  Graph,
  hasBit,
  highWord,
  lowWord,
  mulMod,
  powMod,
  trailingZeros,
  XorBasis,
} from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick, range } = seeded(23);
const MAX = Number.MAX_SAFE_INTEGER;

/** Up to so many bits, and often just around a power of two. */
function unsigned(bits) {
  const random = (BigInt(int(0, MAX)) << 53n) + BigInt(int(0, MAX));
  const near = (1n << BigInt(int(0, bits))) + BigInt(int(-2, 2));
  return BigInt.asUintN(
    bits,
    pick([random, random >> BigInt(int(0, 105)), near, random << BigInt(int(0, bits))]),
  );
}
const signed = (bits) => unsigned(bits) * pick([1n, -1n]);
/** The same value, at times as a number. */
const either = (x) => (int(0, 1) && x <= MAX && x >= -MAX ? Number(x) : x);
const total = (values) => values.reduce((a, b) => a + b, 0n);

test("words split an integer and join it again", () => {
  for (let step = 0; step < 3000; step++) {
    const x = signed(pick([53, 64, 84]));
    const [high, low] = [highWord(either(x)), lowWord(either(x))];
    same([high, low, fromWords(high, low)], [Number(x >> 32n), Number(x & 0xffffffffn), x]);
    const [a, b] = [signed(53), signed(53)];
    same(fromWords(Number(a), Number(b)), (a << 32n) + b);
  }
});

test("popcount takes the negative numbers that the 32-bit operators give", () => {
  same([~0, 1 << 31, ~5, -0].map(popcount), [32, 1, 30, 0]);
});

test("bit operations agree with BigInts", () => {
  for (let step = 0; step < 3000; step++) {
    const [a, b, x, index] = [signed(53), signed(53), unsigned(64), int(0, 63)];
    same(
      [bitAnd, bitOr, bitXor].map((operate) => operate(Number(a), Number(b))),
      [a & b, a | b, a ^ b].map(Number),
    );
    const bits = [...x.toString(2).padStart(64, "0")].reverse();
    same(
      [
        hasBit(either(x), index),
        popcount(either(x)),
        bitLength(either(x)),
        trailingZeros(either(x)),
      ],
      [
        bits[index] === "1",
        bits.filter(Number).length,
        bits.lastIndexOf("1") + 1,
        [...bits, "1"].indexOf("1"),
      ],
    );
  }
});

test.each([
  [53, Number],
  [64, BigInt],
])("products and powers of %i bits agree with BigInts", (bits, as) => {
  for (let step = 0; step < 20_000; step++) {
    const [a, b, m, k] = [signed(bits), signed(bits), unsigned(bits) || 1n, BigInt(int(0, 9))];
    const mod = (x) => as(((x % m) + m) % m);
    same([mulMod(as(a), as(b), as(m)), powMod(as(a), either(k), as(m))], [mod(a * b), mod(a ** k)]);
  }
  // Fermat's little theorem, for the largest prime below 2⁵³.
  expect(powMod(as(3), (BigInt(MAX) - 111n) << 20n, as(MAX - 110))).toBe(as(1));
});

test("big sums agree with BigInts", () => {
  for (let step = 0; step < 500; step++) {
    const values = upTo(int(0, 12)).map(() => signed(pick([53, 53, 70])));
    same(bigSumOf(values.map(either)), total(values));
    same(
      bigPrefixSums(values.map(either)),
      upTo(values.length + 1).map((i) => total(values.slice(0, i))),
    );
  }
});

test.each([0, 1, 2, 7, 33])("a BigFenwickTree of %i acts as an array does", (n) => {
  const values = upTo(n).map(() => (n % 2 ? signed(64) : 0n));
  const tree = new BigFenwickTree(n % 2 ? values.map(either) : n);
  same(tree.size, n);
  for (let step = 0; step < 500; step++) {
    const [from, to] = range(n);
    same(tree.sum(from, to), total(values.slice(from, to)));
    if (from === n) continue;
    const amount = signed(pick([32, 53, 76]));
    tree.add(from, either(amount));
    same(tree.get(from), (values[from] += amount));
  }
});

test("an XorBasis agrees with every subset", () => {
  const span = (values) =>
    values.reduce((all, v) => [...new Set([...all, ...all.map((x) => x ^ v)])], [0n]);
  const rising = (values) => values.sort((a, b) => (a < b ? -1 : 1));
  for (let step = 0; step < 300; step++) {
    const parts = upTo(int(1, 6)).map(() => unsigned(pick([5, 64])));
    const draw = () => parts.reduce((x, part) => (int(0, 1) ? x ^ part : x), 0n);
    const values = upTo(int(0, 3)).map(draw);
    const basis = new XorBasis(values.map(either));
    for (let i = 0; i < 4; i++) {
      const [made, value, start] = [rising(span(values)), draw(), unsigned(64)];
      const xors = rising(made.map((x) => x ^ start));
      same(
        [
          2 ** basis.rank,
          basis.max(),
          basis.max(either(start)),
          basis.min(either(start)),
          rising(span(basis.vectors())),
          basis.vectors().length,
        ],
        [made.length, made.at(-1), xors.at(-1), xors[0], made, basis.rank],
      );
      same(
        [basis.has(either(value)), basis.add(either(value))],
        [made.includes(value), !made.includes(value)],
      );
      values.push(value);
    }
  }
});

test("bigDijkstra agrees with relaxing every edge in BigInts", () => {
  for (let step = 0; step < 400; step++) {
    const [n, isOwn] = [int(1, 25), int(0, 1) === 1];
    const base = pick([0n, isOwn ? BigInt(MAX) - 2n ** 33n : 2n ** 70n]);
    const edges = upTo(int(0, 60)).map(() => [
      int(0, n - 1),
      int(0, n - 1),
      base + unsigned(pick([2, 33])),
    ]);
    const graph = new Graph(n);
    for (const [from, to, weight] of edges) graph.addEdge(from, to, isOwn ? Number(weight) : 1);
    const sources = [0, int(0, n - 1)];
    const naive = upTo(n).map((v) => (sources.includes(v) ? 0n : undefined));
    for (let round = 0; round < n; round++)
      for (const [from, to, weight] of edges)
        if (naive[from] !== undefined && !(naive[to] <= naive[from] + weight))
          naive[to] = naive[from] + weight;
    const { distanceTo, order, pathTo } = bigDijkstra(
      graph,
      sources,
      ...(isOwn ? [] : [edges.map((edge) => either(edge[2]))]),
    );
    same(upTo(n).map(distanceTo), naive);
    same(
      Array.from(order, distanceTo),
      naive.filter((d) => d !== undefined).sort((a, b) => Number(a - b)),
    );
    for (const vertex of order) {
      const [before, last] = pathTo(vertex).slice(-2);
      const isTight = ([from, to, weight]) =>
        from === before && to === last && naive[from] + weight === naive[to];
      same(last === undefined ? sources.includes(vertex) : edges.some(isTight), true);
    }
  }
});
