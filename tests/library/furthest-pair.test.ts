import { furthestPair } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(66);
const MOST = 2 ** 31 - 1;

test.each([
  ["one point", () => [7, 7]],
  ["a small grid", () => [int(0, 3), int(0, 3)]],
  ["a line", (t = int(-9, 9)) => [2 * t, -3 * t]],
  ["a cloud", () => [int(-MOST - 1, MOST), int(-MOST - 1, MOST)]],
  ["a circle", (t = int(0, 99)) => [Math.cos(t), Math.sin(t)].map((x) => Math.round(x * MOST))],
  ["ties that doubles cannot break", () => [pick([-MOST - 1, MOST]), int(-9, 9)]],
])("no pair is further apart, for %s", (_, draw) => {
  for (let round = 0; round < 200; round++) {
    const points = upTo(int(2, pick([4, 40, 40]))).map(() => draw());
    const square = (p, q) => BigInt(p[0] - q[0]) ** 2n + BigInt(p[1] - q[1]) ** 2n;
    const [a, b] = furthestPair(...[0, 1].map((axis) => points.map((point) => point[axis])));
    const best = square(points[a], points[b]);
    same([a < b, points.every((p) => points.every((q) => square(p, q) <= best))], [true, true]);
  }
});

test.each([
  [() => furthestPair([], []), "a pair needs two points, not 0"],
  [() => furthestPair([1], [1]), "a pair needs two points, not 1"],
  [() => furthestPair([1, 2], [1]), "differ in length"],
  [() => furthestPair([1, 0.5], [1, 2]), "a coordinate must be an integer"],
  [() => furthestPair([1, 2], [1, 2], 2), "takes at most 2"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
