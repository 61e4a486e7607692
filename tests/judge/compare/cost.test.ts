// What a comparison costs, in counted operations.

import { compare } from "../../../scripts/judge/compare";
import { findHint } from "../../../scripts/judge/compare/hints";
import { commonLength, walkLines, walkWords } from "../../../scripts/judge/compare/scan";
import { equalityFor } from "../../../scripts/judge/compare/words";

/** Two buffers that count the bytes read from them one by one, and the calls of each method. */
function counted(...texts) {
  const counts = { reads: 0, compare: 0, toString: 0, equals: 0 };
  const originals = new Map();
  function get(bytes, key) {
    if (/^-?\d/.test(key)) counts.reads++;
    if (typeof bytes[key] !== "function") return bytes[key];
    return (...args) => {
      counts[key]++;
      return bytes[key](...args.map((arg) => originals.get(arg) ?? arg));
    };
  }
  const [a, b] = texts.map((text) => {
    const bytes = Buffer.from(text);
    const proxy = new Proxy(bytes, { get });
    originals.set(proxy, bytes);
    return proxy;
  });
  return { a, b, counts };
}

const LINES = Array.from({ length: 20_000 }, (_, i) => `${i} ${i}\n`).join("");

test("equal texts take one native call", () => {
  const { a, b, counts } = counted(LINES, LINES);
  expect(compare(a, b, { compare: "tokens" })).toBe(true);
  expect(counts).toEqual({ reads: 0, compare: 0, toString: 0, equals: 1 });
});

test.each([
  [63, { reads: 128, compare: 0 }],
  [128, { reads: 130, compare: 2 }],
])("a common start of %d bytes takes %j", (length, cost) => {
  const { a, b, counts } = counted(LINES, `${LINES.slice(0, length)}!${LINES}`);
  expect(commonLength(a, 0, b, 0)).toBe(length);
  expect(counts).toMatchObject(cost);
});

test("whole blocks are compared natively up to the very end", () => {
  const { a, b, counts } = counted(LINES.slice(0, 256), LINES.slice(0, 256));
  expect(commonLength(a, 0, b, 0)).toBe(256);
  expect(counts).toMatchObject({ reads: 128, compare: 2 });
});

test.each([
  ["lines", (a, b, visit) => walkLines(a, b, false, visit)],
  ["words", walkWords],
])("equal stretches of %s are passed over in few steps", (_, walk) => {
  const { a, b, counts } = counted(`a\n${LINES}b\n${LINES}c`, `xx\n${LINES}yyy\n${LINES}z`);
  const visit = jest.fn(() => true);
  walk(a, b, visit);
  expect(visit).toHaveBeenCalledTimes(3);
  expect(counts.reads).toBeLessThan(1000);
  expect(counts.compare).toBeLessThan(100);
});

test("words are not decoded unless there is a tolerance", () => {
  const { a, b, counts } = counted("1", "2");
  const span = { start: 0, end: 1 };
  expect([equalityFor({})(a, span, b, span), counts.toString]).toEqual([false, 0]);
});

test("differences are counted up to 100,000", () => {
  const [a, b] = ["a\n", "b\n"].map((line) => Buffer.from(line.repeat(100_001)));
  expect(compare(a, b)).toMatch(/\nat least 100000 lines differ$/);
});

test.each([
  ["a", 10_000],
  ["b", 1],
])("a hint for A against %s looks at %d words", (word, count) => {
  const [a, b] = ["A", word].map((each) => Buffer.from(`${each} `.repeat(10_001)));
  const isEqual = jest.fn(() => false);
  findHint(a, b, {}, isEqual);
  expect(isEqual).toHaveBeenCalledTimes(count);
});

test("a hint gives up at a million differences in white space", () => {
  const hint = (count) => findHint(Buffer.alloc(0), Buffer.alloc(count, " "), {}, () => false);
  expect([hint(999_999), hint(1_000_000)]).toEqual(["only white space differs", undefined]);
});
