// Pairs the lines or the words of two texts. An output may have tens of millions of lines, so each
// is a range of bytes, and is never copied or decoded. A walk reuses the spans that it hands out.

import { CR, isSpace, LF } from "../../base/text";

/** A line or a word, as a range of bytes. A start of -1 stands for the end of the text. */
export interface Span {
  start: number;
  end: number;
}

/** Gets each pair of lines or words that differ at all, and returns false to stop the walk. */
export type Visit = (expected: Span, actual: Span) => boolean;

/** Up to this many bytes, a loop is quicker than a native comparison. */
const SHORT = 64;

/** How many bytes are the same from these two places on. */
export function commonLength(a: Buffer, i: number, b: Buffer, j: number): number {
  const most = Math.min(a.length - i, b.length - j);
  let same = 0;
  while (same < most && same < SHORT && a[i + same] === b[j + same]) same++;
  if (same < SHORT) return same;
  // Blocks double while they match, and shrink when one does not.
  for (let block = SHORT; block >= SHORT;) {
    const isSame =
      same + block <= most &&
      a.compare(b, j + same, j + same + block, i + same, i + same + block) === 0;
    if (isSame) same += block;
    block = isSame ? 2 * block : block >> 2;
  }
  while (same < most && a[i + same] === b[j + same]) same++;
  return same;
}

function isLineEnd(byte: number): boolean {
  return byte === LF || byte === CR;
}

function isBlank(byte: number): boolean {
  return byte === 0x20 || byte === 0x09 || isLineEnd(byte);
}

/** Finds the line at `at`, and returns where the next one starts. */
function takeLine(text: Buffer, at: number, isExact: boolean, line: Span): number {
  line.start = at < text.length ? at : -1;
  let end = at;
  while (end < text.length && text[end] !== LF && (isExact || text[end] !== CR)) end++;
  const next = Math.min(text.length, end + (text[end] === CR && text[end + 1] === LF ? 2 : 1));
  if (isExact) end = next;
  else while (end > at && isBlank(text[end - 1])) end--;
  line.end = end;
  return next;
}

/** Finds the next word, and returns where it ends. */
function takeWord(text: Buffer, at: number, word: Span): number {
  while (at < text.length && isSpace(text[at])) at++;
  word.start = at < text.length ? at : -1;
  while (at < text.length && !isSpace(text[at])) at++;
  return (word.end = at);
}

export function trimEnd(text: Buffer): Buffer {
  let end = text.length;
  while (end > 0 && isBlank(text[end - 1])) end--;
  return text.subarray(0, end);
}

function isSame(a: Buffer, x: Span, b: Buffer, y: Span): boolean {
  if (x.start < 0 || y.start < 0) return x.start === y.start;
  const length = x.end - x.start;
  if (y.end - y.start !== length) return false;
  let same = 0;
  while (same < length && a[x.start + same] === b[y.start + same]) same++;
  return same === length;
}

/** Pairs lines by position. Equal stretches are passed over natively. */
export function walkLines(answer: Buffer, output: Buffer, isExact: boolean, visit: Visit): void {
  const [expected, actual] = [
    { start: 0, end: 0 },
    { start: 0, end: 0 },
  ];
  for (let i = 0, j = 0; i < answer.length || j < output.length;) {
    let same = commonLength(answer, i, output, j);
    while (same > 0 && answer[i + same - 1] !== LF) same--;
    i = takeLine(answer, i + same, isExact, expected);
    j = takeLine(output, j + same, isExact, actual);
    if (!isSame(answer, expected, output, actual) && !visit(expected, actual)) return;
  }
}

/** Pairs words by position. `visitSpace` is told where the space before a word differs. */
export function walkWords(answer: Buffer, output: Buffer, visit: Visit, visitSpace?: Visit): void {
  const [expected, actual] = [
    { start: 0, end: 0 },
    { start: 0, end: 0 },
  ];
  const spaceBefore = (from: number, word: Span): Span => ({
    start: from,
    end: word.start < 0 ? word.end : word.start,
  });
  for (let i = 0, j = 0; i < answer.length || j < output.length;) {
    // Back to the end of the last word that is known to be whole on both sides.
    let same = commonLength(answer, i, output, j);
    while (same > 0 && !isSpace(answer[i + same - 1])) same--;
    while (same > 0 && isSpace(answer[i + same - 1])) same--;
    const fromI = i + same;
    const fromJ = j + same;
    i = takeWord(answer, fromI, expected);
    j = takeWord(output, fromJ, actual);
    if (visitSpace) {
      const [x, y] = [spaceBefore(fromI, expected), spaceBefore(fromJ, actual)];
      if (!isSame(answer, x, output, y) && !visitSpace(x, y)) return;
    }
    if (!isSame(answer, expected, output, actual) && !visit(expected, actual)) return;
  }
}

/** Counts the lines and words of a text, up to places that only move forward and split no word. */
export class Position {
  line = 1;
  word = 1;
  private at = 0;

  constructor(private readonly text: Buffer) {}

  moveTo(end: number): this {
    const { text } = this;
    let { line, word } = this;
    let wasSpace = true;
    for (let at = this.at; at < end; at++) {
      const byte = text[at];
      if (byte === LF || (byte === CR && text[at + 1] !== LF)) line++;
      const isNowSpace = byte <= 0x20 && isSpace(byte);
      if (wasSpace && !isNowSpace) word++;
      wasSpace = isNowSpace;
    }
    [this.line, this.word, this.at] = [line, word, Math.max(this.at, end)];
    return this;
  }
}
