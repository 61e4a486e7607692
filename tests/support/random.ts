import { deepStrictEqual } from "node:assert";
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

/** A copy in which each typed array has become an ordinary one. */
function withPlainArrays(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return [].concat(value).map(withPlainArrays);
  if (ArrayBuffer.isView(value)) return Array.from(value);
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, withPlainArrays(part)]),
  );
}

/**
 * Throws unless the two are equal at every depth, with numbers compared as by `Object.is`. A typed
 * array equals an ordinary one with the same items. `expect` is too slow to call a million times.
 */
export function same(actual, expected) {
  if (!Object.is(actual, expected))
    deepStrictEqual(withPlainArrays(actual), withPlainArrays(expected));
}
