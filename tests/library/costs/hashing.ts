import { upTo } from "../../support/random";
import { CONSTANT, counted, guard } from "./guard";
import { atMost } from "./meter";

/** There are many patterns of keys to try, so each is shorter than usual. */
const N = 2 ** 11;

const { joinHashes, Random, RollingHash } = counted;

/** Keys that defeat a hash which takes only some bits, or merely adds or XORs a key's words. */
const STEPS = [1, 2 ** 16, 107897, 2 ** 32, 2 ** 32 + 1, 2 ** 32 - 1, 2 ** 38];
const SINGLES = STEPS.map((step) => upTo(N).map((i) => [i * step]));
const PAIRS = [
  ...STEPS.flatMap((step) =>
    [1, -1, 0].map((sign) => upTo(N).map((i) => [i * step, sign * i * step])),
  ),
  upTo(N).map((i) => [(i >> 5) << 24, (i & 31) << 26]),
];
const BIG = SINGLES.map((keys) => keys.map(([key]) => [BigInt(key) << 20n]));

function guardTable(name, members, keyLists) {
  guard(`${name}${members}`, "expected O(1) for each key, whatever their pattern", () => {
    for (const keys of keyLists) {
      const table = new counted[name]();
      const each = (method, ...rest) =>
        table[method] &&
        atMost(48 * N, () => keys.forEach((key) => table[method](...key, ...rest)));
      each(table.set ? "set" : "add", 1);
      each("has");
      each("get");
      atMost(CONSTANT, () => table.size);
      atMost(10 * N, () => [table.keys(), table.values?.()]);
      each("delete");
    }
  });
}

guardTable("IntSet", "#has #add #delete #keys Keyed#size", SINGLES);
guardTable("PairSet", "#has #add #delete #keys", PAIRS);
guardTable("IntMap", "#has #get #set #delete #keys Valued#values", SINGLES);
guardTable("PairMap", "#has #get #set #delete #keys", PAIRS.slice(-4));
guardTable("BigIntMap", "#has #get #set #delete #keys", BIG);
guardTable("IntCounter", "#get #add #keys", SINGLES);
guardTable("PairCounter", "#get #add #keys", PAIRS.slice(-4));

guard("IntSet IntCounter", "expected O(n)", () => {
  for (const Table of [counted.IntSet, counted.IntCounter])
    atMost(40 * N, () => new Table(upTo(N)));
});

guard("IntMap BigIntMap PairSet PairMap PairCounter", "expected O(n)", () => {
  const entries = {
    IntMap: (i) => [i, 1],
    BigIntMap: (i) => [BigInt(i), 1],
    PairSet: (i) => [i, 1],
    PairMap: (i) => [i, 1, 1],
    PairCounter: (i) => [i, 1],
  };
  for (const [name, toEntry] of Object.entries(entries))
    atMost(40 * N, () => new counted[name](upTo(N).map(toEntry)));
});

guard(
  "RollingHash #size #append #hash joinHashes",
  "O(1) for each item, and amortised for a range",
  () => {
    const hashes = atMost(10 * N, () => new RollingHash("a".repeat(N)));
    atMost(25 * N, () => upTo(N).forEach(() => hashes.append("b")));
    atMost(35 * N, () => upTo(N).map((from) => hashes.hash(from, hashes.size)));
    atMost(8 * 53, () => joinHashes(1, 1, 2 ** 53 - 1));
    atMost(0, () => hashes.hash(1, N), "objects");
  },
);

guard("Random #int #float #shuffle", "expected O(1) for a number", () => {
  const random = atMost(50, () => new Random(1));
  // Just over half of the draws are of use for these counts.
  for (const count of [1, 2 ** 31 + 1, 2 ** 52 + 1])
    atMost(16 * N, () => upTo(N).map(() => random.int(0, count)));
  atMost(CONSTANT, () => random.float());
  atMost(CONSTANT * N, () => random.shuffle(upTo(N)));
});

guard(
  "TupleMap #size #has #get #set #keys #values",
  "expected O(k) for each key, whatever their pattern",
  () => {
    for (const pairs of PAIRS)
      for (const toKey of [([a, b]) => [a, b, 0], ([a, b]) => [a, a, b], ([a, b]) => [0, b, a]]) {
        const keys = pairs.map(toKey);
        const map = atMost(95 * N, () => new counted.TupleMap(keys.map((key) => [key, 1])));
        for (const method of ["has", "get", "set"])
          atMost(48 * N, () => keys.map((key) => map[method](key, 2)));
        atMost(6 * N, () => [map.keys(), map.values(), map.size]);
      }
  },
);
