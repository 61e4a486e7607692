import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { argsort, compress, flatTable, longestIncreasing, maxOf, minOf, prefixSums } = counted;
const { matrixPower, matrixProduct, slidingMax, slidingMin, sortNumbers, sumOf, ascending } =
  counted;

const { ints } = seeded(31);
const MAX = Number.MAX_SAFE_INTEGER;
const SHAPES = [upTo(N), upTo(N).reverse(), Array(N).fill(7), ints(N, 0, 1), ints(N, -1e9, 1e9)];

guard("sortNumbers", "O(n log n)", () => {
  eachAtMost(1.5 * N * LOG, SHAPES, (values) => sortNumbers([...values]));
});

guard("argsort compress", "O(n), also where ties come in runs of any length", () => {
  eachAtMost(28 * N, SHAPES, argsort);
  eachAtMost(32 * N, SHAPES, compress);
  atMost(40 * N, () => argsort(ints(N, -MAX, MAX)));
  for (const run of [2, 40, 41, 300])
    atMost(80 * N, () =>
      argsort(
        upTo(N).map((i) => Math.floor(i / run)),
        upTo(N).map((i) => 1e9 - 6e4 * i - i * i),
      ),
    );
});

test("argsort of a few items makes only one typed array", () => {
  atMost(4 * 5, () => argsort(ints(5, 0, 9), ints(5, 0, 9)), "bytes");
});

test("two arrays are compared in O(their length)", () => {
  atMost(N + CONSTANT, () => ascending(SHAPES[0], SHAPES[0]));
});

guard("minOf maxOf sumOf prefixSums", "O(n)", () => {
  for (const total of [minOf, maxOf, sumOf, prefixSums]) eachAtMost(6 * N, SHAPES, total);
});

guard("flatTable", "one array, and O(its dimensions) for a cell", () => {
  const [, at] = atMost(N + 50, () => flatTable(Int32Array, N / 4, 2, 2));
  atMost(CONSTANT, () => at(N / 8, 1, 1));
  atMost(0, () => at(N / 8, 1, 1), "objects");
});

guard("longestIncreasing", "O(n log n)", () => {
  eachAtMost(1.5 * N * LOG, SHAPES, longestIncreasing);
});

guard("slidingMin slidingMax", "O(n)", () => {
  for (const slide of [slidingMin, slidingMax])
    eachAtMost(6 * N, SHAPES, (values) => slide(values, N / 2));
});

guard("matrixProduct matrixPower", "O(n³), for each bit of an exponent", () => {
  const matrix = upTo(32).map(() => ints(32, 0, 1e9));
  atMost(32 ** 3, () => matrixProduct(matrix, matrix, 1e9 + 7));
  atMost(20 * 32 ** 3, () => matrixPower(matrix, 2 ** 20 - 1, 1e9 + 7));
});

test("a small matrix's power makes no array for each product", () => {
  atMost(
    40,
    () =>
      matrixPower(
        [
          [1, 1],
          [1, 0],
        ],
        10n ** 18n,
        1e9 + 7,
      ),
    "objects",
  );
});

guard("nearestLeft nearestRight cartesianTree", "O(n)", () => {
  for (const relation of ["<", "<=", ">", ">="])
    for (const find of [counted.nearestLeft, counted.nearestRight])
      eachAtMost(7 * N, SHAPES, (values) => find(values, relation));
  eachAtMost(14 * N, SHAPES, (values) => counted.cartesianTree(values));
});

guard("PrefixSums2d #sum", "O(area), and then O(1)", () => {
  const sums = atMost(4 * N, () => new counted.PrefixSums2d(upTo(128).map(() => upTo(128))));
  atMost(CONSTANT, () => sums.sum(1, 127, 1, 127));
});

/** How many times `run` calls the function that it is given. */
function callsOf(f, run) {
  let calls = 0;
  run((...args) => (calls++, f(...args)));
  return calls;
}

guard("ternarySearch realTernarySearch", "two calls for each bit, and 91 calls", () => {
  expect(
    callsOf(Math.abs, (f) => counted.ternarySearch(-(2 ** 39), 2 ** 39, f)),
  ).toBeLessThanOrEqual(2 * 40 + 1);
  expect(callsOf(Math.abs, (f) => counted.realTernarySearch(-1e9, 1e9, f))).toBe(91);
});

guard("monotoneMinima minPartitionCost", "O(n log n) calls, and that for each part", () => {
  for (const cost of [(row, column) => (row - column) ** 2, (_, column) => -column, () => 0]) {
    expect(callsOf(cost, (f) => counted.monotoneMinima(N, N, f))).toBeLessThan(N * (LOG + 2));
    expect(callsOf(cost, (f) => counted.minPartitionCost(N, 5, f))).toBeLessThan(5 * N * (LOG + 2));
  }
});

guard("memoize", "expected amortised O(1) for each argument", () => {
  const f = counted.memoize((a, b, c) => a + b + c);
  atMost(130 * N, () => upTo(N).map((i) => f(i & 31, (i >> 5) & 31, i >> 10)));
});
