import { DECIMAL } from "../helpers/reader";
import type { Config } from "../problem/config";
import type { Ruling } from "../types";
import { describeLineDifference, LINES_AHEAD, LINES_BEFORE, sideBySide } from "./diff";

// Texts hold one character for each byte, so that two different invalid bytes never look equal.

export type Comparison = Pick<Config, "compare" | "tolerance">;

const EXACT_LINE = /[^\n]*\n|[^\n]+/g;
const LOOSE_LINE = /[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g;
const TOKEN = /[^ \t-\r]+/g;
/** Room for the rounding of decimal to binary, so that an error of just the tolerance passes. */
const ROUNDING = 1e-15;

/** `trimEnd` would also take byte 0xA0, which ends many UTF-8 letters. */
function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n".includes(text[end - 1])) end--;
  return text.slice(0, end);
}

/** Lines come one at a time, since an output may have tens of millions of them. */
function* linesOf(text: string, isExact: boolean): Generator<string, undefined> {
  const lines = isExact ? text.matchAll(EXACT_LINE) : trimEnd(text).matchAll(LOOSE_LINE);
  for (const [line] of lines) yield isExact ? line : trimEnd(line);
}

function compareLines(answer: string, output: string, isExact: boolean): Ruling {
  const [expectedLines, actualLines] = [linesOf(answer, isExact), linesOf(output, isExact)];
  const before: string[] = [];
  for (let line = 1; ; line++) {
    const [expected, actual] = [expectedLines.next().value, actualLines.next().value];
    if (expected !== actual) {
      return describeLineDifference(
        line,
        before,
        lookAhead(expected, expectedLines),
        lookAhead(actual, actualLines),
      );
    }
    if (expected === undefined) return true;
    if (before.push(expected) > LINES_BEFORE) before.shift();
  }
}

function lookAhead(first: string | undefined, rest: Iterable<string>): string[] {
  const lines = first === undefined ? [] : [first];
  for (const line of rest) if (lines.push(line) === LINES_AHEAD) break;
  return lines;
}

/** Absolute error for answers up to 1, relative error above. NaN and Infinity are only words. */
function isClose(expected: string, actual: string, tolerance: number): boolean {
  if (!DECIMAL.test(expected) || !DECIMAL.test(actual)) return false;
  const error =
    Math.abs(Number(actual) - Number(expected)) / Math.max(1, Math.abs(Number(expected)));
  return error <= tolerance + ROUNDING;
}

function compareTokens(answer: string, output: string, tolerance?: number): Ruling {
  const [expectedTokens, actualTokens] = [answer.matchAll(TOKEN), output.matchAll(TOKEN)];
  for (let count = 1; ; count++) {
    const [expected, actual] = [expectedTokens.next().value, actualTokens.next().value];
    if (!expected && !actual) return true;
    if (expected?.[0] === actual?.[0]) continue;
    if (tolerance && expected && actual && isClose(expected[0], actual[0], tolerance)) continue;
    const line = output.slice(0, actual?.index ?? output.trimEnd().length).split("\n").length;
    const within = tolerance ? ` (tolerance ${tolerance.toExponential()})` : "";
    return `line ${line}, token ${count}: ${sideBySide(expected?.[0], actual?.[0])}${within}`;
  }
}

function differsInSpaceOnly(answer: Buffer, output: Buffer): boolean {
  const [expected, actual] = [answer, output].map((bytes) => bytes.toString().matchAll(/\S/g));
  for (const [character] of expected) if (character !== actual.next().value?.[0]) return false;
  return actual.next().done === true;
}

export function compare(answer: Buffer, output: Buffer, comparison: Comparison = {}): Ruling {
  if (answer.equals(output)) return true;
  const [expected, actual] = [answer.toString("latin1"), output.toString("latin1")];
  const ruling =
    comparison.compare === "tokens" || comparison.tolerance !== undefined
      ? compareTokens(expected, actual, comparison.tolerance)
      : compareLines(expected, actual, comparison.compare === "exact");
  if (ruling === true || !differsInSpaceOnly(answer, output)) return ruling;
  return `${ruling}\nonly white space differs`;
}
