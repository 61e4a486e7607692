// What to write in the place of a hot line that the build could not make quicker.

import type { Summary } from "./summary";

/** A line with a smaller share than this is not worth changing. */
const LEAST_SHARE = 0.05;

/** It is given the line as the bundle has it, so after the rewrites, and the whole bundle. */
type Test = (line: string, bundle: string) => boolean;

const has =
  (pattern: RegExp): Test =>
  (line) =>
    pattern.test(line);

const shiftsArray: Test = (line, bundle) =>
  [...line.matchAll(/(\w+)\.(un)?shift\(/g)].some(
    ([, name]) => !bundle.includes(`${name} = toQueue`),
  );

const HINTS: [Test, advice: string][] = [
  [shiftsArray, "shift and unshift move every item: use a Deque, or keep the index of the head"],
  [
    has(/`[^`]*\$\{[^`]*\$\{|\.(has|get|set|add)\([^)]*( \+ "|\.join\()/),
    "a string for each key is slow: use a PairMap, a TupleMap or memoize, or join the parts into one number",
  ],
  [
    has(/\.(sort|toSorted)\(/),
    "a comparator is called for each pair: keep an array for each field, and use argsort",
  ],
  [
    has(/\w\[[^\]]+\]\[/),
    "an array for each row is slow to make and to reach: use one flat typed table, as in flatTable(Float64Array, rows, columns)",
  ],
  [
    has(/\bArray\(.*\)\.fill\(/),
    "new arrays are slow to make: make an Int32Array or a Float64Array once, and fill it again",
  ],
];

/** Each piece of advice once, with the hottest line that it fits. */
export function findHints(
  { samples, lines }: Summary,
  bundle: string,
): [place: string, advice: string][] {
  const hints = new Map<string, string>();
  for (const { self, place, code } of lines) {
    const advice = self >= LEAST_SHARE * samples && HINTS.find(([test]) => test(code, bundle))?.[1];
    if (advice && !hints.has(advice)) hints.set(advice, place);
  }
  return [...hints].map(([advice, place]) => [place, advice]);
}
