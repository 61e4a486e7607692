// When two words, or two lines, that are not the same bytes still count as equal.

import type { Config } from "../../problem/config";
import { type KattisFlags, scanNumber } from "../../problem/kattis-flags";
import { DECIMAL } from "../../roles/functions/reader";
import type { Span } from "./scan";

/** It is given two words or lines, and never the span that stands for the end of a text. */
export type Equality = (answer: Buffer, expected: Span, output: Buffer, actual: Span) => boolean;

/** Room for the rounding of decimal to binary, so that an error of just the tolerance passes. */
const ROUNDING = 1e-15;

export function textOf(bytes: Buffer, { start, end }: Span): string {
  return bytes.toString("latin1", start, end);
}

function toLower(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
}

/** Only A to Z have a case here, as in the judges' own comparisons. */
export const isSameButForCase: Equality = (answer, expected, output, actual) => {
  const length = expected.end - expected.start;
  if (actual.end - actual.start !== length) return false;
  let same = 0;
  while (
    same < length &&
    toLower(answer[expected.start + same]) === toLower(output[actual.start + same])
  )
    same++;
  return same === length;
};

/** Absolute error for answers up to 1, relative error above. NaN and Infinity are only words. */
export function isClose(expected: string, actual: string, tolerance: number): boolean {
  if (!DECIMAL.test(expected) || !DECIMAL.test(actual)) return false;
  const error =
    Math.abs(Number(actual) - Number(expected)) / Math.max(1, Math.abs(Number(expected)));
  return error <= tolerance + ROUNDING;
}

export function equalityFor({
  ignoreCase,
  tolerance,
}: Pick<Config, "ignoreCase" | "tolerance">): Equality {
  return (answer, expected, output, actual) =>
    (ignoreCase === true && isSameButForCase(answer, expected, output, actual)) ||
    (tolerance !== undefined &&
      isClose(textOf(answer, expected), textOf(output, actual), tolerance));
}

/** Kattis's validator holds words as C strings, which end at a NUL. */
function beforeNul(bytes: Buffer, { start, end }: Span): Span {
  let at = start;
  while (at < end && bytes[at] !== 0) at++;
  return { start, end: at };
}

export function kattisEquality({ isCaseSensitive, absolute, relative }: KattisFlags): Equality {
  return (answer, wholeExpected, output, wholeActual) => {
    const [expected, actual] = [beforeNul(answer, wholeExpected), beforeNul(output, wholeActual)];
    const right = absolute >= 0 || relative >= 0 ? scanNumber(textOf(answer, expected)) : undefined;
    if (right !== undefined) {
      const error = Math.abs(right - (scanNumber(textOf(output, actual)) ?? NaN));
      return error <= absolute || error <= relative * Math.abs(right);
    }
    if (isCaseSensitive) return textOf(answer, expected) === textOf(output, actual);
    return isSameButForCase(answer, expected, output, actual);
  };
}
