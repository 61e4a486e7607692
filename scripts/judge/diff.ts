// Explains a difference. Texts here hold one character for each byte, as in compare.ts.

import { diffArrays } from "diff";
import { clip, visible } from "./visible";

const LINES_BEFORE = 2;
const LINES_AFTER = 3;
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

/** The first line that differs, then a few lines around it: `-` expected, `+` actual. */
export function describeLineDifference(expected: string[], actual: string[], at: number): string {
  const headline = `line ${at + 1}: ${sideBySide(expected[at], actual[at])}`;
  if (expected.length <= 1 && actual.length <= 1) return headline;
  const start = startNear(decode(expected[at] ?? ""), decode(actual[at] ?? ""));
  const first = Math.max(0, at - LINES_BEFORE);
  // Looking further than is shown keeps a line that merely moved from reading as a change.
  const [left, right] = [expected, actual].map((lines) =>
    lines.slice(first, at + 10 * LINES_AFTER),
  );
  const rows = diffArrays(left, right).flatMap(({ added, removed, value }) => {
    const mark = added ? "+" : removed ? "-" : " ";
    return value
      .slice(0, LINES_AFTER)
      .map((line) => `${mark} ${show(decode(line), start)}`.trimEnd());
  });
  return [headline, ...rows.slice(0, at - first + 2 * LINES_AFTER)].join("\n");
}
