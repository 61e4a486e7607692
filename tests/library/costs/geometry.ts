import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { closestPair, convexHull, doubledArea, furthestPair, locatePoint, sortByAngle } = counted;

const { ints } = seeded(34);
const ZEROS = Array(N).fill(0);
/** A cloud, one point many times, a line each way, a parabola, and a fan that doubles cannot sort. */
const SHAPES = [
  [ints(N, -1e9, 1e9), ints(N, -1e9, 1e9)],
  [ZEROS, ZEROS],
  [ZEROS, upTo(N)],
  [upTo(N), ZEROS],
  [upTo(N), upTo(N).map((x) => x * x)],
  [upTo(N).map((i) => 2e9 - i), upTo(N).map((i) => 2e9 - i - 1)],
];

const OF_FEW = "turn squaredDistance isOnSegment segmentsCross segmentsMeet";
guard(OF_FEW, "O(1)", () => {
  eachAtMost(10 * CONSTANT, OF_FEW.split(" "), (name) =>
    counted[name](0, 0, 1e9, 1e9, 5, 7, 7, 1e9),
  );
});

guard("doubledArea locatePoint", "O(n)", () => {
  eachAtMost(5 * N, SHAPES, (points) => doubledArea(...points));
  eachAtMost(20 * N, SHAPES, (points) => locatePoint(...points, -1, 5));
});

guard("convexHull", "O(n)", () => {
  for (const kind of ["corners", "boundary"])
    eachAtMost(70 * N, SHAPES, (points) => convexHull(...points, kind));
});

guard("sortByAngle closestPair", "O(n log n)", () => {
  eachAtMost(7 * N * LOG, SHAPES, (points) => sortByAngle(...points));
  eachAtMost(9 * N * LOG, SHAPES, (points) => closestPair(...points));
});

guard("furthestPair", "O(n)", () => {
  eachAtMost(80 * N, SHAPES, (points) => furthestPair(...points));
  // A few points need no hull, and so no typed arrays.
  atMost(0, () => furthestPair([1, 5, 2], [3, 0, 9]), "bytes");
});

/** For each function: a usual call, and one that doubles cannot settle. */
const REAL_CALLS = {
  distanceToLine: [
    [1, 2, 9, 5, 4, 7],
    [1, 1, 9, 9, 4, 4],
  ],
  footOnLine: [
    [1, 2, 9, 5, 4, 7],
    [-1, -1, 9, 9, 4, -4],
  ],
  distanceToSegment: [
    [1, 2, 9, 5, 4, 7],
    [1, 1, 9, 9, 4, 4],
  ],
  distanceBetweenSegments: [
    [1, 2, 9, 5, 4, 7, 5, 9],
    [1, 1, 9, 9, 0, 0, -4, -4],
  ],
  lineIntersection: [
    [1, 2, 9, 5, 4, 7, 5, 1],
    [-1, -1, 9, 9, 4, -4, -1, 1],
  ],
  segmentIntersections: [
    [1, 1, 9, 9, 4, 4, 12, 12],
    [-1, -1, 9, 9, 4, -4, -1, 1],
  ],
  lineCircleIntersections: [
    [1, 2, 9, 5, 4, 7, 5],
    [1, 2, 9, 2, 4, 7, 5],
  ],
  segmentCircleIntersections: [
    [1, 2, 9, 5, 4, 7, 5],
    [1, 2, 9, 2, 4, 7, 5],
  ],
  circleIntersections: [
    [1, 2, 4, 5, 4, 3],
    [1, 2, 2, 4, 6, 3],
  ],
};
guard(Object.keys(REAL_CALLS).join(" "), "O(1), and no BigInts in a usual call", () => {
  for (const [name, [usual, hard]] of Object.entries(REAL_CALLS)) {
    atMost(0, () => counted[name](...usual), "bigInts");
    eachAtMost(25 * CONSTANT, [usual, hard], (args) => counted[name](...args));
  }
});
