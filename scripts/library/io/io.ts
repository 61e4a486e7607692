// Reading and writing. `judgepack new` copies everything below into each new solution, and puts
// `io_` before each top-level name that is not exported.
/* eslint-disable no-var */

import { fstatSync, openSync, readSync, writeSync } from "node:fs";

// ---- Input ----

// These are set on first use and never before, so code anywhere in the file may read and print.
var inputBytes: Buffer;
/** The same bytes, to be read four at a time. There are always four to spare at their end. */
var inputView: DataView;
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
      if (code === undefined) throw error; // such as a full stack
      if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN") fail((error as Error).message);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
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
  inputView = viewOf((inputBytes = Buffer.allocUnsafe(size + 65536)));
  inputSize = inputReady = inputAt = 0;
}

/** Sends what was printed, then waits for more input. Returns false at its end. */
function receiveInput(): boolean {
  if (hasInputEnded) return false;
  if (inputBytes === undefined) openInput();
  // By an event, so that a program that only reads need not hold `print`.
  (process as NodeJS.EventEmitter).emit("judgepack:flush");
  if (inputSize + 4 === inputBytes.length)
    inputView = viewOf((inputBytes = Buffer.concat([inputBytes], 2 * inputBytes.length)));
  const start = inputSize;
  const isFirst = inputReady === 0;
  inputSize += transfer(() =>
    readSync(inputFd, inputBytes, start, inputBytes.length - start - 4, null),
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

// Numbers are read and written four digits at a time. Such a "quad" is a 32-bit integer with a digit in
// each byte, and the first digit in the lowest. Flipping the bits of "0000" turns it to text and back.

/** The top bit of each byte that is not a digit, at least up to the first. 10 + 0x76 sets that bit. */
function findNonDigits(quad: number): number {
  return (quad | (quad + 0x76767676)) & ~0x7f7f7f7f;
}

/** The number that four digits spell. One product adds ten times each digit to the next, and one does so with pairs. */
function joinDigits(quad: number): number {
  return Math.imul((Math.imul(quad, (10 << 8) + 1) >> 8) & 0xff00ff, (100 << 16) + 1) >> 16;
}

/** How many bytes lie below the lowest set bit. */
function countLowBytes(bits: number): number {
  return (31 - Math.clz32(bits & (0 - bits))) >> 3;
}

/** 10 to a power from 0 to 3. */
function powerOfTen(exponent: number): number {
  return Math.imul(1 + Math.imul(9, exponent & 1), 1 + Math.imul(99, exponent >> 1));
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
  let quad = inputView.getInt32(at, true) ^ 0x30303030;
  for (; findNonDigits(quad) === 0; quad = inputView.getInt32((at += 4), true) ^ 0x30303030)
    value = value * 10000 + joinDigits(quad);
  const count = countLowBytes(findNonDigits(quad));
  value = value * powerOfTen(count) + joinDigits((quad << 8) << (24 - 8 * count));
  at += count;
  if (bytes[at] > 0x20 || at === start || at - start > 15) return readAnyNumber();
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

/** A count that is missing would read nothing. */
function checkCount(count: number): void {
  if (!(count >= 0 && count % 1 === 0)) throw new RangeError(`cannot read ${count} numbers`);
}

/** So many numbers, in an ordinary array. */
export function readNumbers(count: number): number[] {
  checkCount(count);
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(readNumber());
  return numbers;
}

/** So many integers, each within 32 signed bits. */
export function readInt32Array(count: number): Int32Array {
  checkCount(count);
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
  checkCount(count);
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
  const isNear =
    inputAt + 1 < inputReady && inputBytes[inputAt] <= 0x20 && inputBytes[inputAt + 1] > 0x20;
  let at = isNear ? inputAt + 1 : findWord();
  if (at < 0) return readAnyBigInt();
  const sign = inputBytes[at] === 0x2d ? -1 : 1;
  const start = (at += (1 - sign) >> 1);
  // The value is kept twice: roughly, and exactly in its low 32 bits.
  let rough = 0;
  let low = 0;
  let quad = inputView.getInt32(at, true) ^ 0x30303030;
  for (; findNonDigits(quad) === 0; quad = inputView.getInt32((at += 4), true) ^ 0x30303030) {
    const digits = joinDigits(quad);
    rough = rough * 10000 + digits;
    low = (Math.imul(low, 10000) + digits) | 0;
  }
  const count = countLowBytes(findNonDigits(quad));
  const digits = joinDigits((quad << 8) << (24 - 8 * count));
  const scale = powerOfTen(count);
  rough = rough * scale + digits;
  low = Math.imul(sign, Math.imul(low, scale) + digits);
  at += count;
  if (inputBytes[at] > 0x20 || at === start || rough > 9e18) return readAnyBigInt();
  inputAt = at;
  if (wideValue === undefined) openWide();
  wideHalves[0] = low;
  wideHalves[1] = Math.floor((sign * rough - (low >>> 0)) / 4294967296 + 0.5);
  return wideValue[0];
}

function readAnyBigInt(): bigint {
  const start = skipWord("an integer");
  const word = inputBytes.toString("utf8", start, inputAt);
  if (!/^[+-]?\d+$/.test(word)) failAtWord("an integer", word);
  return BigInt(word);
}

// ---- Output ----

type Printable = string | number | bigint;

var outputBytes: Buffer;
var outputView: DataView;
var outputFd: number;
var outputAt: number;
/** Past this place the buffer is sent. There is always room after it for one more number. */
var outputLimit: number;
var isFlushDue: boolean;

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
  outputView = viewOf((outputBytes = Buffer.allocUnsafe(65536 + 64)));
  // A low first limit shows the optimiser a flush early, so that it need not start over at one.
  outputLimit = 64;
  outputAt = 0;
  process.on("judgepack:flush", flush); // It comes before each read, and each other kind of write.
  process.on("judgepack:idle", () => {
    isFlushDue = false;
    flush();
  });
  process.on("exit", () => {
    flush();
    outputLimit = 0;
  });
}

/** A program that waits for input in the event loop, as with `readline`, has its output sent first. */
function planFlush(): void {
  if (outputBytes === undefined) openOutput();
  // A function of this file would keep all the program's data in memory until then.
  process.nextTick(process.emit.bind(process), "judgepack:idle");
  isFlushDue = true;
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

/**
 * The quad of a number below 10,000. It is split by 100 into two halves, and then both by 10 at once. For
 * numbers this small, 5243 / 2¹⁹ and 103 / 2¹⁰ are near enough to 1/100 and 1/10 to give the same quotients.
 */
function splitDigits(value: number): number {
  const pairs = (value << 16) - Math.imul(Math.imul(value, 5243) >> 19, (100 << 16) - 1);
  return ((pairs << 8) - Math.imul((Math.imul(pairs, 103) >> 10) & 0xf000f, (10 << 8) - 1)) | 0;
}

/** Writes an integer from 0 to 2³¹ − 1, and returns where it ends. */
function putDigits(view: DataView, at: number, value: number): number {
  const high = (value / 10000) | 0;
  const top = (high / 10000) | 0;
  // The first quad goes without its zeros in front. The bit that is added keeps its last digit.
  const first = splitDigits(top || high || value);
  const zeros = countLowBytes(first | 0x1000000);
  view.setInt32(at, (first ^ 0x30303030) >> (zeros << 3), true);
  at = (at + 4 - zeros) | 0;
  if (top > 0) at = putQuad(view, at, (high - Math.imul(top, 10000)) | 0);
  return high > 0 ? putQuad(view, at, (value - Math.imul(high, 10000)) | 0) : at;
}

/** Writes a number below 10,000 as four digits, and returns where they end. */
function putQuad(view: DataView, at: number, value: number): number {
  view.setInt32(at, splitDigits(value) ^ 0x30303030, true);
  return (at + 4) | 0;
}

/** Writes an integer up to 2⁶³ from two views of it: its rough size, and its exact low 32 bits. */
function putLarge(rough: number, lowBits: number): void {
  const view = outputView;
  let high = Math.floor(rough * 1e-8 + 0.5);
  let low = (lowBits - Math.imul(high, 1e8)) | 0;
  high += low >> 31;
  low = (low + ((low >> 31) & 1e8)) | 0;
  const top = (high / 10000) | 0;
  let at = putDigits(view, outputAt, top || high | 0 || low);
  if (top > 0) at = putQuad(view, at, ((high | 0) - Math.imul(top, 10000)) | 0);
  const upper = (low / 10000) | 0;
  if (high > 0) at = putQuad(view, putQuad(view, at, upper), (low - Math.imul(upper, 10000)) | 0);
  outputAt = at;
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
  const rough = wideHalves[1] * 4294967296 + (wideHalves[0] >>> 0);
  if (rough < 0) outputBytes[outputAt++] = 0x2d;
  putLarge(Math.abs(rough), rough < 0 ? -wideHalves[0] | 0 : wideHalves[0]);
}

/** Writes a value and a space after it. */
function putValue(value: unknown): void {
  if (typeof value === "number") {
    if ((value & 0x7fffffff) === value) outputAt = putDigits(outputView, outputAt, value | 0);
    else putNumber(value);
  } else if (typeof value === "string") putText(value);
  else if (typeof value === "bigint") putBigInt(value);
  else return putList(value);
  outputBytes[outputAt++] = 0x20;
}

/** Writes values from `i` on, until the buffer is full. Returns the index of the first that is left. */
function putInt32s(values: Int32Array, i: number): number {
  const view = outputView;
  let at = outputAt | 0;
  for (const limit = outputLimit | 0; i < values.length && at <= limit && values[i] >= 0; i++) {
    at = putDigits(view, at, values[i]);
    view.setUint8(at, 0x20);
    at = (at + 1) | 0;
  }
  outputAt = at;
  return i;
}

function putList(list: unknown): void {
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) {
    throw new TypeError(
      `cannot print ${String(list)}: use strings, numbers, BigInts or arrays of them`,
    );
  }
  const items = list as ArrayLike<unknown>;
  for (let i = 0; i < items.length;) {
    if (outputAt > outputLimit) flush();
    putValue(items[i++]);
    if (list instanceof Int32Array) i = putInt32s(list, i);
  }
}

/** Writes one line, with spaces between the values. An array counts as its items. */
export function print(...values: (Printable | ArrayLike<Printable>)[]): void {
  if (!isFlushDue) planFlush();
  if (values.length === 1) putValue(values[0]);
  else putList(values);
  // The last space becomes the line's end.
  const end = outputAt > 0 && outputBytes[outputAt - 1] === 0x20 ? outputAt - 1 : outputAt;
  outputBytes[end] = 0x0a;
  outputAt = end + 1;
  if (end >= outputLimit) flush();
}

/** The number with so many decimals, rounded as by `printf`, and never with an exponent or as -0. */
export function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`cannot print ${value}`);
  if (!Number.isInteger(digits)) throw new RangeError(`cannot print ${digits} decimals`);
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}${(0).toFixed(digits).slice(1)}`;
  let text = value.toFixed(digits);
  // `toFixed` takes an exact tie away from 0, and `printf` takes it to the even digit.
  if (Math.abs(value * 2 ** (digits + 1)) % 2 === 1)
    text = text.slice(0, -1) + (Number(text.slice(-1)) & ~1);
  return text.replace(/^-(?=[0.]*$)/, "");
}

var isDebugging: boolean;

/** Prints to standard error under judgepack, and does nothing on a real judge. */
export function debug(...values: unknown[]): void {
  isDebugging ??= process.env.JUDGEPACK_DEBUG !== undefined;
  if (isDebugging) console.error(...values);
}
