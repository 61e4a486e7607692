import {
  cartesianTree,
  minPartitionCost,
  monotoneMinima,
  nearestLeft,
  nearestRight,
  prefixSums,
  realTernarySearch,
  ternarySearch,
} from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, ints, pick } = seeded(51);
const MAX = Number.MAX_SAFE_INTEGER;

test.each([
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
])("the nearest item that is %s agrees with a scan", (relation, holds) => {
  for (let round = 0; round < 300; round++) {
    const values = ints(int(0, 12), -3, 3).map(pick([Number, (x) => 2n ** 62n + BigInt(x)]));
    const n = values.length;
    same(
      nearestLeft(values, relation),
      values.map((x, i) => values.findLastIndex((y, j) => j < i && holds(y, x))),
    );
    same(
      nearestRight(values, relation),
      values.map((x, i) => upTo(n).find((j) => j > i && holds(values[j], x)) ?? n),
    );
  }
});

test.each(["min", "max"])("a Cartesian tree splits at the first %s", (kind) => {
  for (let round = 0; round < 300; round++) {
    const values = ints(int(1, 14), 0, pick([2, 99]));
    const [parent, left, right] = upTo(3).map(() => values.map(() => -1));
    function build(from, to, above) {
      if (from === to) return -1;
      const top = values.indexOf(Math[kind](...values.slice(from, to)), from);
      [parent[top], left[top], right[top]] = [
        above,
        build(from, top, top),
        build(top + 1, to, top),
      ];
      return top;
    }
    const root = build(0, values.length, -1);
    same(kind === "min" ? cartesianTree(values) : cartesianTree(values, kind), {
      root,
      parent,
      left,
      right,
    });
  }
});

test("ternarySearch finds the first best integer, and calls f only within the range", () => {
  for (let round = 0; round < 500; round++) {
    const [from, falls] = [int(-9, 9), int(0, 8)];
    // It falls strictly, and then rises with flat stretches.
    const values = prefixSums([...ints(falls, -3, -1), ...ints(int(0, 8), 0, 1)]);
    const to = from + values.length;
    same(
      ternarySearch(from, to, (x) => values[x - from]),
      from + falls,
    );
    same(
      ternarySearch(
        BigInt(from),
        BigInt(to),
        (x) => 2n ** 60n - BigInt(values[Number(x) - from]),
        "max",
      ),
      BigInt(from + falls),
    );
  }
  same(
    ternarySearch(-MAX, MAX, (x) => (BigInt(x) - 12345n) ** 2n),
    12345,
  );
});

test("realTernarySearch finds a best point inside, at an end, or on a flat bottom", () => {
  for (let round = 0; round < 300; round++) {
    const [low, high, target] = [int(-1e9, 0), int(0, 1e9), int(-1e9, 1e9) / pick([1, 7, 1e9])];
    const best = Math.max(low, Math.min(high, target));
    const isNear = (x) =>
      low <= x && x <= high && Math.abs(x - best) <= 1e-9 + 1e-15 * Math.abs(target);
    expect(isNear(realTernarySearch(low, high, (x) => Math.abs(x - target)))).toBe(true);
    expect(isNear(realTernarySearch(low, high, (x) => -Math.abs(x - target), "max"))).toBe(true);
    const flat = (x) => Math.max(1000, Math.abs(x - best));
    same(flat(realTernarySearch(low, high, flat)), 1000);
  }
  same(realTernarySearch(2, 2, Math.abs), 2);
});

test("monotoneMinima agrees with a scan, whichever rows are ruled out", () => {
  for (let round = 0; round < 1000; round++) {
    const [rows, columns, as] = [int(0, 12), int(0, 12), pick([Number, BigInt])];
    const [weights, shift, reach] = [ints(columns, 0, 9), int(-6, 6), pick([1, 3, 99])];
    const isOut = upTo(rows).map(() => int(0, 4) === 0);
    function cost(row, column) {
      const gap = Math.abs(row + shift - column);
      return isOut[row] || gap > reach ? Infinity : as(weights[column] + gap * gap);
    }
    const naive = upTo(rows).map((row) => upTo(columns).map((column) => Number(cost(row, column))));
    same(
      monotoneMinima(rows, columns, cost),
      naive.map((row) => row.findIndex((value) => value < Infinity && value === Math.min(...row))),
    );
  }
});

test("minPartitionCost agrees with trying every cut", () => {
  for (let round = 0; round < 500; round++) {
    const [n, parts] = [int(0, 10), int(0, 6)];
    const [sums, fees] = [prefixSums(ints(n, 0, 9)), ints(n, -30, 30)];
    const cost = (from, to) => (from < to ? (sums[to] - sums[from]) ** 2 + fees[from] : NaN);
    const best = (from, left) =>
      left === 0
        ? from === n
          ? 0
          : Infinity
        : Math.min(
            ...upTo(n - from).map((i) => cost(from, from + i + 1) + best(from + i + 1, left - 1)),
          );
    same(minPartitionCost(n, parts, cost), best(0, parts));
  }
});

test.each([
  [() => nearestLeft([1], "min"), 'expected "<", "<=", ">" or ">=", not "min"'],
  [() => nearestLeft([NaN], "<"), "NaN is not a number"],
  [() => nearestRight(new Set([1]), "<"), "expected an array"],
  [() => nearestLeft([1], "<", 0), "at most 2"],
  [() => nearestRight([1], "<", 0), "at most 2"],
  [() => cartesianTree([]), "the array is empty"],
  [() => cartesianTree([1], "<"), 'expected "min" or "max"'],
  [() => cartesianTree([1], "min", 0), "at most 2"],
  [() => ternarySearch(3, 3, Math.abs), "the range [3, 3) is empty"],
  [() => ternarySearch(0, 1.5, Math.abs), "use realTernarySearch"],
  [() => ternarySearch(0, 2, (x) => [1][x]), "undefined is not a number"],
  [() => ternarySearch(0, 2, (x) => [NaN, 1][x]), "NaN is not a number"],
  [() => ternarySearch(0, 2, Math.abs, true), 'expected "min" or "max"'],
  [() => ternarySearch(0, 2, Math.abs, "min", 1), "at most 4"],
  [() => realTernarySearch(0, 1, Math.abs, 1e-9), 'expected "min" or "max"'],
  [() => realTernarySearch(0, 1, Math.abs, "min", 1e-9), "at most 4"],
  [() => realTernarySearch(1, 0, Math.abs), "the lower first"],
  [() => realTernarySearch(0, Infinity, Math.abs), "two finite ends"],
  [() => monotoneMinima(1, 1, () => NaN), "NaN is not a number"],
  [() => monotoneMinima(0.5, 1, Math.max), "a size"],
  [() => monotoneMinima(1, -1, Math.max), "a size"],
  [() => monotoneMinima(1, 1, Math.max, "max"), "at most 3"],
  [() => minPartitionCost(2, 2, () => MAX), "past 2^53"],
  [() => minPartitionCost(2, 2, (from) => (from === 0 ? -MAX : MAX + 3)), "past 2^53"],
  [() => minPartitionCost(2, 1, () => Infinity), "use monotoneMinima"],
  [() => monotoneMinima(1, 1, () => 1e17), "past 2^53"],
  [() => ternarySearch(0, 99, (x) => (x < 60 ? Infinity : x)), "search only where it is finite"],
  [
    () => realTernarySearch(0, 99, (x) => (x < 70 ? -Infinity : x), "max"),
    "search only where it is finite",
  ],
  [() => minPartitionCost(2, -1, Math.max), "a count of parts"],
  [() => minPartitionCost(-1, 1, Math.max), "a size"],
  [() => minPartitionCost(1, 1, Math.max, "max"), "at most 3"],
])("%s is an error", (call, message) => expect(call).toThrow(message));

test("a ternary search finds an optimum that is infinitely good", () => {
  expect(ternarySearch(0, 10, (x) => Math.log(Math.abs(x - 3)))).toBe(3);
  expect(ternarySearch(0, 10, (x) => 1 / Math.abs(x - 3), "max")).toBe(3);
  expect(realTernarySearch(0, 10, (x) => Math.log(Math.abs(x - 3)))).toBe(3);
});
