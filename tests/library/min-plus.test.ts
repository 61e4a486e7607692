import { minPlusPower, minPlusProduct } from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int } = seeded(5);
const MAX = Number.MAX_SAFE_INTEGER;
const NONE = Infinity;

const draw = (height, width, least) =>
  upTo(height).map(() =>
    Object.freeze(upTo(width).map(() => (int(0, 2) ? int(least, 1e12) : NONE))),
  );
const naive = (a, b) =>
  a.map((row) => (b[0] ?? []).map((_, j) => Math.min(...row.map((x, k) => x + b[k][j]))));

test("minPlusProduct takes the least sums, for any shapes", () => {
  for (let round = 0; round < 300; round++) {
    const inner = int(0, 6);
    const [a, b] = [draw(int(0, 6), inner, -1e12), draw(inner, int(0, 6), -1e12)];
    same(minPlusProduct(a, b), naive(a, b));
  }
  same(minPlusProduct([[-0]], [Float64Array.of(-0, 0.5)]), [[0, 0.5]]);
});

test("minPlusPower gives the lightest walks of exactly so many edges", () => {
  for (const size of upTo(7)) {
    for (const least of [0, -1e12]) {
      const matrix = draw(size, size, least);
      let power = upTo(size).map((i) => upTo(size).map((j) => (i === j ? 0 : NONE)));
      for (const k of upTo(20)) {
        same(minPlusPower(matrix, k % 3 ? k : BigInt(k)), power);
        power = naive(power, matrix);
      }
    }
  }
  same([minPlusPower([[1]], MAX), minPlusPower([[-1]], MAX)], [[[MAX]], [[-MAX]]]);
  same(
    minPlusPower(
      [
        [0, 1],
        [1, NONE],
      ],
      10n ** 400n,
    ),
    [
      [0, 1],
      [1, 2],
    ],
  );
});

/** The edges 0 → 1 → 2 → …, with these weights. */
const path = (...weights) =>
  upTo(weights.length + 1).map((i) =>
    upTo(weights.length + 1).map((j) => (j === i + 1 ? weights[i] : NONE)),
  );

test("a sum past 2^53 does no harm if it is beaten, or leads nowhere", () => {
  same(minPlusProduct([[MAX, 1]], [[MAX], [MAX - 1]]), [[MAX]]);
  same(minPlusPower(path(MAX, MAX), 3).flat(), Array(9).fill(NONE));
});

test.each([
  [() => minPlusProduct([[MAX]], [[1]]), "past 2^53"],
  [() => minPlusProduct([[-MAX, 0]], [[-1], [0]]), "past 2^53"],
  [() => minPlusPower([[2]], 2 ** 52), "past 2^53"],
  [() => minPlusPower([[1]], 10n ** 400n), "past 2^53"],
  [() => minPlusPower([[-1]], 10n ** 400n), "past 2^53"],
  [() => minPlusPower(path(MAX, 2, -MAX), 3), "past 2^53"],
  [() => minPlusProduct([[1e18, 0]], [[0], [0]]), "use Infinity for no edge"],
  [() => minPlusProduct([[NONE]], [[NaN]]), "NaN is not a number"],
  [() => minPlusPower([[-Infinity]], 0), "-Infinity is not finite"],
  ...["1", null, undefined, 1n].map((bad) => [() => minPlusPower([[bad]], 1), "must be a number"]),
  [() => minPlusProduct([[1, 2]], [[1]]), "has 2 columns, and the second 1 rows"],
  [() => minPlusProduct(new Set(), []), "expected an array"],
  [() => minPlusProduct([], [], 7), "minPlusProduct takes at most 2"],
  [() => minPlusPower([[1, 2]], 1), "not square"],
  [() => minPlusPower([[1]], -1), "must not be negative"],
  [() => minPlusPower([[1]], 0.5), "an exponent must be"],
  [() => minPlusPower([], 1, 7), "minPlusPower takes at most 2"],
])("case %#, %s, is refused", (call, message) => expect(call).toThrow(message));
