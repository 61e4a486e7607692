import { DECIMAL } from "../helpers/reader";
import type { Config } from "../problem/config";
import type { Ruling } from "../types";
import { describeLineDifference, sideBySide } from "./diff";

// Texts hold one character for each byte, so that two different invalid bytes never look equal.

export type Comparison = Pick<Config, "compare" | "tolerance">;

const TOKEN = /[^ \t-\r]+/g;
/** Room for the rounding of decimal to binary, so that an error of just the tolerance passes. */
const ROUNDING = 1e-15;

/** `trimEnd` would also take byte 0xA0, which ends many UTF-8 letters. */
function trimLine(line: string): string {
  let end = line.length;
  while (line[end - 1] === " " || line[end - 1] === "\t") end--;
  return line.slice(0, end);
}

function looseLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map(trimLine);
  while (lines.at(-1) === "") lines.pop();
  return lines;
}

function exactLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function compareLines(expected: string[], actual: string[]): Ruling {
  for (let at = 0; at < Math.max(expected.length, actual.length); at++) {
    if (expected[at] !== actual[at]) return describeLineDifference(expected, actual, at);
  }
  return true;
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

function withoutSpace(bytes: Buffer): string {
  return bytes.toString().replace(/\s+/g, "");
}

export function compare(answer: Buffer, output: Buffer, comparison: Comparison = {}): Ruling {
  if (answer.equals(output)) return true;
  const [expected, actual] = [answer.toString("latin1"), output.toString("latin1")];
  const split = comparison.compare === "exact" ? exactLines : looseLines;
  const ruling =
    comparison.compare === "tokens" || comparison.tolerance !== undefined
      ? compareTokens(expected, actual, comparison.tolerance)
      : compareLines(split(expected), split(actual));
  if (ruling === true || withoutSpace(answer) !== withoutSpace(output)) return ruling;
  return `${ruling}\nonly white space differs`;
}
