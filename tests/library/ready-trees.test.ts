import { MinMaxTree, ModularSumTree, SumTree } from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, ints, pick, range } = seeded(24);
const SIZES = [0, 1, 2, 3, 8, 13, 32, 45];
const total = (values) => values.reduce((a, b) => a + b, 0n);

/** Makes one change to the tree and to the array. The first few are to single values. */
function change(tree, values, step, { amount, factor, assigned = amount, image }) {
  const [from, to] = range(values.length);
  const [a, b, c] = [factor(), amount(), assigned()];
  const changes = [
    [0, c, from + 1, () => from < values.length && tree.set(from, c)],
    [1, b, to, () => tree.add(from, to, b)],
    [0, c, to, () => tree.assign(from, to, c)],
    [a, b, to, () => tree.affine(from, to, a, b)],
  ];
  const [times, plus, end, call] = step < 20 ? changes[0] : pick(changes);
  for (let i = from; i < end && i < values.length; i++) values[i] = image(times, values[i], plus);
  call();
}

const bigImage = (a, x, b) => BigInt(a) * x + BigInt(b);

describe.each(SIZES)("a tree of %i", (n) => {
  const start = (Tree, values, ...rest) => new Tree(n % 2 ? values : (values.fill(0), n), ...rest);

  test.each([9, 2 ** 48])("sums exactly, with amounts up to %i", (most) => {
    const numbers = ints(n, -most, most);
    const tree = start(SumTree, numbers);
    const values = numbers.map(BigInt);
    // Amounts of one sign take the sums past 2⁵³.
    const draws = {
      amount: () => int(most / 2 - (most % 2) / 2, most),
      factor: () => pick([-1, 1, 1, 2]),
      image: bigImage,
    };
    for (let step = 0; step < 1500; step++) {
      if (values.some((x) => x > 2 ** 50 || x < -(2 ** 50))) {
        values.fill(BigInt(most));
        tree.assign(0, n, most);
      }
      change(tree, values, step, draws);
      const [from, to] = range(n);
      const expected = total(values.slice(from, to));
      same([tree.bigSum(from, to), tree.bigSum(), tree.size], [expected, total(values), n]);
      if (Number.isSafeInteger(Number(expected))) same(tree.sum(from, to), Number(expected));
      else expect(() => tree.sum(from, to)).toThrow("use bigSum");
      if (from < n) same(tree.get(from), Number(values[from]));
    }
  });

  test.each([1, 2, 998244353, 2 ** 31 - 1])("sums modulo %i", (m) => {
    const draw = () => pick([m - 1, int(0, m - 1), int(-1e15, 1e15)]);
    const numbers = upTo(n).map(draw);
    const tree = start(ModularSumTree, numbers, m);
    const values = numbers.map(BigInt);
    const mod = (x) => ((x % BigInt(m)) + BigInt(m)) % BigInt(m);
    for (let step = 0; step < 500; step++) {
      change(tree, values, step, {
        amount: draw,
        factor: draw,
        image: (...parts) => mod(bigImage(...parts)),
      });
      const [from, to] = range(n);
      same(
        [tree.sum(from, to), tree.sum()],
        [values.slice(from, to), values].map((part) => Number(mod(total(part)))),
      );
      if (from < n) same(tree.get(from), Number(mod(values[from])));
    }
  });

  test("finds minima and maxima, and the first value past a limit", () => {
    const values = ints(n, -9, 9);
    const tree = start(MinMaxTree, values);
    const draws = {
      amount: () => int(-18, 18) / 2,
      assigned: () => pick([int(-9, 9), int(-9, 9), int(-9, 9), Infinity, -Infinity]),
      factor: () => int(-2, 2),
      image: (a, x, b) => (a === 0 ? b : a * x + b),
    };
    for (let step = 0; step < 2000; step++) {
      change(tree, values, step, draws);
      const [[from, to], limit] = [range(n), draws.assigned()];
      const first = (holds) => upTo(n + 1).find((i) => i === n || (i >= from && holds(values[i])));
      const part = values.slice(from, to);
      same(
        [tree.firstAtMost(limit, from), tree.firstAtLeast(limit, from)],
        [first((x) => x <= limit), first((x) => x >= limit)],
      );
      same(
        [tree.min(from, to), tree.max(from, to), tree.min(), tree.max()],
        [Math.min(...part), Math.max(...part), Math.min(...values), Math.max(...values)],
      );
      if (from < n) same(tree.get(from), values[from]);
    }
  });
});

test("a SumTree stays exact through many changes to a sum near 2^70", () => {
  const n = 2 ** 17 - 1;
  const tree = new SumTree(n);
  let value = 2n ** 52n + 1n;
  tree.assign(0, n, Number(value));
  for (const amount of ints(20_000, 0, 1e9)) {
    tree.add(0, n, amount);
    value += BigInt(amount);
  }
  same([tree.bigSum(), tree.bigSum(1, 100_000)], [value * BigInt(n), value * 99_999n]);
});

test("a SumTree takes fractions, and then has no bigSum", () => {
  const tree = new SumTree([1, 2, 4]);
  tree.affine(0, 2, 0.5, 0.25);
  expect(tree.sum()).toBe(sum([0.75, 1.25, 4]));
  expect(() => tree.bigSum()).toThrow("bigSum needs integers");
});

test("a SumTree whose factors pile up names a remedy that it takes", () => {
  const tree = new SumTree(4);
  tree.affine(0, 4, 2 ** 30, 0);
  expect(() => tree.affine(0, 4, 2 ** 30, 0)).toThrow(/exact: use a LazySegmentTree of BigInts$/);
});
