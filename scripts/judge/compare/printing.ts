// Recognises what JavaScript makes of a value that is printed without being turned into text first.

import type { Span } from "./scan";
import { textOf } from "./words";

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
export function findPrintingHint(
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
