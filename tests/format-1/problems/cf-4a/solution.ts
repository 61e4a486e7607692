// Problem: cf-4a
// Link: https://codeforces.com/contest/4/problem/A

import { readSync, writeSync } from "node:fs";

function main(): void {
  const n = readNumber();
  print(1, n - 1);
  // Read with readNumber, readNumbers, readBigInt, readWord, readLine and hasMore, and write
  // with print. The bundle holds only those that you call.
}

// ---- Input and output ----

function fail(reason: string): never {
  flush();
  writeSync(2, `${reason}\n`);
  process.exit(1);
}

/** Runs a read or a write, waiting while a non-blocking pipe is not ready. 0 means it has ended. */
function transfer(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN") fail((error as Error).message);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

let pending = "";

function flush(): void {
  const bytes = Buffer.from(pending);
  pending = "";
  for (let at = 0; at < bytes.length;) {
    at += transfer(() => writeSync(1, bytes, at, bytes.length - at)) || process.exit();
  }
}

/** Writes the values on one line, with spaces between them. For a long array, pass a.join(" "). */
function print(...values: (string | number | bigint)[]): void {
  pending += `${values.join(" ")}\n`;
  if (pending.length >= 1 << 16) flush();
}

function readInput(): Buffer {
  let bytes = Buffer.alloc(1 << 16);
  let size = 0;
  for (let count = 1; count > 0; size += count) {
    if (size === bytes.length) bytes = Buffer.concat([bytes], 2 * size);
    count = transfer(() => readSync(0, bytes, size, bytes.length - size, null));
  }
  if (bytes[0] >= 0xfe || (size > 1 && bytes.subarray(0, 2).includes(0))) {
    fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
  }
  const start = bytes.toString("hex", 0, 3) === "efbbbf" ? 3 : 0; // a byte order mark
  return bytes.subarray(start, bytes[size - 1] === 0x1a ? size - 1 : size); // Ctrl-Z
}

const input = readInput();
let cursor = 0;

function failAtCursor(expected: string, word: string): never {
  const line = input
    .toString("latin1", 0, cursor)
    .trimEnd()
    .split(/\r\n?|\n/).length;
  const found = word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
  fail(`line ${line}: expected ${expected}, found ${found}`);
}

/** Whether any word is left, for input that runs until the end of the file. */
function hasMore(): boolean {
  let at = cursor;
  while (at < input.length && input[at] <= 0x20) at++;
  return at < input.length;
}

/** Moves past the next word, and returns where it starts. */
function skipWord(expected: string): number {
  while (cursor < input.length && input[cursor] <= 0x20) cursor++;
  const start = cursor;
  while (cursor < input.length && input[cursor] > 0x20) cursor++;
  if (cursor === start) failAtCursor(expected, "");
  return start;
}

function readWord(): string {
  return input.toString("utf8", skipWord("a word"), cursor);
}

/** An integer or a decimal. An integer too large for a number to hold exactly is refused. */
function readNumber(): number {
  const start = skipWord("a number");
  const first = input[start] === 0x2d ? start + 1 : start;
  let value = 0;
  let at = first;
  while (at < cursor && input[at] >= 0x30 && input[at] <= 0x39)
    value = value * 10 + (input[at++] - 0x30);
  if (at === cursor && at > first && value <= Number.MAX_SAFE_INTEGER)
    return first > start ? 0 - value : value;
  const word = input.toString("utf8", start, cursor);
  if (/^-?\d+$/.test(word))
    failAtCursor("a number below 2^53 (read larger ones as big integers)", word);
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(word)) failAtCursor("a number", word);
  return Number(word);
}

function readNumbers(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(readNumber());
  return numbers;
}

function readBigInt(): bigint {
  const word = input.toString("utf8", skipWord("an integer"), cursor);
  if (!/^[+-]?\d+$/.test(word)) failAtCursor("an integer", word);
  return BigInt(word);
}

/** The rest of the current line, or the next line when only spaces are left on this one. */
function readLine(): string {
  const isLineEnd = (at: number): boolean => input[at] === 0x0a || input[at] === 0x0d;
  const start = cursor;
  if (start >= input.length) failAtCursor("a line", "");
  while (cursor < input.length && !isLineEnd(cursor)) cursor++;
  const line = input.toString("utf8", start, cursor);
  cursor += input[cursor] === 0x0d && input[cursor + 1] === 0x0a ? 2 : 1;
  return start === 0 || isLineEnd(start - 1) ? line : line.trimStart() || readLine();
}

process.on("exit", flush);
main();
