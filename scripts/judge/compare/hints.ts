// Names the cause of a wrong answer and the remedy. There is a hint if all the differences have one
// cause, or if the first comes from the way that a value was printed.

import type { Config } from "../../problem/config";
import { isSpace } from "../../base/text";
import { findPrintingHint } from "./printing";
import { commonLength, walkWords } from "./scan";
import { type Equality, isClose, isSameButForCase, textOf } from "./words";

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
