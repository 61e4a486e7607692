// Each function is compared with a textbook formula, in BigInts with hundreds of binary places.

import * as lib from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, pick } = seeded(67);

// Inputs are whole multiples of 2⁻¹⁰⁰. What is derived from them has 300 more places.
const toExact = (value) => BigInt(value * 2 ** 100);
const FINE = 1n << 300n;
const toNumber = (fine) => (fine > -(1n << 64n) && fine < 1n << 64n ? 0 : Number(fine) / 2 ** 400);

function fineRoot(value) {
  if (value === 0n) return 0n;
  let root = BigInt(Math.ceil(Math.sqrt(Number(value)))) * FINE;
  for (let step = 0; step < 5; step++) root = (root + (value * FINE * FINE) / root) / 2n;
  return root;
}

const minus = (p, q) => [p[0] - q[0], p[1] - q[1]];
const dot = (p, q) => p[0] * q[0] + p[1] * q[1];
const cross = (p, q) => p[0] * q[1] - p[1] * q[0];
const isSame = (p, q) => p[0] === q[0] && p[1] === q[1];
const plain = (p) => p.map((value) => toNumber(value * FINE));
/** The point a + u × top ÷ bottom, where `top` has the further places. */
const along = (a, u, top, bottom) =>
  [0, 1].map((i) => toNumber(a[i] * FINE + (u[i] * top) / bottom));
const apart = (p, q) => toNumber(fineRoot(dot(minus(p, q), minus(p, q))));
const holds = (a, b, p) =>
  cross(minus(a, p), minus(b, p)) === 0n && dot(minus(a, p), minus(b, p)) <= 0n;

/** Where the line meets the circle. With `isSegment`, only between a and b. */
function chord(a, b, centre, radius, isSegment) {
  const [u, w] = [minus(b, a), minus(a, centre)];
  const [square, half] = [dot(u, u), dot(u, w)];
  const discriminant = half * half - square * (dot(w, w) - radius * radius);
  if (discriminant < 0n) return [];
  return (discriminant === 0n ? [0n] : [-1n, 1n])
    .map((sign) => sign * fineRoot(discriminant) - half * FINE)
    .filter((top) => !isSegment || (top >= 0n && top <= square * FINE))
    .map((top) => along(a, u, top, square));
}

const NAIVE = {
  distanceToLine(a, b, p) {
    const u = minus(b, a);
    return Math.abs(toNumber((cross(u, minus(p, a)) * FINE * FINE) / fineRoot(dot(u, u))));
  },
  footOnLine: (a, b, p, u = minus(b, a)) => along(a, u, dot(u, minus(p, a)) * FINE, dot(u, u)),
  distanceToSegment(a, b, p) {
    const isBeside = dot(minus(b, a), minus(p, a)) > 0n && dot(minus(a, b), minus(p, b)) > 0n;
    return isBeside ? NAIVE.distanceToLine(a, b, p) : Math.min(apart(a, p), apart(b, p));
  },
  distanceBetweenSegments(a, b, c, d) {
    if (NAIVE.segmentIntersections(a, b, c, d).length > 0) return 0;
    const cases = [
      [a, b, c],
      [a, b, d],
      [c, d, a],
      [c, d, b],
    ];
    return Math.min(...cases.map((points) => NAIVE.distanceToSegment(...points)));
  },
  lineIntersection(a, b, c, d) {
    const [u, v] = [minus(b, a), minus(d, c)];
    return cross(u, v) === 0n ? undefined : along(a, u, cross(minus(c, a), v) * FINE, cross(u, v));
  },
  segmentIntersections(a, b, c, d) {
    const [u, v, w] = [minus(b, a), minus(d, c), minus(c, a)];
    const bottom = cross(u, v);
    const isWithin = (top) => top * bottom >= 0n && top * bottom <= bottom * bottom;
    if (bottom !== 0n)
      return isWithin(cross(w, v)) && isWithin(cross(w, u))
        ? [NAIVE.lineIntersection(a, b, c, d)]
        : [];
    return [a, b, c, d]
      .filter(
        (p, i, all) => holds(a, b, p) && holds(c, d, p) && all.findIndex((q) => isSame(p, q)) === i,
      )
      .sort((p, q) => Number(dot(u, minus(p, q))))
      .map(plain);
  },
  lineCircleIntersections: (a, b, centre, radius) => chord(a, b, centre, radius, false),
  segmentCircleIntersections(a, b, centre, radius) {
    if (!isSame(a, b)) return chord(a, b, centre, radius, true);
    return dot(minus(a, centre), minus(a, centre)) === radius * radius ? [plain(a)] : [];
  },
  circleIntersections(a, r, b, s) {
    const u = minus(b, a);
    const square = dot(u, u);
    if (square === 0n && r === s) return r === 0n ? [plain(a)] : undefined;
    const heron = ((r + s) ** 2n - square) * (square - (r - s) ** 2n);
    if (heron < 0n) return [];
    const ahead = (square + r * r - s * s) * FINE;
    return (heron === 0n ? [0n] : [-1n, 1n]).map((sign) => {
      const aside = sign * fineRoot(heron);
      const offset = [u[0] * ahead - u[1] * aside, u[1] * ahead + u[0] * aside];
      return along(a, offset, 1n, 2n * square);
    });
  },
};

/** The arguments of each function: p for a point, and r for a radius. */
const FORMS = {
  distanceToLine: "ppp",
  footOnLine: "ppp",
  distanceToSegment: "ppp",
  distanceBetweenSegments: "pppp",
  lineIntersection: "pppp",
  segmentIntersections: "pppp",
  lineCircleIntersections: "pppr",
  segmentCircleIntersections: "pppr",
  circleIntersections: "prpr",
};

/**
 * A small grid has every special case. Stretching it, and then nudging a few values, gives cases that
 * are nearly special, and results that cancel to nearly 0.
 */
function randomArguments(form) {
  const stretch = pick([
    1,
    1,
    0.1,
    1 / 3,
    int(1, 1e5),
    int(1e8, 4e8),
    int(1e8, 4e8),
    int(1e14, 1e15),
  ]);
  const [shift, reach] = [pick([0, 0, 0, 1e9]), pick([2, 2, 5])];
  const nudge = pick([0, 0, 1, 1000, Math.ceil(stretch)]);
  const draw = (least) => int(least, reach) * stretch + pick([0, int(0, nudge)]);
  return [...form].map((kind) =>
    kind === "r" ? draw(0) : [draw(-reach) + shift, draw(-reach) - shift],
  );
}

const mapDeep = (value, change) =>
  Array.isArray(value) ? value.map((part) => mapDeep(part, change)) : value && change(value);

/** Throws unless the two have one shape, with numbers within a relative 10⁻¹¹, and no -0. */
function close(actual, expected, call) {
  const snap = (value, target) => {
    if (Array.isArray(value)) return value.map((part, i) => snap(part, target?.[i]));
    return Math.abs(value - target) < 1e-11 * Math.abs(target) ? target : value;
  };
  same([call, snap(actual, expected)], [call, expected]);
}

describe.each(Object.entries(FORMS))("%s", (name, form) => {
  const lineCount = name === "lineIntersection" ? 2 : Number(/line/i.test(name));
  const valid = [1, 2, 3, 5, 8, 13, 21, 34].slice(0, form.replaceAll("p", "xy").length);

  test("decides each case exactly, and is accurate at any scale", () => {
    for (let round = 0; round < 3000; round++) {
      const args = randomArguments(form);
      if (upTo(lineCount).some((i) => isSame(args[2 * i], args[2 * i + 1]))) continue;
      const expected = NAIVE[name](
        ...args.map((arg) => (Array.isArray(arg) ? arg.map(toExact) : toExact(arg))),
      );
      const scale = pick([
        1,
        1,
        1,
        1,
        pick([-800, -550, -280, -100, 70, 240, 490, 800].map((n) => 2 ** n)),
      ]);
      const call = args.flat().map((value) => value * scale);
      close(
        lib[name](...call),
        mapDeep(expected, (value) => value * scale),
        call,
      );
    }
  });

  test("never gives NaN or -0, however the magnitudes are mixed", () => {
    const sizes = [0, 0, 5e-324, 1e-200, 1e-39, 1, 3, 1e39, 1e200, Number.MAX_VALUE];
    const draw = () => pick(sizes) * pick([-1, 1]);
    for (let round = 0; round < 400; round++) {
      const args = [...form].map((kind) => (kind === "r" ? pick(sizes) : [draw(), draw()]));
      if (upTo(lineCount).some((i) => isSame(args[2 * i], args[2 * i + 1]))) continue;
      const values = [lib[name](...args.flat())].flat(2);
      same(
        [args, values.some((value) => Number.isNaN(value) || Object.is(value, -0))],
        [args, false],
      );
    }
  });

  test("refuses what is not finite, and a wrong count of arguments", () => {
    for (const i of valid.keys())
      for (const bad of [NaN, Infinity, undefined, "1", 1n])
        expect(() => lib[name](...valid.with(i, bad))).toThrow(
          `argument ${i + 1} must be a finite`,
        );
    expect(() => lib[name](...valid.slice(1))).toThrow("not undefined");
    expect(() => lib[name](...valid, 1)).toThrow(`${name} takes at most ${valid.length}`);
  });
});

test("squares that underflow decide nothing", () => {
  // In doubles the radius has the larger square, though 5² + 5² is more than 7².
  const call = [5, 5, 0, 0, 0, 0, 7].map((value) => value * 2 ** -540);
  expect(lib.segmentCircleIntersections(...call)).toHaveLength(1);
});

test.each([
  [() => lib.distanceToLine(1, 2, 1, 2, 0, 0), "a line needs two distinct points, not (1, 2)"],
  [() => lib.footOnLine(1, 2, 1, 2, 0, 0), "two distinct points"],
  [() => lib.lineIntersection(1, 2, 1, 2, 0, 0, 0, 1), "two distinct points"],
  [() => lib.lineIntersection(0, 0, 0, 1, 1, 2, 1, 2), "two distinct points"],
  [() => lib.lineCircleIntersections(1, 2, 1, 2, 0, 0, 1), "two distinct points"],
  [() => lib.lineCircleIntersections(0, 0, 1, 2, 0, 0, -1), "a radius cannot be negative"],
  [() => lib.segmentCircleIntersections(0, 0, 0, 0, 0, 0, -1), "a radius cannot be negative"],
  [() => lib.circleIntersections(0, 0, -1, 1, 1, 1), "a radius cannot be negative"],
  [() => lib.circleIntersections(0, 0, 1, 1, 1, -1), "a radius cannot be negative"],
])("%s is refused", (call, message) => expect(call).toThrow(message));
