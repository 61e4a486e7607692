// The boundaries of each comparison, message and hint.

import { compare } from "../../../scripts/judge/compare";
import { commonLength } from "../../../scripts/judge/compare/scan";

const rule = (answer, output, comparison) =>
  compare(Buffer.from(answer), Buffer.from(output), comparison);
const exact = { compare: "exact" };
const tokens = { compare: "tokens" };
const float = { tolerance: 1e-6 };
const anyCase = { ignoreCase: true };
const kattis = (...flags) => ({ compare: "kattis", flags });
const spaces = kattis("space_change_sensitive");

test.each([
  ["same", "same", exact],
  ["1\n2\n3", "1\r2\r\n3\r", {}],
  ["1\n\n2", "1\n \t\n2", {}],
  ["1", "1\r\r", {}],
  ["AZ", "az", anyCase],
  ["A", "a", { compare: "kattis" }],
  ["1E5", "1e5", kattis()],
  ["a\0b", "a\0c", kattis("case_sensitive")],
  ["1", "1.0", kattis("float_absolute_tolerance", "0")],
  ["1", "1.0", kattis("float_relative_tolerance", "0")],
  ["1", "1.4", kattis("float_absolute_tolerance", "0.5")],
  ["0", "0.5", { tolerance: 0.5 - 1e-15 }],
])("%j accepts %j under %j", (answer, output, comparison) => {
  expect(rule(answer, output, comparison)).toBe(true);
});

test.each([
  ["@", "`", anyCase],
  ["[", "{", anyCase],
  ["16", "0x10", float],
  ["0x10", "16", float],
  ["1 1", "1", float],
  ["1.0 2", "1 3", float],
  ["1\n\n2", "1 \n2", {}],
  ["1\n2", "1\rx2", {}],
  ["a\rb", "a\rc", exact],
])("%j rejects %j under %j", (answer, output, comparison) => {
  expect(rule(answer, output, comparison)).toMatch(/^line \d/);
});

describe("a difference is placed:", () => {
  test.each([
    [
      "a\nb\nc",
      "a",
      {},
      ['line 2: expected "b", got the end', 'line 3: expected "c", got the end'],
    ],
    ["a", "a\nb", {}, ['line 2: expected the end, got "b"']],
    ["a\rb\r\nc\nd", "a\nb\nc\ne", {}, ['line 4: expected "d", got "e"']],
    ["a\rb\rc", "a\nb\nd", {}, ["line 3: "]],
    ["a b c", "a", tokens, ["token 2: ", "token 3: "]],
    ["a\n\nb", "a\nb\nb", {}, ['line 2: expected "", got "b"']],
    ["a\n\nb", "a", {}, ['line 2: expected "", got the end']],
    ["a", "a\n\nb", {}, ['line 2: expected the end, got ""']],
    ["a\n \nb", "a\nx\nb", {}, ['line 2: expected "", got "x"']],
    ["a\rb\n", "a\rc\n", exact, ['line 1: expected "a\\rb\\n", got "a\\rc\\n"']],
    ["ab cd e", "ab\ncd\n\n", tokens, ['line 2, token 3: expected "e", got the end']],
    ["a\x01b  cd e", "a\x01b  cd f", tokens, ['line 1, token 3: expected "e", got "f"']],
    ["1", "2", float, ['line 1, token 1: expected "1", got "2" (tolerance 1e-6)']],
    ["a  b", "a   b", spaces, ['line 1, token 2: expected "··", got "···"']],
    [
      "a\tb c",
      "a b\tc",
      spaces,
      ['token 2: expected "\\t"', 'token 3: expected "·"', "2 tokens differ"],
    ],
    [" a", "b", spaces, ['token 1: expected "·", got ""', 'token 1: expected "a", got "b"']],
    ["a", "  b", {}, ['got "··b"']],
  ])("%j against %j under %j", (answer, output, comparison, parts) => {
    expect(rule(answer, output, comparison).split("\n").slice(0, parts.length)).toEqual(
      parts.map((part) => expect.stringContaining(part)),
    );
  });
});

describe("a long line is cut", () => {
  const shown = (start) => {
    const [answer, output] = ["a", "b"].map((end) => Buffer.concat([start, Buffer.from(end)]));
    return /expected "(.*?)"/.exec(compare(answer, output))[1];
  };

  test("once 50 bytes are the same, to the last 30 of those", () => {
    expect(shown(Buffer.alloc(49, "x"))).toBe(`${"x".repeat(49)}a`);
    expect(shown(Buffer.alloc(50, "x"))).toBe(`…${"x".repeat(30)}a`);
  });

  test("between letters, and never past the difference", () => {
    expect(shown(Buffer.from(`${"é".repeat(30)}x`))).toBe(`…${"é".repeat(14)}xa`);
    expect(shown(Buffer.of(0x80))).toBe("\\x80a");
    expect(compare(Buffer.alloc(61, 0x80), Buffer.alloc(60, 0x80))).toContain('"…\\x80", got "…"');
  });
});

describe("the hint", () => {
  const hintOf = (...args) =>
    rule(...args)
      .split("\n")
      .find((line) => !/^(line \d|\d+ \w+ differ$)/.test(line));
  const CASE = "only upper and lower case differ: print as the answer does";
  const decimal = (length) => "0.5".padEnd(length, "0");
  const bytes = (...codes) => Buffer.of(0x31, ...codes);

  test.each([
    ["A", "a", exact, new RegExp(`^${CASE}$`)],
    ["A", "a", kattis("case_sensitive"), new RegExp(`^${CASE}$`)],
    ["1 2", "1\xa02", {}, /^only white space/],
    ["0.3", "0.34", {}, /^only decimals/],
    ["0.33", "0.334", {}, /^only decimals/],
    ["0.0", "0.05000001", {}, /^only decimals/],
    ["1e5", "100001", {}, /^only decimals/],
    ["0.5", decimal(999), {}, /^only decimals/],
    [`${"x ".repeat(500)}0.5`, `${"x ".repeat(500)}0.50`, {}, /^only decimals/],
    ["1e20", "100000000000000000001", {}, /^only decimals/],
    ["100000000000000000000.5", "100000000000000000000", {}, /^only decimals/],
    ["A 0.5", "a 0.50", anyCase, /^only decimals/],
    ["0.5 0", "0.50 -0", {}, undefined],
    ["", ",1", {}, /^an array is joined with commas/],
    ["0.33", "0.36", {}, undefined],
    ["0.1e0", "0.14", {}, undefined],
    ["0.5", decimal(1000), {}, undefined],
    [decimal(1000), "0.5", {}, undefined],
    ["A B", "a  b", anyCase, undefined],
    ["0.5 0.5", "0.5", {}, undefined],
    ["0.5", "0.5 0.5", {}, undefined],
    ["5", "5 5n", {}, undefined],
    ["1", "1e-7", {}, undefined],
    ["0.0", "5e-2", {}, /^only decimals/],
    ["10.0", "100e-1", {}, /^only decimals/],
    ["0.10e0", "1e-1", {}, /^only decimals/],
    ["1", bytes(0xc2, 0xa1), {}, undefined],
    ["1", bytes(0xc3, 0xa0), {}, undefined],
    ["1", bytes(0xee, 0xbb, 0xbf), {}, undefined],
    ["1", bytes(0xef, 0xba, 0xbf), {}, undefined],
    ["1", bytes(0xef, 0xbb, 0xbe), {}, undefined],
  ])("fits the cause, or is left out (%#)", (answer, output, comparison, hint) => {
    expect(hintOf(answer, output, comparison)).toEqual(hint && expect.stringMatching(hint));
  });
});

test("commonLength finds a difference or an end on either side of each block's edge", () => {
  const text = Buffer.from(Array.from({ length: 520 }, (_, at) => at % 251));
  const [a, b] = [3, 7].map((offset) => Buffer.concat([Buffer.alloc(offset), text]));
  for (const same of [0, 1, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 519]) {
    const [shortA, shortB] = [a.subarray(0, 3 + same), b.subarray(0, 7 + same)];
    const changed = Buffer.from(b).fill(255, 7 + same, 8 + same);
    const pairs = [
      [a, changed],
      [shortA, b],
      [a, shortB],
      [shortA, shortB],
    ];
    expect(pairs.map(([x, y]) => commonLength(x, 3, y, 7))).toEqual([same, same, same, same]);
  }
});
