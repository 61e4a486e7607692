import fc from "fast-check";
import { format } from "node:util";
import { compare } from "../../../scripts/judge/compare";

const rule = (answer, output, comparison) =>
  compare(Buffer.from(answer), Buffer.from(output), comparison);
const exact = { compare: "exact" };
const tokens = { compare: "tokens" };
const float = { tolerance: 1e-6 };

test.each([
  ["3\n", "3", {}],
  ["1\n2\n", "1 \t\r\n2\r\n\n \n", {}],
  ["", "\n", {}],
  ["1 2\n3\n", "\n1\n2   3", tokens],
  ["0.5", "0.500001", float],
  ["1000000000", "1000000999", float],
  ["0", "-0.0000001", float],
  ["YES 1e-7", "YES 0", float],
])("%j accepts %j under %j", (answer, output, comparison) => {
  expect(rule(answer, output, comparison)).toBe(true);
});

test.each([
  ["3\n", "4\n", {}, 'line 1: expected "3", got "4"'],
  ["3\n", "", {}, 'line 1: expected "3", got the end'],
  ["à\n", "\xc3\n", {}, 'line 1: expected "à", got "Ã"'],
  ["3\n", "\x1b[33m3", {}, 'line 1: expected "3", got "\\u{1b}[33m3"'],
  ["3\n", "\ufeff3", {}, 'line 1: expected "3", got "\\u{feff}3"\nonly white space differs'],
  ["1 2\n", " 1\t2\n", {}, 'line 1: expected "1 2", got "·1\\t2"\nonly white space differs'],
  ["3\n", "3", exact, 'line 1: expected "3\\n", got "3"\nonly white space differs'],
  ["1 2", "1\n2 3", tokens, 'line 2, token 3: expected the end, got "3"'],
  ["1", "01", tokens, 'line 1, token 1: expected "1", got "01"'],
])("%j rejects %j under %j", (answer, output, comparison, message) => {
  expect(rule(answer, output, comparison)).toBe(message);
});

test.each(["NaN", "Infinity", "1e999", "0.500002", "0x0", "0.5x", "", "0.5 0.5"])(
  "0.5 is not %j under a tolerance",
  (output) => {
    expect(rule("0.5", output, float)).toMatch(/^line 1, token/);
  },
);

test("different invalid bytes are different", () => {
  expect(compare(Buffer.of(0xfe), Buffer.of(0xff))).toBe('line 1: expected "\\xfe", got "\\xff"');
});

test("differences are listed by position, and counted", () => {
  expect(rule("YES\nNO\nYES\n", "NO\nYES\nYES\n").split("\n")).toEqual([
    'line 1: expected "YES", got "NO"',
    'line 2: expected "NO", got "YES"',
    "2 lines differ",
  ]);
  const numbers = Array.from({ length: 1000 }, (_, i) => i + 1);
  const lines = rule(numbers.join("\n"), numbers.map((n) => (n % 100 ? n : 0)).join("\r\n")).split(
    "\n",
  );
  expect(lines.slice(4)).toEqual(['line 500: expected "500", got "0"', "10 lines differ"]);
});

test.each([
  ["YES\nNO\n", "Yes\nno\n", {}, /only upper and lower case differ.*"ignoreCase": true/],
  ["0.333333 2", "0.3333333333 2", {}, /only decimals differ.*fixed\(x, digits\).*"tolerance"/],
  ["0.5", "0.50001", float, /only decimals differ, by more than/],
  ["1152921504606846976", "1152921504606847000", {}, /past 2\^53.*BigInt/],
  ["1000000000000000000000", "1e+21", tokens, /past 2\^53.*BigInt/],
  ["YES 1", "yes 2", {}, /got "yes 2"$/],
  ["0.5", "0.7", {}, /got "0.7"$/],
  ["1000000", "1000001", {}, /got "1000001"$/],
])("%j against %j under %j has the right hint, or none", (answer, output, comparison, hint) => {
  expect(rule(answer, output, comparison)).toMatch(hint);
});

/** The line after the differences and their count, if there is one. */
const hintOf = (...args) =>
  rule(...args)
    .split("\n")
    .find((line) => !/^(line \d|(at least )?\d+ \w+ differ$)/.test(line));
const upTo = (n) => Array.from({ length: n }, (_, i) => i);

describe("what JavaScript makes of a value", () => {
  const BRACKETS = /^console.log writes an array in brackets.*array.join\(" "\)/;
  const COMMAS = /^an array is joined with commas.*array.join\(" "\)/;

  test.each([
    ["5", 5n, /^console.log writes an n after a BigInt: print String\(x\)$/],
    ["-1152921504606846976", -(2n ** 60n), /n after a BigInt/],
    ["0", -0, /negative zero: print String\(x\)$/],
    ["0.00000012", 1.23e-7, /with an exponent: print fixed\(x, digits\)$/],
    ["-0.0000001", -1e-7, /with an exponent/],
    ["YES", true, /^a boolean.*"YES"$/],
    ["No", false, /^a boolean.*"No"$/],
    ["1", true, /^a boolean/],
    ["0", false, /^a boolean/],
    ["1 2 3", [1, 2, 3], BRACKETS],
    ["-10.5", [-10.5], BRACKETS],
    ["1 2", [1n, 2n], BRACKETS],
    ["ab cd", ["ab", "cd"], BRACKETS],
    ["0", [upTo(30)], BRACKETS],
    ["0", new Array(12), BRACKETS],
    ["0", new Array(1), BRACKETS],
    ["0", new Int32Array(12), BRACKETS],
    ["0 1 2", upTo(101), BRACKETS],
    ["", [1], BRACKETS],
    ["0 1", new Set(upTo(12)), /^an object was printed whole/],
    ["0 1", `${{}}`, /^an object was printed whole/],
    ["10 2 3", `${[10, 2, 3]}`, COMMAS],
    ["#.#", `${[..."#.#"]}`, COMMAS],
    ["7", undefined, /^undefined is a missing value: look for an index/],
    ["7", `7\n${undefined}`, /^undefined is/],
    ["ab", `a${undefined}`, /^undefined is/],
    ["7", NaN, /^NaN comes of.*look for/],
  ])("%j against console.log(%p) is explained", (answer, value, hint) => {
    expect(hintOf(answer, format(value))).toMatch(hint);
  });

  test.each([
    ["5", "6n"],
    ["a5", "a5n"],
    ["5a", "5an"],
    ["1", "-0"],
    ["0", "-1"],
    ["0.00000012", "9e-2"],
    ["YES", "false"],
    ["NO", "true"],
    ["11", "true"],
    ["1", "trues"],
    ["NO", "[ ( ) ]"],
    ["NO", "a[ 1 ]"],
    ["[1, 2]", "[ 1, 3 ]"],
    ["{1}", "Set(1) { 2 }"],
    ["[1]", "[object Set]"],
    ["1", "MySet(1) { 2 }"],
    ["1000", "1,000"],
    ["Hello world", "Hello, world"],
    ["1 2\n3,4", "1,2\n3,4"],
    ["7\nundefined", "undefined\n7"],
    ["7\nNaN", "NaN\n7"],
    ["nan 1", "NaN 2"],
    ["1 5", "2 5n"],
    ["1 2", "1"],
  ])("%j against %j is not put down to it", (answer, output) => {
    expect(hintOf(answer, output)).toBeUndefined();
  });
});

test("the comparisons agree with plain versions of themselves", () => {
  const piece = fc.constantFrom(
    "a",
    "A",
    "1",
    " ",
    "\n",
    "\r\n",
    "\r",
    "\t",
    "long ".repeat(30),
    "line\n".repeat(30),
  );
  const pieces = fc.array(
    fc.oneof(
      { arbitrary: piece.map((p) => [p, p]), weight: 5 },
      { arbitrary: fc.tuple(piece, piece), weight: 1 },
    ),
  );
  const words = (text) => text.split(/\s+/).filter(Boolean);
  const lines = (text) =>
    (text.trimEnd() ? text.trimEnd().split(/\r\n?|\n/) : []).map((line) => line.trimEnd());
  const count = (a, b) =>
    Array.from({ length: Math.max(a.length, b.length) }).filter((_, i) => a[i] !== b[i]).length;
  const counted = (ruling) =>
    ruling === true ? 0 : Number(/^(\d+) \w+ differ$/m.exec(ruling)?.[1] ?? 1);
  fc.assert(
    fc.property(pieces, fc.boolean(), (pairs, ignoreCase) => {
      const [answer, output] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
      const [a, b] = [answer, output].map((text) => (ignoreCase ? text.toLowerCase() : text));
      expect(counted(rule(answer, output, { ignoreCase }))).toBe(count(lines(a), lines(b)));
      expect(counted(rule(answer, output, { ...tokens, ignoreCase }))).toBe(
        count(words(a), words(b)),
      );
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test.each([
  ["Yes  1\n", "yES\n1", "", true],
  ["É", "é", "", false],
  ["1", "1.0", "", false],
  ["Yes", "yes", "case_sensitive", false],
  ["a b\n", "A B\n", "space_change_sensitive", true],
  ["a b\n", "a b", "space_change_sensitive", false],
  ["a b", "a\tb", "space_change_sensitive", false],
  ["100", "100.5", "float_relative_tolerance 0.01", true],
  ["100", "100.5", "float_absolute_tolerance 0.01", false],
  ["0", "0.005", "float_relative_tolerance 0.01", false],
  ["0 100", "0.005 100.5", "float_tolerance 0.01", true],
  ["16", "0x1p4", "float_tolerance 0", true],
  ["1", "one", "float_tolerance 1", false],
  ["inf nan", "INF NaN", "float_tolerance 1", true],
])("Kattis: %j against %j with %j", (answer, output, flags, isAccepted) => {
  expect(
    rule(answer, output, { compare: "kattis", flags: flags.split(" ").filter(Boolean) }) === true,
  ).toBe(isAccepted);
});

test("a long line is shown where it differs", () => {
  const padding = "7 ".repeat(100_000);
  const message = rule(`${padding}right ${padding}`, `${padding}wrong ${padding}`);
  expect(message).toMatch(/expected "…[7 ]+right[7 ]+…", got "…[7 ]+wrong[7 ]+…"/);
  expect(message.length).toBeLessThan(200);
});

test("each comparison accepts whatever a stricter one does, and reports briefly", () => {
  const text = fc.string({ unit: fc.constantFrom("1", " ", "\n", "\r\n", "\t"), maxLength: 5 });
  fc.assert(
    fc.property(text, text, (answer, output) => {
      const rulings = [exact, {}, tokens, float].map((comparison) =>
        rule(answer, output, comparison),
      );
      const accepted = rulings.map((ruling) => ruling === true);
      expect(accepted).toEqual(accepted.toSorted());
      expect(accepted[0]).toBe(answer === output);
      expect(rulings.join("").length).toBeLessThan(1500);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
