import fc from "fast-check";
import { compare } from "../scripts/judge/compare";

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
  ["1", "1.0", tokens, 'line 1, token 1: expected "1", got "1.0"'],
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
  expect(compare(Buffer.of(0xfe), Buffer.of(0xff))).toMatch(/^line 1/);
});

test("a diff shows the lines around the first difference", () => {
  const numbers = Array.from({ length: 1000 }, (_, i) => i + 1);
  expect(rule(numbers.join("\n"), numbers.with(499, 0).join("\n")).split("\n")).toEqual([
    'line 500: expected "500", got "0"',
    ...["  498", "  499", "- 500", "+ 0", "  501", "  502", "  503"],
  ]);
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
      expect(rulings.join("").length).toBeLessThan(800);
    }),
    { seed: 3, numRuns: 1000 },
  );
});
