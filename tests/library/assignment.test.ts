import { minCostAssignment } from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, pick } = seeded(63);
const MAX = Number.MAX_SAFE_INTEGER;

function randomCosts(draw, most = 5) {
  const [width, forbidden] = [int(0, most), pick([0, 3, 6])];
  return upTo(int(1, most)).map(() =>
    upTo(width).map(() => (int(0, 9) < forbidden ? Infinity : draw())),
  );
}

/** The least total in BigInts, over every way to make so many more pairs from this row on. */
function cheapest(costs, pairs = Math.min(costs.length, costs[0].length), row = 0, used = 0) {
  if (pairs === 0) return 0n;
  if (row + pairs > costs.length) return undefined;
  let best = cheapest(costs, pairs, row + 1, used);
  for (const [column, cost] of costs[row].entries()) {
    if (cost === Infinity || used & (1 << column)) continue;
    const rest = cheapest(costs, pairs - 1, row + 1, used | (1 << column));
    if (rest !== undefined && !(best <= rest + BigInt(cost))) best = rest + BigInt(cost);
  }
  return best;
}

function checkedCost(costs) {
  const result = minCostAssignment(costs);
  if (!result) return undefined;
  const { cost, rightOf, leftOf } = result;
  const lefts = upTo(costs.length).filter((left) => rightOf[left] !== -1);
  same([lefts.length, rightOf.length], [Math.min(costs.length, costs[0].length), costs.length]);
  same(
    leftOf,
    upTo(costs[0].length).map((right) => rightOf.indexOf(right)),
  );
  same(cost, Number(lefts.reduce((total, left) => total + BigInt(costs[left][rightOf[left]]), 0n)));
  return BigInt(cost);
}

test("the cost is the least, for any shape and with forbidden pairs", () => {
  for (let round = 0; round < 4000; round++) {
    const most = pick([1, 20, 1e9, Math.floor(2 ** 50 / 5)]);
    const costs = randomCosts(() => int(-most, most));
    same(checkedCost(costs), cheapest(costs));
  }
});

test("costs near 2^53 give the exact answer or an error", () => {
  let answers = 0;
  for (let round = 0; round < 30000; round++) {
    const costs = randomCosts(() => pick([-2, -1, 0, 1, 2]) * (2 ** 52 - 2) + int(-3, 3), 4);
    try {
      same(checkedCost(costs), cheapest(costs));
      answers++;
    } catch (error) {
      if (!error.message.includes("is past 2^53")) throw error;
    }
  }
  expect(answers).toBeGreaterThan(15000);
  same(minCostAssignment([[MAX, -MAX]]).cost, -MAX);
});

const [H, NO] = [2 ** 52, Infinity];

// prettier-ignore
test.each([
  ["a distance", [[0, NO, NO], [-1, H - 4, NO], [1 - H, 2 * H - 7, NO]]],
  ["an offset", [[2 - H, -1 - H, 2 - 2 * H], [-2, H + 1, 3], [1, 2 * H - 3, 2 * H - 3]]],
  ["a first price", [[NO, NO], [2 * H - 1, 7 - 2 * H]]],
  ["a price", [[-2, NO, 2 * H - 5, 2 * H - 1], [7 - 2 * H, H - 2, H - 2, NO], [NO, NO, 4 - 2 * H, 2 * H - 5]]],
])("%s past 2^53 is refused", (_, costs) => {
  expect(() => minCostAssignment(costs)).toThrow("is past 2^53");
});

test("a very negative cost spoils no sum", () => {
  const costs = [
    [NO, NO, 0, 3 - 2 * H],
    [H + 1, H - 4, NO, 5 - H],
    [NO, 4 - H, 1, NO],
  ];
  same(checkedCost(costs), cheapest(costs));
});

test("fractional costs work", () => {
  for (let round = 0; round < 500; round++) {
    const costs = randomCosts(() => int(-50, 50));
    const result = minCostAssignment(costs.map((row) => row.map((cost) => cost / 7)));
    same(result && BigInt(Math.round(7 * result.cost)), cheapest(costs));
  }
});

test("a multiplication table is paired in opposite orders", () => {
  const n = 60;
  const { cost, rightOf } = minCostAssignment(
    upTo(n).map((i) => Int32Array.from(upTo(n), (j) => i * j)),
  );
  same([cost, rightOf], [sum(upTo(n).map((i) => i * (n - 1 - i))), upTo(n).reverse()]);
});

test("it takes no rows, can be passed to map, and gives lists that map like arrays", () => {
  same([[]].map(minCostAssignment), [{ cost: 0, rightOf: [], leftOf: [] }]);
  const { rightOf, leftOf } = minCostAssignment([[3]]);
  expect([rightOf.map(String), leftOf.map(String)]).toStrictEqual([["0"], ["0"]]);
});

test.each([
  [[new Set([[1]])], "expected an array"],
  [[[1, 2]], "an array for each row"],
  [[[[1], [1, 2]]], "the rows differ in length"],
  [[[[1, NaN]]], "NaN is not a number"],
  [[[[1, undefined]]], "undefined is not a number"],
  [[[[1, 2n]]], "the BigInt 2n is not a number"],
  [[[[1, -Infinity]]], "is not finite"],
  [[[[1, 1e18]]], "give Infinity for a forbidden pair"],
  [[[[1]], "max"], "negate the costs"],
])("case %# is refused", (args, message) => {
  expect(() => minCostAssignment(...args)).toThrow(message);
});
