import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { eachAtMost } from "./meter";

const { closestPair, convexHull, doubledArea, locatePoint, sortByAngle } = counted;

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
