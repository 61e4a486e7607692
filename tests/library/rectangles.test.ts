import { FenwickTree2d, PrefixSums2d, SparseFenwickTree2d } from "../../scripts/library";
import { same, seeded, sum, upTo } from "../support/random";

const { int, ints, pick, range } = seeded(53);
const MAX = Number.MAX_SAFE_INTEGER;

test("the sums of a grid's rectangles agree with adding their cells", () => {
  for (let round = 0; round < 100; round++) {
    const rows = int(0, 9);
    const columns = rows && int(0, 9);
    const grid = upTo(rows).map(() => ints(columns, -(2 ** 45), 2 ** 45));
    const [fixed, tree] = [new PrefixSums2d(grid), new FenwickTree2d(rows, columns)];
    for (const [row, values] of grid.entries())
      for (const [column, value] of values.entries()) {
        tree.add(row, column, value - 5);
        tree.add(row, column, 5);
        same(tree.get(row, column), value);
      }
    for (let step = 0; step < 30; step++) {
      const [down, across] = [range(rows), range(columns)];
      const naive = sum(grid.slice(...down).flatMap((row) => row.slice(...across)));
      same([fixed.sum(...down, ...across), tree.sum(...down, ...across)], [naive, naive]);
    }
  }
});

test("PrefixSums2d is exact where large sums of both signs meet", () => {
  const sums = new PrefixSums2d([
    [MAX, -MAX + 1],
    [0, -1],
  ]);
  same([sums.sum(1, 2, 1, 2), sums.sum(0, 2, 1, 2), sums.sum(0, 2, 0, 2)], [-1, -MAX, 0]);
});

test("a SparseFenwickTree2d agrees with a list of points", () => {
  for (let round = 0; round < 100; round++) {
    const scale = pick([1, 0.25, 1e15]);
    const draw = () => int(-4, 4) * scale;
    const points = upTo(int(0, 60)).map(() => [draw(), draw(), 0]);
    const tree = new SparseFenwickTree2d(
      points.map(([x]) => x),
      points.map(([, y]) => y),
    );
    for (let step = 0; step < 60; step++) {
      const ends = () =>
        [pick([draw(), -Infinity]), pick([draw(), Infinity])].sort((a, b) => a - b);
      const [[left, right], [low, high]] = [ends(), ends()];
      const inside = points.filter(([x, y]) => left <= x && x < right && low <= y && y < high);
      same(tree.sum(left, right, low, high), sum(inside.map(([, , weight]) => weight)));
      if (points.length === 0) continue;
      const [point, amount] = [pick(points), int(-(2 ** 45), 2 ** 45)];
      tree.add(point[0], point[1], amount);
      point[2] += amount;
    }
  }
});

function grid(rows, columns, ...cells) {
  const tree = new FenwickTree2d(rows, columns);
  for (const cell of cells) tree.add(...cell);
  return tree;
}

function points(...weights) {
  const tree = new SparseFenwickTree2d(upTo(weights.length), upTo(weights.length));
  for (const [i, weight] of weights.entries()) tree.add(i, i, weight);
  return tree;
}

test.each([
  [() => new PrefixSums2d([[MAX], [1]]), "past 2^53"],
  [() => new PrefixSums2d([[-MAX, 5, -1]]), "past 2^53"],
  [() => new PrefixSums2d(["12"]), '"1" is not a number'],
  [() => new PrefixSums2d([[1], []]), "the rows differ"],
  [() => new PrefixSums2d([[1]], 7), "at most 1"],
  ...[new PrefixSums2d([[1, 2]]), grid(1, 2)].flatMap((sums) => [
    [() => sums.sum(0, 2, 0, 1), "[0, 2) is not within [0, 1)"],
    [() => sums.sum(0, 1, 0, 3), "[0, 3) is not within [0, 2)"],
    [() => sums.sum(1, 2), "is not within"],
  ]),
  [() => grid(1, 2, [1, 0, 1]), "index 1 is outside [0, 1)"],
  [() => grid(1, 2, [0, 2, 1]), "index 2 is outside [0, 2)"],
  [() => grid(1, 2).get(1, 0), "index 1 is outside [0, 1)"],
  [() => grid(1, 2).get(0, 2), "index 2 is outside [0, 2)"],
  [() => grid(1, 1, [0, 0, -MAX], [0, 0, MAX + 3]), "past 2^53"],
  [() => grid(2, 2, [0, 0, MAX], [1, 1, 1]), "past 2^53"],
  [() => grid(3, 1, [0, 0, MAX], [2, 0, 2]).sum(0, 3, 0, 1), "past 2^53"],
  [() => grid(2, 1, [0, 0, -MAX], [1, 0, MAX], [1, 0, 2]).get(1, 0), "past 2^53"],
  [() => grid(1, 3, [0, 0, MAX], [0, 2, 2]).sum(0, 1, 0, 3), "past 2^53"],
  [() => grid(1e5, 1e5), "use a SparseFenwickTree2d"],
  [() => grid(-1, 0), "a count of rows"],
  [() => grid(0, 0.5), "a count of columns"],
  [() => new FenwickTree2d(1, 1, 7), "at most 2"],
  [() => points(1, 1).add(0, 1, 1), "the point (0, 1) was not given"],
  [() => points(1, 1).add(0.5, 1, 1), "the point (0.5, 1) was not given"],
  [() => points().add(undefined, undefined, 1), "undefined is not a number"],
  [() => points(-MAX).add(0, 0, MAX + 3), "past 2^53"],
  [() => points(MAX, 0, 2).sum(0, 9, 0, 9), "past 2^53"],
  [() => points(1).sum(1, 0, 0, 1), "runs backwards"],
  [() => points(1).sum(0, 1, 1, 0), "runs backwards"],
  [() => points(1).sum(0, 1), "undefined is not a number"],
  [() => new SparseFenwickTree2d([1], [1, 2]), "differ in length"],
  [() => new SparseFenwickTree2d([1n], [1]), "is not a number"],
  [() => new SparseFenwickTree2d([1], [1], [1]), "at most 2"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
