// Notes on a bundle that reads, or writes, in two ways that do not work together.
//
// These look at the compiled code, which holds only the functions that the solution uses. Every
// build pays for them, so they match text, and consult the source map only after a match.

import type { Config } from "../problem/config";
import { type Compiled, findSource, LIBRARY_PREFIX } from "./source-map";

/** The library's readers hold this message once, as do the template's. */
const READERS = /"line 1: the input is UTF-16 or binary; save it as UTF-8"/g;
/** How `print` starts in the library and in the template. */
const PRINT = /^ *function print\d*\(\.\.\.values\) \{\s+if \((io_)?outputBytes/gm;
/** The template's own write goes through `transfer`. */
const DIRECT_WRITE =
  /\b(writeSync|writeFileSync)(?<!transfer\d*\(\(\) => .*)(?=\)?\((1|[\w.]*stdout\.fd|"\/dev\/stdout"),)/g;

/** The start of a line that stops inside a comment, or inside a string. */
const NOT_CODE = /^\s*(\/\/|\/?\*)|^([^"]*"[^"]*")*[^"]*"[^"]*$/;

function lineStart(code: string, at: number): number {
  return code.lastIndexOf("\n", at - 1) + 1;
}

function findInCode({ code }: Compiled, pattern: RegExp): RegExpExecArray[] {
  return [...code.matchAll(pattern)].filter(
    ({ index }) => !NOT_CODE.test(code.slice(lineStart(code, index), index)),
  );
}

/** Such as `solution.ts:12`. Lines that the build has added have no place. */
function placeOf(compiled: Compiled, { input, index }: RegExpExecArray): string | undefined {
  const line = input.slice(0, index).split("\n").length;
  return findSource(compiled, line, index - lineStart(input, index))?.place;
}

/** If the bundle holds something twice: a file with the template's, and the owner of the other. */
function findTwoOwners(compiled: Compiled, pattern: RegExp): [string, string] | undefined {
  const matches = findInCode(compiled, pattern);
  if (matches.length < 2) return undefined;
  const files = matches.map((match) => placeOf(compiled, match)?.replace(/:\d+$/, "") ?? "");
  // The solution's own file comes last in a bundle.
  const templates = files.filter((file) => !file.startsWith(LIBRARY_PREFIX)).reverse();
  return [templates[0], templates.length < files.length ? "judgepack/lib" : templates[1]];
}

/** The first such write that has no `flush()` just before it, as "solution.ts:12: writeSync". */
function findUnflushed(compiled: Compiled, pattern: RegExp): string | undefined {
  for (const match of findInCode(compiled, pattern)) {
    const earlierLines = match.input.slice(0, lineStart(match.input, match.index));
    if (/\n *flush\d*\(\);\n$/.test(earlierLines)) continue;
    const place = placeOf(compiled, match);
    if (place) return `${place}: ${match[0]}`;
  }
  return undefined;
}

function noteOnReaders(compiled: Compiled): string | undefined {
  const owners = findTwoOwners(compiled, READERS);
  return (
    owners &&
    `the template in ${owners[0]} has its own readers, and input that they take is lost to those of ${owners[1]}: use only one set`
  );
}

function noteOnPrints(compiled: Compiled): string | undefined {
  const owners = findTwoOwners(compiled, PRINT);
  return (
    owners &&
    `the template in ${owners[0]} has its own print, whose lines do not keep their order with those of ${owners[1]}: use only one print`
  );
}

function noteOnOtherWrites(compiled: Compiled, { outputFile }: Config): string | undefined {
  if (outputFile || findInCode(compiled, PRINT).length === 0) return undefined;
  const write = findUnflushed(compiled, DIRECT_WRITE);
  return (
    write &&
    `${write} may overtake the lines that print has not sent yet: use print here, or call flush() just before`
  );
}

/** `compiled` must not be minified. */
export function mixNotes(compiled: Compiled, config: Config): string[] {
  return [noteOnReaders, noteOnPrints, noteOnOtherWrites].flatMap(
    (note) => note(compiled, config) ?? [],
  );
}
