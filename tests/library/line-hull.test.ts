import { LineHull } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(55);
const MAX = Number.MAX_SAFE_INTEGER;

/** Each gives the step between slopes, an intercept for a slope, and an x to ask about. */
const FAMILIES = {
  small: () => [() => int(0, 2), () => BigInt(int(-20, 20)), () => int(-15, 15)],
  "a parabola's tangents": () => [
    () => int(0, 3),
    (m) => m * m + BigInt(int(0, 2)),
    () => int(-300, 300),
  ],
  large: () => [
    () => int(0, 1e7),
    () => BigInt(int(-1e9, 1e9)) * 10n ** 9n + BigInt(int(0, 9)),
    () => int(-1e9, 1e9),
  ],
  // Doubles cannot tell which of these is the best.
  "nearly through one point"() {
    const x = int(-1e12, 1e12);
    return [
      () => pick([0, 1, int(0, 1e8)]),
      (m) => BigInt(int(-2, 2)) - m * BigInt(x),
      () => x + int(-2, 2),
    ];
  },
  "with huge intercepts that differ little": () => [
    () => int(0, 2),
    (m) => 2n ** 76n + m * m + BigInt(int(0, 9)),
    () => int(-40, 40),
  ],
};

test.each(Object.keys(FAMILIES))("a LineHull agrees with trying every line: %s", (family) => {
  for (let round = 0; round < 120; round++) {
    const [step, interceptOf, drawX] = FAMILIES[family]();
    const [sign, sides] = [pick([1, -1]), pick([[0], [1], [0, 1]])];
    const hull = sign === 1 ? new LineHull() : new LineHull("max");
    const [lines, ends] = [[], [0, 0]];
    for (let count = int(1, 40); count > 0; count--) {
      const side = pick(sides);
      const slope = (ends[side] += side === 0 ? -step() : step());
      const intercept = interceptOf(BigInt(slope));
      lines.push([BigInt(slope), intercept]);
      const given = BigInt(sign) * intercept;
      hull.addLine(
        sign * slope,
        Math.abs(Number(given)) < MAX && int(0, 1) ? Number(given) : given,
      );
      for (const x of upTo(3).map(drawX)) {
        const best =
          BigInt(sign) * lines.map(([m, b]) => m * BigInt(x) + b).reduce((a, b) => (a < b ? a : b));
        same(hull.bigQuery(x), best);
        if (Math.abs(Number(best)) <= MAX) same(hull.query(x), Number(best));
      }
    }
  }
});

test("a hull with no line has no best value", () => {
  same(
    [new LineHull().query(0), new LineHull("max").query(0), new LineHull().bigQuery(0)],
    [Infinity, -Infinity, undefined],
  );
});

function hullOf(...lines) {
  const hull = new LineHull();
  for (const line of lines) hull.addLine(...line);
  return hull;
}

test.each([
  [() => hullOf([1, 0], [5, 0], [3, 0]), "the slope 3 lies between earlier ones"],
  [() => hullOf([0.5, 0]), "a slope must be an integer"],
  [() => hullOf([1, Infinity]), "leave that line out"],
  [() => hullOf([1, -(2n ** 77n)]), "an intercept is past 2^77"],
  [() => hullOf([1, 0, 0, 9]), "use a LiChaoTree"],
  [() => hullOf([1, 0]).query(0.5), "x must be an integer"],
  [() => hullOf([2, 0]).query(MAX), "use bigQuery"],
  [() => hullOf([0, 0], [MAX, 0]).query(2 ** 25), "pass 2^77"],
  [() => hullOf([0, 0], [-MAX, 0]).query(-(2 ** 25)), "pass 2^77"],
  [() => new LineHull(true), 'expected "min" or "max"'],
  [() => new LineHull("min", 9), "at most 1"],
])("%s is an error", (call, message) => expect(call).toThrow(message));
