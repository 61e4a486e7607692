// `line.split(" ")` in a loop becomes `splitLine`. The engine leaves JavaScript for each call of `split`,
// which costs more than cutting up a short line does.
//
// It is sound because it cuts at just the places where the one character stands. Any value but a short
// string goes to the original call.

import { isRepeated, methodCall } from "../tree";
import type { Rewrite } from "./tuner";

export const rewriteShortSplit: Rewrite = (node, { edits, helpers }) => {
  const split = methodCall(node, "split");
  const [separator, ...rest] = split?.args ?? [];
  const isSpace =
    separator?.type === "Literal" && (separator.value === " " || separator.value === ",");
  if (split && isSpace && rest.length === 0 && isRepeated(node))
    edits.makeCall(node, helpers.use("tune/short-split", "splitLine"), [split.object, separator]);
};

// ---- Helpers ----

export function splitLine(line: string, separator: string): string[] {
  if (typeof line !== "string" || line.length > 64) return line.split(separator);
  const code = separator.charCodeAt(0);
  let count = 1;
  for (let at = 0; at < line.length; at++) if (line.charCodeAt(at) === code) count++;
  const words = new Array<string>(count);
  let start = 0;
  for (let at = 0, i = 0; i < count - 1; at++) {
    if (line.charCodeAt(at) !== code) continue;
    words[i++] = line.slice(start, at);
    start = at + 1;
  }
  words[count - 1] = line.slice(start);
  return words;
}
