import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { BinaryTrie, FoldQueue, LiChaoTree, MinMaxTree, mo, ModularSumTree, moTotals } = counted;
const { RollbackDsu, Rope, SumTree, WaveletMatrix, WeightedDsu } = counted;

const { int, ints, range } = seeded(33);
const RANGES = [[0, N], [1, N - 1], ...upTo(300).map(() => range(N - 1))];
const SUM = { identity: 0, combine: (a, b) => a + b };

/** Bounds each call of these methods, which take a range and then these arguments. */
function eachRangeAtMost(limit, structure, methods, ...rest) {
  for (const ends of RANGES)
    eachAtMost(limit, methods.split(" "), (method) => structure[method](...ends, ...rest));
}

function guardReadyTree(names, make, queries) {
  guard(names, "O(n), and then O(log n)", () => {
    const tree = atMost(25 * N, () => make(upTo(N)));
    atMost(2 * N, () => tree.add(0, N, 1));
    for (const [from] of RANGES) {
      eachAtMost(30 * LOG, [() => tree.get(from), () => tree.set(from, 5)], (call) => call());
      tree.add(0, N, 1);
    }
    eachRangeAtMost(80 * LOG, tree, `add assign affine ${queries}`, -1, 3);
  });
}

guardReadyTree(
  "SumTree #get #sum #bigSum AffineTree#set #add #assign #affine",
  (values) => new SumTree(values),
  "sum bigSum",
);
guardReadyTree("ModularSumTree #get #sum", (values) => new ModularSumTree(values, 1e9 + 7), "sum");
guardReadyTree("MinMaxTree #get #min #max", (values) => new MinMaxTree(values), "min max");

guard("MinMaxTree#firstAtMost #firstAtLeast", "O(log n)", () => {
  const tree = new MinMaxTree(upTo(N));
  for (const [from, to] of RANGES)
    for (const limit of [from - 1, to])
      eachAtMost(5 * LOG, ["firstAtMost", "firstAtLeast"], (method) => tree[method](limit, from));
});

/** Joins that make a path unless the smaller group goes under, and then ones that make the deepest tree. */
const JOINS = [
  upTo(N - 1).map((i) => [i, i + 1]),
  upTo(N - 1).map((i) => [i + 1, i]),
  upTo(LOG).flatMap((level) =>
    upTo(N >> (level + 1)).map((i) => [(2 * i) << level, (2 * i + 1) << level]),
  ),
];

guard("WeightedDsu #count #find #sizeOf #difference #relate", "amortised O(α(n))", () => {
  for (const joins of JOINS) {
    const dsu = atMost(4 * N, () => new WeightedDsu(N));
    atMost(22 * N, () => joins.forEach(([a, b]) => dsu.relate(a, b, 1)));
    eachAtMost(11 * N, ["find", "sizeOf"], (method) => upTo(N).map((item) => dsu[method](item)));
    atMost(20 * N, () => upTo(N).map((item) => dsu.difference(0, item) + dsu.count));
  }
});

guard("RollbackDsu #count #find #union #same #sizeOf #snapshot #rollback", "O(log n)", () => {
  for (const joins of JOINS) {
    const dsu = atMost(3 * N, () => new RollbackDsu(N));
    eachAtMost(3 * LOG, joins, ([a, b]) => dsu.union(a, b));
    for (const method of ["find", "same", "sizeOf"])
      eachAtMost(3 * LOG, upTo(N), (item) => dsu[method](item, 0));
    atMost(CONSTANT, () => dsu.rollback(dsu.snapshot() - dsu.count));
    atMost(N + CONSTANT, () => dsu.rollback(0));
  }
});

guard("mo moTotals", "O(n√q + q) calls", () => {
  for (const count of [16, N / 4]) {
    const ranges = upTo(count).map(() => range(N));
    const [froms, tos] = [0, 1].map((end) => ranges.map((ends) => ends[end]));
    for (const run of [mo, moTotals]) {
      let calls = 0;
      const move = () => (calls++, 0);
      run(froms, tos, { add: move, remove: move, answer: move });
      expect(calls).toBeLessThan(N * Math.sqrt(count) + N);
    }
  }
});

guard("WaveletMatrix #kth #frequency #count #sum", "O(n log n), and then O(log n)", () => {
  const matrix = atMost(5 * N * LOG, () => new WaveletMatrix(ints(N, 0, 1e9)));
  atMost(3 * N * LOG, () => matrix.sum(0, N, 0, 1));
  eachRangeAtMost(14 * LOG, matrix, "frequency count sum", matrix.kth(0, N, (N / 3) >> 0), 9e8);
  atMost(7 * LOG, () => matrix.kth(1, N, N / 2));
});

guard(
  "Rope #size #get #set #insert #delete #reverse #split #append #query #toArray",
  "amortised O(log n)",
  () => {
    const built = atMost(45 * N, () => new Rope(upTo(N), SUM));
    // Adding always at one end would make a path of a tree that is not balanced.
    const grown = new Rope([], SUM);
    atMost(5 * N * LOG, () => upTo(N).forEach((i) => grown.insert(grown.size, i)));
    for (const rope of [built, grown]) {
      const calls = [
        (from) => rope.get(from),
        (from) => rope.set(from, 1),
        (from) => rope.insert(from, rope.delete(from)),
        (from, to) => rope.reverse(from, to),
        (from) => rope.append(rope.split(from)),
        (from, to) => rope.query(from, to),
      ];
      eachAtMost(40 * LOG * RANGES.length, calls, (call) =>
        RANGES.forEach((ends) => call(...ends)),
      );
      atMost(6 * N, () => rope.toArray());
    }
  },
);

guard("FoldQueue #size #push #pop #query", "amortised O(1)", () => {
  const queue = atMost(CONSTANT, () => new FoldQueue(SUM));
  atMost(2 * N, () => upTo(N).forEach((i) => queue.push(i)));
  atMost(CONSTANT * N, () => upTo(N).forEach(() => queue.push(queue.pop() + queue.size)));
  atMost(CONSTANT, () => queue.query());
});

guard(
  "LiChaoTree #addLine #query #bigQuery",
  "O(log w), and O(log² w) for a part of a line",
  () => {
    const tree = atMost(100, () => new LiChaoTree(0, N));
    // Each tangent of a parabola is the best somewhere.
    atMost(35 * N * LOG, () => upTo(N).forEach((i) => tree.addLine(-2 * i, i * i)));
    eachAtMost(5 * LOG * LOG, RANGES, (ends) =>
      tree.addLine(-2 * ends[0], ends[0] ** 2 - 1, ...ends),
    );
    for (const method of ["query", "bigQuery"])
      eachAtMost(13 * LOG, RANGES, ([x]) => tree[method](x));
  },
);

guard("BinaryTrie #size #count #add #delete #minXor #maxXor #kthXor #countXorBelow", "O(b)", () => {
  const trie = new BinaryTrie();
  const values = [...upTo(30).map((bit) => 2 ** bit), ...ints(N, 0, 2 ** 30 - 1)];
  atMost(5 * 30 * N, () => values.forEach((value) => trie.add(value)));
  atMost(5 * 30 * N, () => new BinaryTrie(values));
  for (const x of [0, 1, ...values.slice(-99)]) {
    const calls = ["count", "minXor", "maxXor", "kthXor", "countXorBelow", "delete"];
    eachAtMost(6 * 30, calls, (method) => trie[method](x, int(0, trie.size - 1)));
  }
});

test("a Rope uses a deleted item's memory again", () => {
  const rope = new Rope([1], { ...SUM, combine: Math.max });
  atMost(0, () => upTo(N).forEach(() => rope.insert(0, rope.delete(0))), "bytes");
});

guard(
  "IntervalSet #intervalCount #totalLength #add #delete #has #covers #intervalAt #firstMissing #ceiling #floor #range #[Symbol.iterator]",
  "amortised O(log n)",
  () => {
    const set = atMost(
      10 * N * LOG,
      () => new counted.IntervalSet(upTo(N).map((i) => [3 * i, 3 * i + 2])),
    );
    atMost(CONSTANT, () => [set.intervalCount, set.totalLength]);
    atMost(8 * N, () => [...set]);
    for (const x of ints(100, 0, 3 * N)) {
      eachAtMost(12 * LOG, ["has", "intervalAt", "firstMissing", "ceiling", "floor"], (method) =>
        set[method](x),
      );
      atMost(10 * LOG, () => set.covers(x, 3 * N));
      atMost(55 * LOG, () => set.range(x, x + 4));
    }
    // The first call takes in every interval, and the later ones find few left.
    atMost(20 * N * LOG, () =>
      upTo(N).map((i) => (i % 2 ? set.delete(i, i + 1) : set.add(0, 3 * N))),
    );
  },
);

guard("LineHull #addLine #query #bigQuery", "amortised O(1), and O(log n) for any x", () => {
  for (const sign of [1, -1]) {
    const hull = atMost(3 * CONSTANT, () => new counted.LineHull());
    // Each tangent of a parabola stays on the hull.
    atMost(55 * N, () => upTo(N).map((i) => hull.addLine(2 * sign * i, i * i)));
    for (const xs of [upTo(N), upTo(N).reverse()])
      atMost(68 * N, () => xs.map((x) => hull.query(-sign * x)));
    eachAtMost(26 * LOG, ints(300, -N, N), (x) => hull.bigQuery(x));
    atMost(110 * N, () => upTo(N).map((i) => hull.addLine(2 * sign * (N + i), -1e9)));
  }
});

guard("FenwickTree2d #add #get #sum", "O(area), and then O(log rows × log columns)", () => {
  const tree = atMost(1.1 * 2 ** 20, () => new counted.FenwickTree2d(1024, 1024));
  atMost(3 * 100, () => tree.add(0, 0, 1));
  atMost(3 * 100, () => tree.get(1023, 1023));
  atMost(9 * 100, () => tree.sum(511, 1023, 511, 1023));
});

guard("SparseFenwickTree2d #add #sum", "O(n log n), and then O(log² n)", () => {
  for (const ys of [upTo(N), ints(N, 0, N)]) {
    const tree = atMost(6 * N * LOG, () => new counted.SparseFenwickTree2d(upTo(N), ys));
    eachAtMost(2.5 * LOG ** 2, [0, ...ints(100, 0, N - 1)], (x) => tree.add(x, ys[x], 1));
    eachAtMost(4.5 * LOG ** 2, RANGES, ([from, to]) => tree.sum(from, to, from, to));
  }
});

guard(
  "PersistentSegmentTree #clone #get #set #query #maxRight #minLeft",
  "O(log n), and O(1) for a copy",
  () => {
    atMost(CONSTANT, () => new counted.PersistentSegmentTree(2 ** 52, SUM));
    const tree = atMost(6 * N, () => new counted.PersistentSegmentTree(Array(N).fill(1), SUM));
    for (const [from, to] of RANGES) {
      const copy = atMost(CONSTANT, () => tree.clone());
      atMost(LOG + 4, () => copy.set(from, 1), "objects");
      // The path is now the copy's own, so only the leaf is new.
      atMost(1, () => copy.set(from, 1), "objects");
      eachAtMost(
        5 * LOG,
        [() => copy.get(from), () => tree.set(from, 1), () => copy.query(from, to)],
        (call) => call(),
      );
      atMost(6 * LOG, () => copy.maxRight(from, (sum) => sum <= to - from));
      atMost(6 * LOG, () => copy.minLeft(to, (sum) => sum <= to - from));
    }
  },
);

test("a sparse tree has two nodes for each index that was set, however large it is", () => {
  const tree = new counted.PersistentSegmentTree(2 ** 52, SUM);
  atMost(2 * 1000, () => ints(1000, 0, 2 ** 52 - 1).map((index) => tree.set(index, 1)), "objects");
});
