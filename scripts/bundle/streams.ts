// Chooses the helpers for input and output that a script needs. It goes by the words of the user's own
// code: a word too many only adds a helper that is never called.

import type { AnyNode } from "acorn";
import type { Helpers } from "./helpers";
import type { OwnScript } from "./own-script";
import { isGlobal, keyOf, nameOf } from "./tree";

/** On this event of `process`, a `print` sends what it has gathered. */
const PRINT = '.on("judgepack:flush"';

/**
 * Ways to write, to read or to end that the helpers do not follow. They cost a program its second run
 * and its rewrites, so here an everyday word, such as `dfs.open`, must not match.
 */
const UNFOLLOWED = new RegExp(
  [
    /\brequire\("(child_process|cluster|worker_threads|net|tty)"\)/,
    /\bof console\b|\bconsole\.write\b/,
    /\bprocess\w*\.(kill|abort|reallyExit|removeAllListeners|binding)\b/,
    /(?<![a-z])(fs|promises)\d*(\.default)?("\))?\.(read|write|open)\b|\b(readv|writev)(Sync)?\b/,
    /[{,]\s*(read|write|open)\b[^{}]*\} = require\("fs/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
/** A variable that is given the `fs` module or its promises, under any name. */
const FS_VARIABLE =
  /\b(\w+) = [^;,{\n]{0,99}?require(\("fs[/\w]*"\)|_\w*(fs|promises)\d*\(\))(?!\.(?!promises[;,]))/g;

/** These do not count in a string or a comment, and a user may well have a `prompt`. */
const UNFOLLOWED_GLOBALS = /\b(Deno|Bun|prompt)\b/;

const CONSOLE = /\bconsole\b(?!\.(error|warn|trace|assert)\b)/;
/** `console.log` alone needs no stream. */
const STREAM = /\bconsole\b(?!\.(log|error|warn|trace|assert)\b)|(?<!\/)\bstdout\b(?!\.fd\b)/;
/** These may change what `console.log` does, so it stays Node's own and writes to the stream. */
const OWN_CONSOLE = /\bgroup(Collapsed)?\(|\bstdout\.write = |\.cork\(/;
const OUTPUT_FILES = /\b(writeFile|appendFile|open)(Sync)?\b|\bcreateWriteStream\b/;
const WHOLE_FILES = /\b(read|write|append)File\b/;
const READS = /\bread(File|Sync|FileSync)\b/;

export function hasPrint(code: string): boolean {
  return code.includes(PRINT);
}

function isUnfollowedGlobal(node: AnyNode): boolean {
  const name = keyOf(node) || nameOf(node);
  return name === "prompt" ? isGlobal(node) : name === "Deno" || name === "Bun";
}

export function isUnfollowed(own: OwnScript): boolean {
  const files = [...own.text.matchAll(FS_VARIABLE)].map(
    ([, name]) => `|\\b${name}(\\.default)?\\.(read|write|open)\\b`,
  );
  if (new RegExp(UNFOLLOWED.source + files.join("")).test(own.text)) return true;
  return UNFOLLOWED_GLOBALS.test(own.text) && (own.scopedNodes?.some(isUnfollowedGlobal) ?? true);
}

/** Whether the user's code writes to standard output other than by `print`. */
export function writesItself(own: string): boolean {
  return [CONSOLE, STREAM, OUTPUT_FILES, /\bwriteSync\b/].some((pattern) => pattern.test(own));
}

/** `print` has a buffer of its own, and needs nothing more if the readers are its own too. */
export function needsOneOutput(own: string, code: string): boolean {
  return writesItself(own) || (hasPrint(code) && READS.test(own));
}

export function followOutput(script: OwnScript, helpers: Helpers): void {
  const [own, { code }] = [script.text, script.compiled];
  const follow = (name: string, isNeeded: boolean): void => {
    if (isNeeded) helpers.callFirst("runtime/output", name);
  };
  follow("sendAtExit", true);
  follow("sendEachWrite", isUnfollowed(script));
  follow("sendBeforeReads", READS.test(code));
  follow("followPrint", hasPrint(code));
  follow("followWriteSync", /\bwriteSync\b/.test(code) || OUTPUT_FILES.test(own));
  follow("followOutputFiles", OUTPUT_FILES.test(own));
  follow("followStdout", STREAM.test(own));
  follow("followConsoleLog", CONSOLE.test(own) && !(STREAM.test(own) && OWN_CONSOLE.test(own)));
  if (WHOLE_FILES.test(own)) helpers.callFirst("runtime/files", "followWholeFiles");
}

export function followInput(code: string, helpers: Helpers): void {
  const follow = (name: string, pattern: RegExp): void => {
    if (pattern.test(code)) helpers.callFirst("runtime/input", name);
  };
  follow("followReadFileSync", /\breadFile(Sync)?\b/);
  follow("followReadSync", /\breadSync\b/);
  follow("followStreams", INPUT_STREAM);
}

export const INPUT_STREAM = /(?<!\/)\bstdin\b|\b(openStdin|createReadStream)\b/;
