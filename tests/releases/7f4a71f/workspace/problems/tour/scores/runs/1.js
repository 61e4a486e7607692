// Problem: tour
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require

// judgepack:lib/io/io.ts
var import_node_fs = require("fs");
var inputBytes;
var inputView;
var inputFd;
var inputSize;
var inputReady;
var inputAt;
var hasInputEnded;
function fail(reason) {
  flush();
  (0, import_node_fs.writeSync)(2, `${reason}
`);
  process.exit(1);
}
function transfer(call) {
  for (; ; ) {
    try {
      return call();
    } catch (error) {
      const { code } = error;
      if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
      if (code !== "EAGAIN") fail(error.message);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
function viewOf(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
function openInput() {
  const name = "";
  inputFd = name ? transfer(() => (0, import_node_fs.openSync)(name, "r")) : 0;
  let size = 0;
  try {
    size = (0, import_node_fs.fstatSync)(inputFd).size;
  } catch {
  }
  inputView = viewOf(inputBytes = Buffer.allocUnsafe(size + 65536));
  inputSize = inputReady = inputAt = 0;
}
function receiveInput() {
  if (hasInputEnded) return false;
  if (inputBytes === void 0) openInput();
  process.emit("judgepack:flush");
  if (inputSize + 4 === inputBytes.length)
    inputView = viewOf(inputBytes = Buffer.concat([inputBytes], 2 * inputBytes.length));
  const start = inputSize;
  const isFirst = inputReady === 0;
  inputSize += transfer(
    () => (0, import_node_fs.readSync)(inputFd, inputBytes, start, inputBytes.length - start - 4, null)
  );
  hasInputEnded = inputSize === start;
  if (hasInputEnded && inputBytes[inputSize - 1] === 26) inputSize--;
  inputBytes[inputSize] = 10;
  let ready = inputSize;
  while (!hasInputEnded && ready > start && inputBytes[ready - 1] > 32) ready--;
  if (ready > start || hasInputEnded) inputReady = ready;
  if (isFirst && inputReady > 0) {
    if (inputBytes[0] >= 254 || inputBytes[0] === 0 || inputBytes[1] === 0) {
      fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
    }
    if (inputBytes[0] === 239 && inputBytes[1] === 187 && inputBytes[2] === 191) inputAt = 3;
  }
  return true;
}
function findWord() {
  if (inputBytes === void 0) openInput();
  for (let skipped = 0; ; skipped++) {
    while (inputAt + skipped >= inputReady) if (!receiveInput()) return -1;
    if (inputBytes[inputAt + skipped] > 32) return inputAt + skipped;
  }
}
function failAtWord(expected, word) {
  const read = inputBytes.toString("latin1", 0, inputAt).trimEnd();
  const found = word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
  fail(`line ${read.split(/\r\n?|\n/).length}: expected ${expected}, found ${found}`);
}
function skipWord(expected) {
  const start = findWord();
  if (start < 0) failAtWord(expected, "");
  let end = start;
  while (inputBytes[end] > 32) end++;
  inputAt = end;
  return start;
}
function findNonDigits(quad) {
  return (quad | quad + 1987475062) & ~2139062143;
}
function joinDigits(quad) {
  return Math.imul(Math.imul(quad, (10 << 8) + 1) >> 8 & 16711935, (100 << 16) + 1) >> 16;
}
function countLowBytes(bits) {
  return 31 - Math.clz32(bits & 0 - bits) >> 3;
}
function powerOfTen(exponent) {
  return Math.imul(1 + Math.imul(9, exponent & 1), 1 + Math.imul(99, exponent >> 1));
}
function readNumber() {
  const bytes = inputBytes;
  let at = inputAt + 1;
  if (!(at < inputReady) || bytes[at - 1] > 32) return readAnyNumber();
  const isNegative = bytes[at] === 45;
  if (isNegative) at++;
  const start = at;
  let value = 0;
  let quad = inputView.getInt32(at, true) ^ 808464432;
  for (; findNonDigits(quad) === 0; quad = inputView.getInt32(at += 4, true) ^ 808464432)
    value = value * 1e4 + joinDigits(quad);
  const count = countLowBytes(findNonDigits(quad));
  value = value * powerOfTen(count) + joinDigits(quad << 8 << 24 - 8 * count);
  at += count;
  if (bytes[at] > 32 || at === start || at - start > 15) return readAnyNumber();
  inputAt = at;
  return isNegative ? 0 - value : value;
}
function readAnyNumber() {
  const start = skipWord("a number");
  let value = 0;
  let at = start;
  while (inputBytes[at] >= 48 && inputBytes[at] <= 57)
    value = value * 10 + (inputBytes[at++] - 48);
  if (at === inputAt && value <= Number.MAX_SAFE_INTEGER) return value;
  const word = inputBytes.toString("utf8", start, inputAt);
  if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(word)) failAtWord("a number", word);
  if (Math.abs(Number(word)) <= Number.MAX_SAFE_INTEGER) return Number(word) + 0;
  failAtWord("a number below 2^53 (readBigInt takes larger ones)", word);
}
function readNumbers(count) {
  const numbers = [];
  while (numbers.length < count) numbers.push(readNumber());
  return numbers;
}
var wideValue;
var wideHalves;
function openWide() {
  wideValue = new BigInt64Array(1);
  wideHalves = new Int32Array(wideValue.buffer);
}
var outputBytes;
var outputView;
var outputFd;
var outputAt;
var outputLimit;
function sendBytes(bytes, end) {
  const name = "";
  outputFd != null ? outputFd : outputFd = name ? (0, import_node_fs.openSync)(name, "w") : 1;
  for (let at = 0; at < end; ) {
    at += transfer(() => (0, import_node_fs.writeSync)(outputFd, bytes, at, end - at)) || process.exit();
  }
}
function flush() {
  const end = outputAt;
  if (!(end > 0)) return;
  outputAt = 0;
  outputLimit = Math.min(4 * outputLimit, 65536);
  sendBytes(outputBytes, end);
}
function openOutput() {
  outputView = viewOf(outputBytes = Buffer.allocUnsafe(65536 + 64));
  outputLimit = 64;
  outputAt = 0;
  process.on("judgepack:flush", flush);
  process.on("exit", () => {
    flush();
    outputLimit = 0;
  });
}
function putText(text) {
  if (outputAt + 3 * text.length > outputLimit) {
    flush();
    if (3 * text.length > outputLimit) return sendBytes(Buffer.from(text), Buffer.byteLength(text));
  }
  let i = 0;
  if (text.length < 32)
    for (; i < text.length && text.charCodeAt(i) < 128; i++)
      outputBytes[outputAt + i] = text.charCodeAt(i);
  outputAt += i === text.length ? i : outputBytes.write(text, outputAt);
}
function splitDigits(value) {
  const pairs = (value << 16) - Math.imul(Math.imul(value, 5243) >> 19, (100 << 16) - 1);
  return (pairs << 8) - Math.imul(Math.imul(pairs, 103) >> 10 & 983055, (10 << 8) - 1) | 0;
}
function putDigits(view, at, value) {
  const high = value / 1e4 | 0;
  const top = high / 1e4 | 0;
  const first = splitDigits(top || high || value);
  const zeros = countLowBytes(first | 16777216);
  view.setInt32(at, (first ^ 808464432) >> (zeros << 3), true);
  at = at + 4 - zeros | 0;
  if (top > 0) at = putQuad(view, at, high - Math.imul(top, 1e4) | 0);
  return high > 0 ? putQuad(view, at, value - Math.imul(high, 1e4) | 0) : at;
}
function putQuad(view, at, value) {
  view.setInt32(at, splitDigits(value) ^ 808464432, true);
  return at + 4 | 0;
}
function putLarge(rough, lowBits) {
  const view = outputView;
  let high = Math.floor(rough * 1e-8 + 0.5);
  let low = lowBits - Math.imul(high, 1e8) | 0;
  high += low >> 31;
  low = low + (low >> 31 & 1e8) | 0;
  const top = high / 1e4 | 0;
  let at = putDigits(view, outputAt, top || high | 0 || low);
  if (top > 0) at = putQuad(view, at, (high | 0) - Math.imul(top, 1e4) | 0);
  const upper = low / 1e4 | 0;
  if (high > 0) at = putQuad(view, putQuad(view, at, upper), low - Math.imul(upper, 1e4) | 0);
  outputAt = at;
}
function putNumber(value) {
  if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const remedy = Number.isFinite(value) ? ": from 2^53 on, use BigInt or fixed(x, digits)" : "";
    throw new RangeError(`cannot print ${value}${remedy}`);
  }
  if (value < 0) outputBytes[outputAt++] = 45;
  const size = Math.abs(value);
  if (Number.isInteger(size)) return putLarge(size, size | 0);
  const [digits, exponent] = String(size).split("e-");
  putText(exponent ? `0.${"0".repeat(Number(exponent) - 1)}${digits.replace(".", "")}` : digits);
}
function putBigInt(value) {
  if (wideValue === void 0) openWide();
  wideValue[0] = value;
  if (wideValue[0] !== value) return putText(String(value));
  const rough = wideHalves[1] * 4294967296 + (wideHalves[0] >>> 0);
  if (rough < 0) outputBytes[outputAt++] = 45;
  putLarge(Math.abs(rough), rough < 0 ? -wideHalves[0] | 0 : wideHalves[0]);
}
function putValue(value) {
  if (typeof value === "number") {
    if ((value & 2147483647) === value) outputAt = putDigits(outputView, outputAt, value | 0);
    else putNumber(value);
  } else if (typeof value === "string") putText(value);
  else if (typeof value === "bigint") putBigInt(value);
  else return putList(value);
  outputBytes[outputAt++] = 32;
}
function putInt32s(values, i) {
  const view = outputView;
  let at = outputAt | 0;
  for (const limit = outputLimit | 0; i < values.length && at <= limit && values[i] >= 0; i++) {
    at = putDigits(view, at, values[i]);
    view.setUint8(at, 32);
    at = at + 1 | 0;
  }
  outputAt = at;
  return i;
}
function putList(list) {
  if (!Array.isArray(list) && !ArrayBuffer.isView(list)) {
    throw new TypeError(
      `cannot print ${String(list)}: use strings, numbers, BigInts or arrays of them`
    );
  }
  const items = list;
  for (let i = 0; i < items.length; ) {
    if (outputAt > outputLimit) flush();
    putValue(items[i++]);
    if (list instanceof Int32Array) i = putInt32s(list, i);
  }
}
function print(...values) {
  if (outputBytes === void 0) openOutput();
  if (values.length === 1) putValue(values[0]);
  else putList(values);
  const end = outputAt > 0 && outputBytes[outputAt - 1] === 32 ? outputAt - 1 : outputAt;
  outputBytes[end] = 10;
  outputAt = end + 1;
  if (end >= outputLimit) flush();
}

// solution.ts
function main() {
  const places = readNumbers(readNumber());
  print(places.map((_, town) => town));
}
main();
