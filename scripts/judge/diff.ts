// Explains a difference. Texts here hold one character for each byte, as in compare.ts.

import { diffArrays } from "diff";
import { clip, visible } from "./visible";

export const LINES_BEFORE = 2;
const LINES_AFTER = 3;
/** Looking further than is shown keeps a line that merely moved from reading as a change. */
export const LINES_AHEAD = 30;
const WIDTH = 60;

function decode(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}

/** Dots mark the spaces that a reader would miss: at either end, and in runs. */
function show(text: string, start: number): string {
  return visible(clip(text, WIDTH, start)).replace(/^ +| {2,}| $/g, (run) =>
    "·".repeat(run.length),
  );
}

/** Where to start showing two texts so that their first difference is in view. */
function startNear(a: string, b: string): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return same < WIDTH - 10 ? 0 : same - WIDTH / 2;
}

/** `expected "a", got "b"`, for a line or token that either side may lack. */
export function sideBySide(expected: string | undefined, actual: string | undefined): string {
  const texts = [expected, actual].map((bytes) => bytes && decode(bytes));
  const start = startNear(texts[0] ?? "", texts[1] ?? "");
  const [left, right] = texts.map((text) =>
    text === undefined ? "the end" : `"${show(text, start)}"`,
  );
  return `expected ${left}, got ${right}`;
}

/**
 * The first line that differs, then a few lines around it: `-` expected, `+` actual. `before` is
 * the lines that lead up to it, and `expected` and `actual` start with it.
 */
export function describeLineDifference(
  line: number,
  before: string[],
  expected: string[],
  actual: string[],
): string {
  const headline = `line ${line}: ${sideBySide(expected[0], actual[0])}`;
  if (line === 1 && expected.length <= 1 && actual.length <= 1) return headline;
  const start = startNear(decode(expected[0] ?? ""), decode(actual[0] ?? ""));
  const row = (mark: string, text: string): string =>
    `${mark} ${show(decode(text), start)}`.trimEnd();
  const changes = diffArrays(expected, actual).flatMap(({ added, removed, value }) =>
    value.slice(0, LINES_AFTER).map((text) => row(added ? "+" : removed ? "-" : " ", text)),
  );
  return [
    headline,
    ...before.map((text) => row(" ", text)),
    ...changes.slice(0, 2 * LINES_AFTER),
  ].join("\n");
}
