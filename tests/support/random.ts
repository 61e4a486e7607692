import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Seeded draws, for tests that run a long sequence of operations beside naive code. */
export function seeded(seed) {
  const generator = xoroshiro128plus(seed);
  const int = (min, max) => uniformInt(generator, min, max);
  return {
    int,
    pick: (items) => items[int(0, items.length - 1)],
    ints: (count, min, max) => Array.from({ length: count }, () => int(min, max)),
    /** A half-open range within [0, n), which may be empty. */
    range: (n) => [int(0, n), int(0, n)].sort((a, b) => a - b),
  };
}

export const upTo = (n) => Array.from({ length: n }, (_, i) => i);
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** As `expect(…).toEqual`, which is too slow to call a million times. */
export function same(actual, expected) {
  const text = (value) =>
    JSON.stringify(value, (_, part) =>
      typeof part === "bigint"
        ? `${part}n`
        : ArrayBuffer.isView(part)
          ? [...part]
          : part === Infinity
            ? "∞"
            : part,
    );
  if (
    !Object.is(actual, expected) &&
    (typeof actual !== "object" || text(actual) !== text(expected))
  )
    expect(actual).toBe(expected);
}
