import { decode } from "../../base/text";
import { clip, visible } from "../../base/visible";
import { commonLength, type Span } from "./scan";

const WIDTH = 60;
/** A letter takes up to four bytes. */
const WINDOW_BYTES = 4 * WIDTH + 4;

/** Dots mark the spaces that a reader would miss: at either end, and in runs. */
function show(bytes: Buffer, span: Span, skipped: number): string {
  if (span.start < 0) return "the end";
  const from = span.start + skipped;
  const text = clip(decode(bytes.subarray(from, Math.min(span.end, from + WINDOW_BYTES))), WIDTH);
  const shown = visible(text).replace(/^ +| {2,}| $/g, (run) => "·".repeat(run.length));
  return `"${skipped > 0 ? "…" : ""}${shown}"`;
}

/** `expected "a", got "b"`, with long texts cut so that their first difference is in view. */
export function sideBySide(answer: Buffer, expected: Span, output: Buffer, actual: Span): string {
  // The span for the end of a text gives at most one byte here, which is too few to cause a cut.
  const [x, y] = [
    answer.subarray(expected.start, expected.end),
    output.subarray(actual.start, actual.end),
  ];
  const same = commonLength(x, 0, y, 0);
  let skipped = same < WIDTH - 10 ? 0 : same - WIDTH / 2;
  while (skipped > 0 && skipped < same && (x[skipped] & 0xc0) === 0x80) skipped++; // inside a letter
  return `expected ${show(answer, expected, skipped)}, got ${show(output, actual, skipped)}`;
}
