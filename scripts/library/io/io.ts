// Reading and writing. `judgepack new` copies everything below into each new solution, and puts
// `io_` before each top-level name that is not exported.
/* eslint-disable no-var */

import { fstatSync, openSync, readSync, writeSync } from "node:fs";

// ---- Input ----

// These are set on first use and never before, so code anywhere in the file may read and print.
var inputBytes: Buffer;
var inputFd: number;
var inputSize: number;
/** Every word that starts before this place has arrived whole, and white space follows it. */
var inputReady: number;
var inputAt: number;
var hasInputEnded: boolean;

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

function openInput(): void {
  // The build puts "inputFile" and "outputFile" from problem.json in place of these variables.
  const name = process.env.JUDGEPACK_INPUT_FILE;
  inputFd = name ? transfer(() => openSync(name, "r")) : 0;
  let size = 0;
  try {
    size = fstatSync(inputFd).size;
  } catch {
    // Only a file has a size, and it only saves the buffer from growing.
  }
  inputBytes = Buffer.allocUnsafe(size + 65536);
  inputSize = inputReady = inputAt = 0;
}

/** Sends what was printed, then waits for more input. Returns false at its end. */
function receiveInput(): boolean {
  if (hasInputEnded) return false;
  if (inputBytes === undefined) openInput();
  // This reaches the template's `print` and the library's alike.
  (process as NodeJS.EventEmitter).emit("judgepack:flush");
  if (inputSize + 1 === inputBytes.length)
    inputBytes = Buffer.concat([inputBytes], 2 * inputBytes.length);
  const start = inputSize;
  const isFirst = inputReady === 0;
  inputSize += transfer(() =>
    readSync(inputFd, inputBytes, start, inputBytes.length - start - 1, null),
  );
  hasInputEnded = inputSize === start;
  if (hasInputEnded && inputBytes[inputSize - 1] === 0x1a) inputSize--; // Ctrl-Z
  inputBytes[inputSize] = 0x0a;
  let ready = inputSize;
  while (!hasInputEnded && ready > start && inputBytes[ready - 1] > 0x20) ready--;
  if (ready > start || hasInputEnded) inputReady = ready;
  if (isFirst && inputReady > 0) {
    if (inputBytes[0] >= 0xfe || inputBytes[0] === 0 || inputBytes[1] === 0) {
      fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
    }
    if (inputBytes[0] === 0xef && inputBytes[1] === 0xbb && inputBytes[2] === 0xbf) inputAt = 3; // a byte order mark
  }
  return true;
}

/** Where the next word starts, or -1 if there is none. */
function findWord(): number {
  if (inputBytes === undefined) openInput();
  for (let skipped = 0; ; skipped++) {
    while (inputAt + skipped >= inputReady) if (!receiveInput()) return -1;
    if (inputBytes[inputAt + skipped] > 0x20) return inputAt + skipped;
  }
}

function failAtWord(expected: string, word: string): never {
  const read = inputBytes.toString("latin1", 0, inputAt).trimEnd();
  const found = word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
  fail(`line ${read.split(/\r\n?|\n/).length}: expected ${expected}, found ${found}`);
}

/** Moves past the next word, and returns where it starts. */
function skipWord(expected: string): number {
  const start = findWord();
  if (start < 0) failAtWord(expected, "");
  let end = start;
  while (inputBytes[end] > 0x20) end++;
  inputAt = end;
  return start;
}

/** Whether any word is left, for input that runs until the end of the file. */
export function hasMore(): boolean {
  return findWord() >= 0;
}

/** The next run of characters that are not white space. */
export function readWord(): string {
  const start = skipWord("a word");
  const isLetter = inputAt === start + 1 && inputBytes[start] < 0x80;
  return isLetter
    ? String.fromCharCode(inputBytes[start])
    : inputBytes.toString("utf8", start, inputAt);
}

/** The rest of the current line, or the next line when only spaces are left on this one. */
export function readLine(): string {
  const isLineEnd = (at: number): boolean => inputBytes[at] === 0x0a || inputBytes[at] === 0x0d;
  const has = (offset: number): boolean => {
    while (!(inputAt + offset < inputReady)) if (!receiveInput()) return false;
    return true;
  };
  if (has(0) && inputBytes[inputAt - 1] === 0x0d && inputBytes[inputAt] === 0x0a) inputAt++;
  if (!has(0)) failAtWord("a line", "");
  let length = 0;
  while (has(length) && !isLineEnd(inputAt + length)) length++;
  const start = inputAt;
  inputAt += length + 1;
  const line = inputBytes.toString("utf8", start, start + length);
  const isFresh = start === 0 || (start === 3 && inputBytes[0] === 0xef) || isLineEnd(start - 1);
  return isFresh ? line : line.trimStart() || readLine();
}

/** An integer or a decimal. From 2⁵³ on a number is not exact, so that is refused. */
export function readNumber(): number {
  const bytes = inputBytes;
  let at = inputAt + 1; // past the space that ended the last word
  if (!(at < inputReady) || bytes[at - 1] > 0x20) return readAnyNumber();
  const isNegative = bytes[at] === 0x2d;
  if (isNegative) at++;
  const start = at;
  let value = 0;
  let byte = bytes[at];
  for (; byte >= 0x30 && byte <= 0x39; byte = bytes[++at]) value = value * 10 + (byte - 0x30);
  if (byte > 0x20 || at === start || at - start > 15) return readAnyNumber();
  inputAt = at;
  return isNegative ? 0 - value : value;
}

function readAnyNumber(): number {
  const start = skipWord("a number");
  let value = 0;
  let at = start;
  while (inputBytes[at] >= 0x30 && inputBytes[at] <= 0x39)
    value = value * 10 + (inputBytes[at++] - 0x30);
  if (at === inputAt && value <= Number.MAX_SAFE_INTEGER) return value;
  const word = inputBytes.toString("utf8", start, inputAt);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word)) failAtWord("a number", word);
  if (Math.abs(Number(word)) <= Number.MAX_SAFE_INTEGER) return Number(word) + 0;
  failAtWord("a number below 2^53 (readBigInt takes larger ones)", word);
}

/** So many numbers, in an ordinary array. */
export function readNumbers(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(readNumber());
  return numbers;
}

/** So many integers, each within 32 signed bits. */
export function readInt32Array(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const value = readNumber();
    if ((value | 0) !== value)
      failAtWord("a 32-bit integer (readNumbers takes any number)", `${value}`);
    numbers[i] = value;
  }
  return numbers;
}

/** So many numbers, each as `readNumber` takes it. */
export function readFloat64Array(count: number): Float64Array {
  const numbers = new Float64Array(count);
  for (let i = 0; i < count; i++) numbers[i] = readNumber();
  return numbers;
}

/** A BigInt and its two halves, low first. Going through them is much quicker than through text. */
var wideValue: BigInt64Array;
var wideHalves: Int32Array;

function openWide(): void {
  wideValue = new BigInt64Array(1);
  wideHalves = new Int32Array(wideValue.buffer);
}

/** An integer of any size. */
export function readBigInt(): bigint {
  const start = skipWord("an integer");
  const bytes = inputBytes;
  const first = bytes[start] === 0x2d ? start + 1 : start;
  // The value is high × 10⁹ + low.
  let at = first;
  let high = 0;
  let low = 0;
  for (; at < inputAt - 9 && bytes[at] >= 0x30 && bytes[at] <= 0x39; at++)
    high = high * 10 + (bytes[at] - 0x30);
  for (; at >= inputAt - 9 && bytes[at] >= 0x30 && bytes[at] <= 0x39; at++)
    low = low * 10 + (bytes[at] - 0x30);
  if (at === inputAt && at > first && high < 9e9) {
    if (wideValue === undefined) openWide();
    const sign = first > start ? -1 : 1;
    wideHalves[0] = Math.imul(sign, Math.imul(high, 1e9) + low);
    wideHalves[1] = Math.round((sign * (high * 1e9 + low) - (wideHalves[0] >>> 0)) / 2 ** 32);
    return wideValue[0];
  }
  const word = bytes.toString("utf8", start, inputAt);
  if (!/^[+-]?\d+$/.test(word)) failAtWord("an integer", word);
  return BigInt(word);
}

// ---- Output ----

type Printable = string | number | bigint;

var outputBytes: Buffer;
var outputFd: number;
var outputAt: number;
/** Past this place the buffer is sent. There is always room after it for one more number. */
var outputLimit: number;

function sendBytes(bytes: Buffer, end: number): void {
  const name = process.env.JUDGEPACK_OUTPUT_FILE;
  outputFd ??= name ? openSync(name, "w") : 1;
  for (let at = 0; at < end;) {
    at += transfer(() => writeSync(outputFd, bytes, at, end - at)) || process.exit();
  }
}

/** Sends what was printed. That also happens before each wait for input, and at the end. */
export function flush(): void {
  const end = outputAt;
  if (!(end > 0)) return;
  outputAt = 0;
  outputLimit = Math.min(4 * outputLimit, 65536);
  sendBytes(outputBytes, end);
}

function openOutput(): void {
  outputBytes = Buffer.allocUnsafe(65536 + 64);
  // A low first limit shows the optimiser a flush early, so that it need not start over at one.
  outputLimit = 64;
  outputAt = 0;
  process.on("judgepack:flush", flush); // It comes before each read and console.log.
  process.on("exit", () => {
    flush();
    outputLimit = 0;
  });
}

function putText(text: string): void {
  if (outputAt + 3 * text.length > outputLimit) {
    flush();
    if (3 * text.length > outputLimit) return sendBytes(Buffer.from(text), Buffer.byteLength(text));
  }
  let i = 0;
  // A call into Node costs as much as copying a few dozen letters.
  if (text.length < 32)
    for (; i < text.length && text.charCodeAt(i) < 0x80; i++)
      outputBytes[outputAt + i] = text.charCodeAt(i);
  outputAt += i === text.length ? i : outputBytes.write(text, outputAt);
}

/** Writes an integer from 0 to 2³¹ − 1, with zeros in front up to `width`. */
function putDigits(value: number, width: number): void {
  const bytes = outputBytes;
  const start = outputAt;
  let length = 1;
  for (let limit = 10; length < 10 && value >= limit; limit = Math.imul(limit, 10)) length++;
  let at = (outputAt = start + Math.max(length, width));
  do {
    const rest = (value / 10) | 0;
    bytes[--at] = 0x30 + value - rest * 10;
    value = rest;
  } while (at > start);
}

/** Writes an integer below 2⁶³ from two views of it: its rough size, and its exact low 32 bits. */
function putLarge(rough: number, lowBits: number): void {
  let high = Math.round(rough / 1e9);
  let low = (lowBits - Math.imul(high, 1e9)) | 0;
  if (low < 0) high--;
  if (low < 0) low += 1e9;
  if (high >= 1e9) putDigits((high / 1e9) | 0, 1);
  if (high > 0) putDigits((high - ((high / 1e9) | 0) * 1e9) | 0, high >= 1e9 ? 9 : 1);
  putDigits(low, high > 0 ? 9 : 1);
}

function putNumber(value: number): void {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const remedy = Number.isFinite(value) ? ": from 2^53 on, use BigInt or fixed(x, digits)" : "";
    throw new RangeError(`cannot print ${value}${remedy}`);
  }
  if (value < 0) outputBytes[outputAt++] = 0x2d;
  const size = Math.abs(value);
  if (Number.isInteger(size)) return putLarge(size, size | 0);
  const [digits, exponent] = String(size).split("e-");
  putText(exponent ? `0.${"0".repeat(Number(exponent) - 1)}${digits.replace(".", "")}` : digits);
}

function putBigInt(value: bigint): void {
  if (wideValue === undefined) openWide();
  wideValue[0] = value;
  if (wideValue[0] !== value) return putText(String(value));
  const rough = wideHalves[1] * 2 ** 32 + (wideHalves[0] >>> 0);
  if (rough < 0) outputBytes[outputAt++] = 0x2d;
  putLarge(Math.abs(rough), rough < 0 ? -wideHalves[0] | 0 : wideHalves[0]);
}

/** Writes a value and a space after it. */
function putValue(value: unknown): void {
  if (typeof value === "number") {
    if ((value & 0x7fffffff) === value) putDigits(value | 0, 1);
    else putNumber(value);
  } else if (typeof value === "string") putText(value);
  else if (typeof value === "bigint") putBigInt(value);
  else return putList(value);
  outputBytes[outputAt++] = 0x20;
}

function putList(list: unknown): void {
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) {
    throw new TypeError(
      `cannot print ${String(list)}: use strings, numbers, BigInts or arrays of them`,
    );
  }
  const items = list as ArrayLike<unknown>;
  for (let i = 0; i < items.length; i++) {
    if (outputAt > outputLimit) flush();
    putValue(items[i]);
  }
}

/** Writes one line, with spaces between the values. An array counts as its items. */
export function print(...values: (Printable | ArrayLike<Printable>)[]): void {
  if (outputBytes === undefined) openOutput();
  if (values.length === 1) putValue(values[0]);
  else putList(values);
  // The last space becomes the line's end.
  const end = outputAt > 0 && outputBytes[outputAt - 1] === 0x20 ? outputAt - 1 : outputAt;
  outputBytes[end] = 0x0a;
  outputAt = end + 1;
  if (end >= outputLimit) flush();
}

/** The number with exactly so many decimals, and never with an exponent or as -0. */
export function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`cannot print ${value}`);
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}${(0).toFixed(digits).slice(1)}`;
  return value.toFixed(digits).replace(/^-(?=[0.]*$)/, "");
}

var isDebugging: boolean;

/** Prints to standard error under judgepack, and does nothing on a real judge. */
export function debug(...values: unknown[]): void {
  isDebugging ??= process.env.JUDGEPACK_DEBUG !== undefined;
  if (isDebugging) console.error(...values);
}
