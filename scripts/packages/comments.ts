// How to write a comment in each language that a jury may use, whether judgepack runs it or not.

import { posix } from "node:path";

/** A comment, with `_` for its text, and the file endings of the languages that write it so. */
const STYLES = {
  "// _":
    "c cc cpp cxx c++ C cs d dart dpr fs go java js mjs cjs kt m odin pas php rs scala swift ts zig",
  "# _": "py py2 py3 bash sh cr ex jl nim pl pm r rb",
  "-- _": "adb hs lua",
  "; _": "cl clj lisp rkt scm ss",
  "% _": "erl",
  "! _": "f90",
  "' _": "vb",
  "*> _": "cob",
  "(* _ *)": "ml mod",
};

const BY_ENDING = new Map<string, string>(
  Object.entries(STYLES).flatMap(([style, endings]) =>
    endings.split(" ").map((ending) => [`.${ending}`, style] as const),
  ),
);

export function isKnownSource(path: string): boolean {
  return BY_ENDING.has(posix.extname(path));
}

/** The text as a comment in this file's language. */
export function asComment(path: string, text: string): string {
  return (BY_ENDING.get(posix.extname(path)) ?? "# _").replace("_", text);
}
