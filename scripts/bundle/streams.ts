// Chooses the helpers for input and output that a script needs. It goes by the words of the user's own
// code: a word too many only adds a helper that is never called.

import type { Helpers } from "./helpers";

/** On this event of `process`, a `print` sends what it has gathered. */
const PRINT = '.on("judgepack:flush"';

/** Ways to write, to read or to end that the helpers do not follow. */
const UNFOLLOWED = new RegExp(
  [
    /\brequire\("(child_process|cluster|worker_threads|net|tty)"\)/,
    /\b(Deno|Bun)\b|\bof console\b|\bconsole\.write\b|(?<![.\w]|function )prompt\(/,
    /\bprocess\w*\.(kill|abort|reallyExit|removeAllListeners|binding)\b/,
    /\b\w*(fs|promises)\d*(\.default)?("\))?\.(read|write|open)\b|\b(readv|writev)(Sync)?\b/,
    /[{,]\s*(read|write|open)\b[^{}]*\} = require\("fs/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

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

export function isUnfollowed(own: string): boolean {
  return UNFOLLOWED.test(own);
}

/** Whether the user's code writes to standard output other than by `print`. */
export function writesItself(own: string): boolean {
  return [CONSOLE, STREAM, OUTPUT_FILES, /\bwriteSync\b/].some((pattern) => pattern.test(own));
}

/** `print` has a buffer of its own, and needs nothing more if the readers are its own too. */
export function needsOneOutput(own: string, code: string): boolean {
  return writesItself(own) || (hasPrint(code) && READS.test(own));
}

export function followOutput(own: string, code: string, helpers: Helpers): void {
  const follow = (name: string, isNeeded: boolean): void => {
    if (isNeeded) helpers.callFirst("runtime/output", name);
  };
  follow("sendAtExit", true);
  follow("sendEachWrite", isUnfollowed(own));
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
