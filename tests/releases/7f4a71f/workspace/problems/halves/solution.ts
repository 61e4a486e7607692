// Problem: halves

import { fstatSync as io_fstatSync, openSync as io_openSync, readSync as io_readSync, writeSync as io_writeSync } from "node:fs";

function main(): void {
  while (hasMore()) print(fixed(readNumber() / 2, 1));
}

// ---- Input ----

// These are set on first use and never before, so code anywhere in the file may read and print.
var io_inputBytes: Buffer;
/** The same bytes, to be read four at a time. There are always four to spare at their end. */
var io_inputView: DataView;
var io_inputFd: number;
var io_inputSize: number;
/** Every word that starts before this place has arrived whole, and white space follows it. */
var io_inputReady: number;
var io_inputAt: number;
var io_hasInputEnded: boolean;

function io_fail(reason: string): never {
  flush();
  io_writeSync(2, `${reason}\n`);
  globalThis.process.exit(1);
}

/** Runs a read or a write, waiting while a non-blocking pipe is not ready. 0 means it has ended. */
function io_transfer(call: () => number): number {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN") io_fail((error as Error).message);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function io_viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function io_openInput(): void {
  // The build puts "inputFile" and "outputFile" from problem.json in place of these variables.
  const name = globalThis.process.env.JUDGEPACK_INPUT_FILE;
  io_inputFd = name ? io_transfer(() => io_openSync(name, "r")) : 0;
  let size = 0;
  try {
    size = io_fstatSync(io_inputFd).size;
  } catch {
    // Only a file has a size, and it only saves the buffer from growing.
  }
  io_inputView = io_viewOf((io_inputBytes = Buffer.allocUnsafe(size + 65536)));
  io_inputSize = io_inputReady = io_inputAt = 0;
}

/** Sends what was printed, then waits for more input. Returns false at its end. */
function io_receiveInput(): boolean {
  if (io_hasInputEnded) return false;
  if (io_inputBytes === undefined) io_openInput();
  // This reaches the template's `print` and the library's alike.
  (globalThis.process as NodeJS.EventEmitter).emit("judgepack:flush");
  if (io_inputSize + 4 === io_inputBytes.length)
    io_inputView = io_viewOf((io_inputBytes = Buffer.concat([io_inputBytes], 2 * io_inputBytes.length)));
  const start = io_inputSize;
  const isFirst = io_inputReady === 0;
  io_inputSize += io_transfer(() =>
    io_readSync(io_inputFd, io_inputBytes, start, io_inputBytes.length - start - 4, null),
  );
  io_hasInputEnded = io_inputSize === start;
  if (io_hasInputEnded && io_inputBytes[io_inputSize - 1] === 0x1a) io_inputSize--; // Ctrl-Z
  io_inputBytes[io_inputSize] = 0x0a;
  let ready = io_inputSize;
  while (!io_hasInputEnded && ready > start && io_inputBytes[ready - 1] > 0x20) ready--;
  if (ready > start || io_hasInputEnded) io_inputReady = ready;
  if (isFirst && io_inputReady > 0) {
    if (io_inputBytes[0] >= 0xfe || io_inputBytes[0] === 0 || io_inputBytes[1] === 0) {
      io_fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
    }
    if (io_inputBytes[0] === 0xef && io_inputBytes[1] === 0xbb && io_inputBytes[2] === 0xbf) io_inputAt = 3; // a byte order mark
  }
  return true;
}

/** Where the next word starts, or -1 if there is none. */
function io_findWord(): number {
  if (io_inputBytes === undefined) io_openInput();
  for (let skipped = 0; ; skipped++) {
    while (io_inputAt + skipped >= io_inputReady) if (!io_receiveInput()) return -1;
    if (io_inputBytes[io_inputAt + skipped] > 0x20) return io_inputAt + skipped;
  }
}

function io_failAtWord(expected: string, word: string): never {
  const read = io_inputBytes.toString("latin1", 0, io_inputAt).trimEnd();
  const found = word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
  io_fail(`line ${read.split(/\r\n?|\n/).length}: expected ${expected}, found ${found}`);
}

/** Moves past the next word, and returns where it starts. */
function io_skipWord(expected: string): number {
  const start = io_findWord();
  if (start < 0) io_failAtWord(expected, "");
  let end = start;
  while (io_inputBytes[end] > 0x20) end++;
  io_inputAt = end;
  return start;
}

/** Whether any word is left, for input that runs until the end of the file. */
function hasMore(): boolean {
  return io_findWord() >= 0;
}

/** The next run of characters that are not white space. */
function readWord(): string {
  const start = io_skipWord("a word");
  const isLetter = io_inputAt === start + 1 && io_inputBytes[start] < 0x80;
  return isLetter
    ? String.fromCharCode(io_inputBytes[start])
    : io_inputBytes.toString("utf8", start, io_inputAt);
}

/** The rest of the current line, or the next line when only spaces are left on this one. */
function readLine(): string {
  const isLineEnd = (at: number): boolean => io_inputBytes[at] === 0x0a || io_inputBytes[at] === 0x0d;
  const has = (offset: number): boolean => {
    while (!(io_inputAt + offset < io_inputReady)) if (!io_receiveInput()) return false;
    return true;
  };
  if (has(0) && io_inputBytes[io_inputAt - 1] === 0x0d && io_inputBytes[io_inputAt] === 0x0a) io_inputAt++;
  if (!has(0)) io_failAtWord("a line", "");
  let length = 0;
  while (has(length) && !isLineEnd(io_inputAt + length)) length++;
  const start = io_inputAt;
  io_inputAt += length + 1;
  const line = io_inputBytes.toString("utf8", start, start + length);
  const isFresh = start === 0 || (start === 3 && io_inputBytes[0] === 0xef) || isLineEnd(start - 1);
  return isFresh ? line : line.trimStart() || readLine();
}

// Numbers are read and written four digits at a time. Such a "quad" is a 32-bit integer with a digit in
// each byte, and the first digit in the lowest. Flipping the bits of "0000" turns it to text and back.

/** The top bit of each byte that is not a digit, at least up to the first. 10 + 0x76 sets that bit. */
function io_findNonDigits(quad: number): number {
  return (quad | (quad + 0x76767676)) & ~0x7f7f7f7f;
}

/** The number that four digits spell. One product adds ten times each digit to the next, and one does so with pairs. */
function io_joinDigits(quad: number): number {
  return Math.imul((Math.imul(quad, (10 << 8) + 1) >> 8) & 0xff00ff, (100 << 16) + 1) >> 16;
}

/** How many bytes lie below the lowest set bit. */
function io_countLowBytes(bits: number): number {
  return (31 - Math.clz32(bits & (0 - bits))) >> 3;
}

/** 10 to a power from 0 to 3. */
function io_powerOfTen(exponent: number): number {
  return Math.imul(1 + Math.imul(9, exponent & 1), 1 + Math.imul(99, exponent >> 1));
}

/** An integer or a decimal. From 2⁵³ on a number is not exact, so that is refused. */
function readNumber(): number {
  const bytes = io_inputBytes;
  let at = io_inputAt + 1; // past the space that ended the last word
  if (!(at < io_inputReady) || bytes[at - 1] > 0x20) return io_readAnyNumber();
  const isNegative = bytes[at] === 0x2d;
  if (isNegative) at++;
  const start = at;
  let value = 0;
  let quad = io_inputView.getInt32(at, true) ^ 0x30303030;
  for (; io_findNonDigits(quad) === 0; quad = io_inputView.getInt32((at += 4), true) ^ 0x30303030)
    value = value * 10000 + io_joinDigits(quad);
  const count = io_countLowBytes(io_findNonDigits(quad));
  value = value * io_powerOfTen(count) + io_joinDigits((quad << 8) << (24 - 8 * count));
  at += count;
  if (bytes[at] > 0x20 || at === start || at - start > 15) return io_readAnyNumber();
  io_inputAt = at;
  return isNegative ? 0 - value : value;
}

function io_readAnyNumber(): number {
  const start = io_skipWord("a number");
  let value = 0;
  let at = start;
  while (io_inputBytes[at] >= 0x30 && io_inputBytes[at] <= 0x39)
    value = value * 10 + (io_inputBytes[at++] - 0x30);
  if (at === io_inputAt && value <= Number.MAX_SAFE_INTEGER) return value;
  const word = io_inputBytes.toString("utf8", start, io_inputAt);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word)) io_failAtWord("a number", word);
  if (Math.abs(Number(word)) <= Number.MAX_SAFE_INTEGER) return Number(word) + 0;
  io_failAtWord("a number below 2^53 (readBigInt takes larger ones)", word);
}

/** So many numbers, in an ordinary array. */
function readNumbers(count: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < count) numbers.push(readNumber());
  return numbers;
}

/** So many integers, each within 32 signed bits. */
function readInt32Array(count: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const value = readNumber();
    if ((value | 0) !== value)
      io_failAtWord("a 32-bit integer (readNumbers takes any number)", `${value}`);
    numbers[i] = value;
  }
  return numbers;
}

/** So many numbers, each as `readNumber` takes it. */
function readFloat64Array(count: number): Float64Array {
  const numbers = new Float64Array(count);
  for (let i = 0; i < count; i++) numbers[i] = readNumber();
  return numbers;
}

/** A BigInt and its two halves, low first. Going through them is much quicker than through text. */
var io_wideValue: BigInt64Array;
var io_wideHalves: Int32Array;

function io_openWide(): void {
  io_wideValue = new BigInt64Array(1);
  io_wideHalves = new Int32Array(io_wideValue.buffer);
}

/** An integer of any size. */
function readBigInt(): bigint {
  const isNear =
    io_inputAt + 1 < io_inputReady && io_inputBytes[io_inputAt] <= 0x20 && io_inputBytes[io_inputAt + 1] > 0x20;
  let at = isNear ? io_inputAt + 1 : io_findWord();
  if (at < 0) return io_readAnyBigInt();
  const sign = io_inputBytes[at] === 0x2d ? -1 : 1;
  const start = (at += (1 - sign) >> 1);
  // The value is kept twice: roughly, and exactly in its low 32 bits.
  let rough = 0;
  let low = 0;
  let quad = io_inputView.getInt32(at, true) ^ 0x30303030;
  for (; io_findNonDigits(quad) === 0; quad = io_inputView.getInt32((at += 4), true) ^ 0x30303030) {
    const digits = io_joinDigits(quad);
    rough = rough * 10000 + digits;
    low = (Math.imul(low, 10000) + digits) | 0;
  }
  const count = io_countLowBytes(io_findNonDigits(quad));
  const digits = io_joinDigits((quad << 8) << (24 - 8 * count));
  const scale = io_powerOfTen(count);
  rough = rough * scale + digits;
  low = Math.imul(sign, Math.imul(low, scale) + digits);
  at += count;
  if (io_inputBytes[at] > 0x20 || at === start || rough > 9e18) return io_readAnyBigInt();
  io_inputAt = at;
  if (io_wideValue === undefined) io_openWide();
  io_wideHalves[0] = low;
  io_wideHalves[1] = Math.floor((sign * rough - (low >>> 0)) / 4294967296 + 0.5);
  return io_wideValue[0];
}

function io_readAnyBigInt(): bigint {
  const start = io_skipWord("an integer");
  const word = io_inputBytes.toString("utf8", start, io_inputAt);
  if (!/^[+-]?\d+$/.test(word)) io_failAtWord("an integer", word);
  return BigInt(word);
}

// ---- Output ----

type io_Printable = string | number | bigint;

var io_outputBytes: Buffer;
var io_outputView: DataView;
var io_outputFd: number;
var io_outputAt: number;
/** Past this place the buffer is sent. There is always room after it for one more number. */
var io_outputLimit: number;

function io_sendBytes(bytes: Buffer, end: number): void {
  const name = globalThis.process.env.JUDGEPACK_OUTPUT_FILE;
  io_outputFd ??= name ? io_openSync(name, "w") : 1;
  for (let at = 0; at < end;) {
    at += io_transfer(() => io_writeSync(io_outputFd, bytes, at, end - at)) || globalThis.process.exit();
  }
}

/** Sends what was printed. That also happens before each wait for input, and at the end. */
function flush(): void {
  const end = io_outputAt;
  if (!(end > 0)) return;
  io_outputAt = 0;
  io_outputLimit = Math.min(4 * io_outputLimit, 65536);
  io_sendBytes(io_outputBytes, end);
}

function io_openOutput(): void {
  io_outputView = io_viewOf((io_outputBytes = Buffer.allocUnsafe(65536 + 64)));
  // A low first limit shows the optimiser a flush early, so that it need not start over at one.
  io_outputLimit = 64;
  io_outputAt = 0;
  globalThis.process.on("judgepack:flush", flush); // It comes before each read and console.log.
  globalThis.process.on("exit", () => {
    flush();
    io_outputLimit = 0;
  });
}

function io_putText(text: string): void {
  if (io_outputAt + 3 * text.length > io_outputLimit) {
    flush();
    if (3 * text.length > io_outputLimit) return io_sendBytes(Buffer.from(text), Buffer.byteLength(text));
  }
  let i = 0;
  // A call into Node costs as much as copying a few dozen letters.
  if (text.length < 32)
    for (; i < text.length && text.charCodeAt(i) < 0x80; i++)
      io_outputBytes[io_outputAt + i] = text.charCodeAt(i);
  io_outputAt += i === text.length ? i : io_outputBytes.write(text, io_outputAt);
}

/**
 * The quad of a number below 10,000. It is split by 100 into two halves, and then both by 10 at once. For
 * numbers this small, 5243 / 2¹⁹ and 103 / 2¹⁰ are near enough to 1/100 and 1/10 to give the same quotients.
 */
function io_splitDigits(value: number): number {
  const pairs = (value << 16) - Math.imul(Math.imul(value, 5243) >> 19, (100 << 16) - 1);
  return ((pairs << 8) - Math.imul((Math.imul(pairs, 103) >> 10) & 0xf000f, (10 << 8) - 1)) | 0;
}

/** Writes an integer from 0 to 2³¹ − 1, and returns where it ends. */
function io_putDigits(view: DataView, at: number, value: number): number {
  const high = (value / 10000) | 0;
  const top = (high / 10000) | 0;
  // The first quad goes without its zeros in front. The bit that is added keeps its last digit.
  const first = io_splitDigits(top || high || value);
  const zeros = io_countLowBytes(first | 0x1000000);
  view.setInt32(at, (first ^ 0x30303030) >> (zeros << 3), true);
  at = (at + 4 - zeros) | 0;
  if (top > 0) at = io_putQuad(view, at, (high - Math.imul(top, 10000)) | 0);
  return high > 0 ? io_putQuad(view, at, (value - Math.imul(high, 10000)) | 0) : at;
}

/** Writes a number below 10,000 as four digits, and returns where they end. */
function io_putQuad(view: DataView, at: number, value: number): number {
  view.setInt32(at, io_splitDigits(value) ^ 0x30303030, true);
  return (at + 4) | 0;
}

/** Writes an integer up to 2⁶³ from two views of it: its rough size, and its exact low 32 bits. */
function io_putLarge(rough: number, lowBits: number): void {
  const view = io_outputView;
  let high = Math.floor(rough * 1e-8 + 0.5);
  let low = (lowBits - Math.imul(high, 1e8)) | 0;
  high += low >> 31;
  low = (low + ((low >> 31) & 1e8)) | 0;
  const top = (high / 10000) | 0;
  let at = io_putDigits(view, io_outputAt, top || high | 0 || low);
  if (top > 0) at = io_putQuad(view, at, ((high | 0) - Math.imul(top, 10000)) | 0);
  const upper = (low / 10000) | 0;
  if (high > 0) at = io_putQuad(view, io_putQuad(view, at, upper), (low - Math.imul(upper, 10000)) | 0);
  io_outputAt = at;
}

function io_putNumber(value: number): void {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const remedy = Number.isFinite(value) ? ": from 2^53 on, use BigInt or fixed(x, digits)" : "";
    throw new RangeError(`cannot print ${value}${remedy}`);
  }
  if (value < 0) io_outputBytes[io_outputAt++] = 0x2d;
  const size = Math.abs(value);
  if (Number.isInteger(size)) return io_putLarge(size, size | 0);
  const [digits, exponent] = String(size).split("e-");
  io_putText(exponent ? `0.${"0".repeat(Number(exponent) - 1)}${digits.replace(".", "")}` : digits);
}

function io_putBigInt(value: bigint): void {
  if (io_wideValue === undefined) io_openWide();
  io_wideValue[0] = value;
  if (io_wideValue[0] !== value) return io_putText(String(value));
  const rough = io_wideHalves[1] * 4294967296 + (io_wideHalves[0] >>> 0);
  if (rough < 0) io_outputBytes[io_outputAt++] = 0x2d;
  io_putLarge(Math.abs(rough), rough < 0 ? -io_wideHalves[0] | 0 : io_wideHalves[0]);
}

/** Writes a value and a space after it. */
function io_putValue(value: unknown): void {
  if (typeof value === "number") {
    if ((value & 0x7fffffff) === value) io_outputAt = io_putDigits(io_outputView, io_outputAt, value | 0);
    else io_putNumber(value);
  } else if (typeof value === "string") io_putText(value);
  else if (typeof value === "bigint") io_putBigInt(value);
  else return io_putList(value);
  io_outputBytes[io_outputAt++] = 0x20;
}

/** Writes values from `i` on, until the buffer is full. Returns the index of the first that is left. */
function io_putInt32s(values: Int32Array, i: number): number {
  const view = io_outputView;
  let at = io_outputAt | 0;
  for (const limit = io_outputLimit | 0; i < values.length && at <= limit && values[i] >= 0; i++) {
    at = io_putDigits(view, at, values[i]);
    view.setUint8(at, 0x20);
    at = (at + 1) | 0;
  }
  io_outputAt = at;
  return i;
}

function io_putList(list: unknown): void {
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) {
    throw new TypeError(
      `cannot print ${String(list)}: use strings, numbers, BigInts or arrays of them`,
    );
  }
  const items = list as ArrayLike<unknown>;
  for (let i = 0; i < items.length;) {
    if (io_outputAt > io_outputLimit) flush();
    io_putValue(items[i++]);
    if (list instanceof Int32Array) i = io_putInt32s(list, i);
  }
}

/** Writes one line, with spaces between the values. An array counts as its items. */
function print(...values: (io_Printable | ArrayLike<io_Printable>)[]): void {
  if (io_outputBytes === undefined) io_openOutput();
  if (values.length === 1) io_putValue(values[0]);
  else io_putList(values);
  // The last space becomes the line's end.
  const end = io_outputAt > 0 && io_outputBytes[io_outputAt - 1] === 0x20 ? io_outputAt - 1 : io_outputAt;
  io_outputBytes[end] = 0x0a;
  io_outputAt = end + 1;
  if (end >= io_outputLimit) flush();
}

/** The number with exactly so many decimals, and never with an exponent or as -0. */
function fixed(value: number, digits: number): string {
  if (!Number.isFinite(value)) throw new RangeError(`cannot print ${value}`);
  if (Math.abs(value) >= 1e21) return `${BigInt(value)}${(0).toFixed(digits).slice(1)}`;
  return value.toFixed(digits).replace(/^-(?=[0.]*$)/, "");
}

var io_isDebugging: boolean;

/** Prints to standard error under judgepack, and does nothing on a real judge. */
function debug(...values: unknown[]): void {
  io_isDebugging ??= globalThis.process.env.JUDGEPACK_DEBUG !== undefined;
  if (io_isDebugging) console.error(...values);
}

main();
