// Names the cause of a wrong answer and the remedy. There is a hint if all the differences have one
// cause, or if the first comes from the way that a value was printed.

import { isSpace } from "../../base/text";
import type { Config } from "../../problem/config";
import { commonLength, type Span, walkWords } from "./scan";
import { type Equality, isClose, isSameButForCase, textOf } from "./words";

/** Enough of a word, and of what follows it, to recognise any of these. */
const WINDOW_BYTES = 200;
/** How `console.log` starts an array, a typed array or an array of arrays: up to its first item. */
const ARRAY =
  /^(\w+\(\d+\) )?(\[\s+)+(-?\d[\d.]*n?|'[^']*'|true|false|undefined|NaN|<\d+ empty items?>)(,\s| \])/;
const COLLECTION = /^((Set|Map)\(\d+\) \{|\[object \w+\])/;

function isTruthValue(expected: string, actual: string): boolean {
  return /^((yes|1) true|(no|0) false)$/.test(`${expected.toLowerCase()} ${actual}`);
}

/** Whether `actual`, such as 1.2e-7, rounds to the plain decimal `expected`. */
function isTinyWithExponent(expected: string, actual: string): boolean {
  const decimals = /^-?0\.(\d+)$/.exec(expected)?.[1];
  if (decimals === undefined || !actual.includes("e-")) return false;
  return Math.abs(Number(expected) - Number(actual)) < 0.5 * 10 ** -decimals.length;
}

/** Explains one pair of words that differ, if the way that a value was printed accounts for it. */
function findPrintingHint(
  answer: Buffer,
  expectedSpan: Span,
  output: Buffer,
  actualSpan: Span,
): string | undefined {
  const window = (bytes: Buffer, { start }: Span, end: number): string =>
    start < 0 ? "" : textOf(bytes, { start, end: Math.min(end, start + WINDOW_BYTES) });
  const expected = window(answer, expectedSpan, expectedSpan.end);
  const actual = window(output, actualSpan, actualSpan.end);
  const onwards = window(output, actualSpan, output.length);

  if (/^-?\d+$/.test(expected) && actual === `${expected}n`)
    return "console.log writes an n after a BigInt: print String(x)";
  if (expected === "0" && actual === "-0")
    return "console.log writes the sign of a negative zero: print String(x)";
  if (isTinyWithExponent(expected, actual))
    return "a number below 10^-6 is written with an exponent: print fixed(x, digits)";
  if (isTruthValue(expected, actual))
    return `a boolean is written as true or false: print the answer's own word, "${expected}"`;

  // The output below may be intended, so there is no hint if the answer has such text anywhere.
  if (ARRAY.test(onwards) && !answer.includes("["))
    return 'console.log writes an array in brackets, and only its first 100 items: print array.join(" "), or debug with console.error';
  if (COLLECTION.test(onwards) && !answer.includes("{") && !answer.includes("["))
    return 'an object was printed whole: print its parts, as in [...set].join(" "), or debug with console.error';
  const isJoined =
    (actual.startsWith(`${expected},`) && !actual.endsWith(",")) ||
    actual === [...expected].join(",");
  if (isJoined && !answer.includes(","))
    return 'an array is joined with commas unless told otherwise: print array.join(" "), or join("") for no spaces';
  if (actual.includes("undefined") && !answer.includes("undefined"))
    return "undefined is a missing value: look for an index out of range, or a function that returns nothing";
  if (actual === "NaN" && expected.toLowerCase() !== "nan" && !answer.includes("NaN"))
    return "NaN comes of arithmetic with no result: look for an index out of range, a word read as a number, or 0 / 0";
  return undefined;
}

/** A hint is only advice, so it looks at no more differences than these, to stay cheap. */
const MAX_WORDS = 10_000;
const MAX_SPACES = 1_000_000;
/** Numbers this near each other differ in their rounding, not in their value. */
const NEAR = 1e-4;

function onText(test: (expected: string, actual: string) => boolean): Equality {
  return (answer, expected, output, actual) =>
    Math.max(expected.end - expected.start, actual.end - actual.start) < 1000 &&
    test(textOf(answer, expected), textOf(output, actual));
}

function isPast53Bits(expected: string, actual: string): boolean {
  return (
    /^-?\d+$/.test(expected) &&
    !Number.isSafeInteger(Number(expected)) &&
    isClose(expected, actual, 1e-9)
  );
}

function differsInDecimals(expected: string, actual: string): boolean {
  if (!/[.e]/i.test(expected + actual)) return false;
  // One may be the other rounded, to as many decimal places as the shorter one shows.
  const places = Math.min(
    ...[expected, actual].map((text) => /\.(\d+)$/.exec(text)?.[1].length ?? Infinity),
  );
  const isRounded =
    isClose(expected, actual, 1) &&
    Math.abs(Number(expected) - Number(actual)) <= 0.5000001 * 10 ** -places;
  return isRounded || isClose(expected, actual, NEAR);
}

function causesFor({
  compare,
  tolerance,
}: Pick<Config, "compare" | "tolerance">): [Equality, string][] {
  const isFixed = compare === "kattis" || compare === "exact";
  const orSet = (setting: string): string =>
    isFixed ? "" : `, or if the judge allows that, set ${setting} in problem.json`;
  return [
    [
      isSameButForCase,
      `only upper and lower case differ: print as the answer does${orSet('"ignoreCase": true')}`,
    ],
    [
      onText(isPast53Bits),
      "only integers past 2^53 differ, where a number loses digits: use BigInt",
    ],
    [
      onText(differsInDecimals),
      tolerance === undefined
        ? `only decimals differ: print as the answer does, with fixed(x, digits)${orSet('"compare": "float" and a "tolerance"')}`
        : 'only decimals differ, by more than the "tolerance": print more digits, with fixed(x, digits)',
    ],
  ];
}

/** How many bytes the white space at `at` takes, or 0. A byte order mark and U+00A0 count too. */
function oddSpaceLength(text: Buffer, at: number): number {
  if (isSpace(text[at])) return 1;
  if (text[at] === 0xc2 && text[at + 1] === 0xa0) return 2;
  return text[at] === 0xef && text[at + 1] === 0xbb && text[at + 2] === 0xbf ? 3 : 0;
}

function differsInSpaceOnly(answer: Buffer, output: Buffer): boolean {
  let [i, j] = [0, 0];
  for (let count = 0; count < MAX_SPACES; count++) {
    const same = commonLength(answer, i, output, j);
    const x = oddSpaceLength(answer, (i += same));
    const y = oddSpaceLength(output, (j += same));
    if (x + y === 0) return i === answer.length && j === output.length;
    i += x;
    j += y;
  }
  return false;
}

/** `isEqual` is the problem's own test, since what it allows needs no explaining. */
export function findHint(
  answer: Buffer,
  output: Buffer,
  config: Pick<Config, "compare" | "tolerance">,
  isEqual: Equality,
): string | undefined {
  if (differsInSpaceOnly(answer, output)) return "only white space differs";
  let causes = causesFor(config);
  let count = 0;
  let printing: string | undefined;
  walkWords(answer, output, (expected, actual) => {
    const isPair = expected.start >= 0 && actual.start >= 0;
    if (isPair && isEqual(answer, expected, output, actual)) return true;
    if (count === 0) printing = findPrintingHint(answer, expected, output, actual);
    causes = causes.filter(([fits]) => isPair && fits(answer, expected, output, actual));
    return ++count < MAX_WORDS && causes.length > 0;
  });
  return printing ?? (count > 0 ? causes.at(0)?.[1] : undefined);
}
