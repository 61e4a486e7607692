// Problem: Codeforces 327D: Block Tower
// Link: https://codeforces.com/problemset/problem/327/D
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require
// Added by judgepack
(function () {
var fs = require("fs");
function intercept(owner, name, instead) {
  const functions = owner;
  const original = functions[name];
  functions[name] = (...args) => instead(original, args);
}
function partOf([, view, first, second]) {
  var _a;
  const { buffer, byteOffset, byteLength } = view;
  const given = typeof first === "object" && first ? first : { offset: first, length: second };
  const offset = (_a = given.offset) != null ? _a : 0;
  const length = typeof given.length === "number" ? given.length : byteLength;
  return new Uint8Array(buffer, byteOffset, byteLength).subarray(offset, offset + length);
}
var writeNow = fs.writeSync;
var gathered = Buffer.allocUnsafe(65536);
var gatheredSize = 0;
var promptWrites = 100;
var isSendDue = false;
var hasPrint = false;
var isTakingPrint = false;
var outlet = { send: writeAll, sentSize: 0, hasAppended: false };
function writeAll(bytes) {
  for (let at = 0; at < bytes.length; ) {
    try {
      const count = writeNow(1, bytes, at, bytes.length - at);
      at += count;
      outlet.sentSize += count;
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
function sendQuietly(bytes) {
  try {
    outlet.send(bytes);
  } catch (error) {
    if (!error.code) throw error;
  }
}
function sendGathered() {
  if (gatheredSize > 0) sendQuietly(gathered.subarray(0, gatheredSize));
  gatheredSize = 0;
}
function takePrinted() {
  if (!hasPrint || isTakingPrint) return;
  isTakingPrint = true;
  try {
    process.emit("judgepack:flush");
  } finally {
    isTakingPrint = false;
  }
}
function sendOutput() {
  takePrinted();
  sendGathered();
}
function gather(data) {
  const most = 3 * data.length;
  if (gatheredSize + most > gathered.length) sendGathered();
  if (most > gathered.length)
    return sendQuietly(typeof data === "string" ? Buffer.from(data) : data);
  let i = 0;
  if (typeof data !== "string") gathered.set(data, gatheredSize);
  else if (data.length < 48)
    for (; i < data.length && data.charCodeAt(i) < 128; i++)
      gathered[gatheredSize + i] = data.charCodeAt(i);
  gatheredSize += typeof data === "string" && i < data.length ? gathered.write(data, gatheredSize) : data.length;
}
function write(data) {
  takePrinted();
  gather(data);
  if (promptWrites > 0) {
    promptWrites--;
    sendGathered();
  } else if (!isSendDue) {
    process.nextTick(() => {
      isSendDue = false;
      sendGathered();
    });
    isSendDue = true;
  }
}
function sendEachWrite() {
  promptWrites = Infinity;
}
function sendAtExit() {
  process.on("exit", () => {
    sendEachWrite();
    sendOutput();
  });
}
function sendBeforeReads() {
  for (const name of ["readSync", "readFileSync"])
    intercept(fs, name, (original, args) => {
      sendOutput();
      return original(...args);
    });
}
function followWriteSync() {
  intercept(fs, "writeSync", (original, args) => {
    const [fd, data, , encoding] = args;
    if (fd !== 1) return original(...args);
    if (typeof data === "string") {
      const text = typeof encoding === "string" ? Buffer.from(data, encoding) : data;
      write(text);
      return Buffer.byteLength(text);
    }
    if (!isTakingPrint) sendOutput();
    if (!ArrayBuffer.isView(data)) return original(...args);
    const bytes = partOf(args);
    if (isTakingPrint) gather(bytes);
    else outlet.send(bytes);
    return bytes.length;
  });
}
sendAtExit();
sendBeforeReads();
followWriteSync();
})();

// The solution
(function () {

// solution.ts
var import_node_fs = require("fs");
var MAX_SIDE = 500;
var grid = Buffer.alloc((MAX_SIDE + 2) * 512 /* Row */);
var HEADER = 8;
var plan = Buffer.alloc(HEADER + 3 * MAX_SIDE * MAX_SIDE * "B 500 500\n".length);
var planView = new DataView(plan.buffer, plan.byteOffset);
var downEnd = HEADER;
var upStart = plan.length;
var operations = 0;
var labels = new Int32Array(MAX_SIDE + 1);
var labelLengths = new Uint8Array(MAX_SIDE + 1);
function tabulateLabels(last) {
  labels[0] = 32 /* Space */;
  labelLengths[0] = 1;
  for (let n = 1; n <= last; n++) {
    const prefix = Math.floor(n / 10);
    labels[n] = labels[prefix] | 48 + n % 10 << 8 * labelLengths[prefix];
    labelLengths[n] = labelLengths[prefix] + 1;
  }
}
function writeLine(letter, cell) {
  const x = cell >> 9 /* RowShift */;
  const y = cell & 512 /* Row */ - 1;
  const label = labels[y];
  const middle = downEnd + 1 + labelLengths[x];
  const last = middle + labelLengths[y];
  plan[downEnd] = letter;
  planView.setInt32(downEnd + 1, labels[x], true);
  planView.setInt16(middle, label, true);
  planView.setInt16(last - 2, label >> 8 * (last - middle - 2), true);
  plan[last] = 10 /* LineEnd */;
  downEnd = last + 1;
  operations++;
}
function turnRedOnTheWayUp(start) {
  const length = downEnd - start;
  const head = planView.getInt32(start, true) & ~255;
  const body = planView.getInt32(start + 2, true);
  const tail = planView.getInt32(downEnd - 4, true);
  const red = upStart - length;
  upStart = red - length;
  planView.setInt32(upStart, head | 68 /* Destroy */, true);
  planView.setInt32(upStart + 2, body, true);
  planView.setInt32(red - 4, tail, true);
  planView.setInt32(red, head | 82 /* Red */, true);
  planView.setInt32(red + 2, body, true);
  planView.setInt32(red + length - 4, tail, true);
  operations += 2;
}
var stack = new Int32Array(MAX_SIDE * MAX_SIDE);
var STEPS = Int32Array.of(-512, 512 /* Row */, -1, 1, -512, 512 /* Row */);
function claimNeighbours(cell, top) {
  const first = (cell >> 9 /* RowShift */) % 3 === 1 ? 0 : 2;
  for (let side = first; side < first + 4; side++) {
    const neighbour = cell + STEPS[side];
    if (grid[neighbour] !== 46 /* Land */) continue;
    grid[neighbour] = 0 /* Claimed */;
    stack[top++] = neighbour;
  }
  return top;
}
function buildRegion(root) {
  grid[root] = 0 /* Claimed */;
  writeLine(66 /* Blue */, root);
  for (let top = claimNeighbours(root, 0); top > 0; ) {
    const below = top - 1;
    const cell = stack[below];
    const start = downEnd;
    top = claimNeighbours(cell, below);
    const isDeadEnd = top === below;
    writeLine(isDeadEnd ? 82 /* Red */ : 66 /* Blue */, cell);
    if (!isDeadEnd) turnRedOnTheWayUp(start);
  }
}
function buildRestOfRow(first) {
  const last = first | 512 /* Row */ - 1;
  for (let cell = first; cell < last; cell++) if (grid[cell] === 46 /* Land */) buildRegion(cell);
}
function buildAll() {
  for (let cell = grid.indexOf(46 /* Land */); cell >= 0; cell = grid.indexOf(46 /* Land */, cell))
    buildRestOfRow(cell);
}
function fail(reason) {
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
function readInput() {
  let bytes = Buffer.alloc(1 << 19);
  for (let size = 0; ; ) {
    if (size === bytes.length) bytes = Buffer.concat([bytes], 2 * size);
    const count = transfer(() => (0, import_node_fs.readSync)(0, bytes, size, bytes.length - size, null));
    if (count === 0) return bytes.toString("utf8", 0, size);
    size += count;
  }
}
function writeRange(at, end) {
  while (at < end) at += transfer(() => (0, import_node_fs.writeSync)(1, plan, at, end - at)) || process.exit(0);
}
function writePlan() {
  const count = `${operations}
`;
  plan.write(count, HEADER - count.length, "latin1");
  writeRange(HEADER - count.length, downEnd);
  writeRange(upStart, plan.length);
}
var input = readInput();
var WORD = /[^\s\x1a]+/g;
var _a;
var words = (_a = input.match(WORD)) != null ? _a : [];
function describe(word) {
  return word === void 0 ? "the end of the input" : JSON.stringify(word.slice(0, 24));
}
function failAtWord(index, expected, found = describe(words[index])) {
  var _a2, _b;
  if (input.includes("\0")) fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
  let start = 0;
  for (let seen = 0; seen <= index && seen < words.length; seen++)
    start = (_b = (_a2 = WORD.exec(input)) == null ? void 0 : _a2.index) != null ? _b : 0;
  fail(
    `line ${input.slice(0, start).split(/\r\n?|\n/).length}: expected ${expected}, found ${found}`
  );
}
function readSide(index, name) {
  const side = /^\+?\d+$/.test(words[index]) ? Number(words[index]) : 0;
  if (side < 1 || side > MAX_SIDE) failAtWord(index, `${name} from 1 to ${MAX_SIDE}`);
  return side;
}
function checkRow(x, width2) {
  var _a2;
  const row = (_a2 = words[x + 1]) != null ? _a2 : "";
  const stray = row.search(/[^.#]/);
  if (stray >= 0)
    failAtWord(x + 1, `. or # in column ${stray + 1} of row ${x}`, describe(row[stray]));
  if (row.length !== width2)
    failAtWord(x + 1, `${width2} cells in row ${x}`, row ? `${row.length}` : void 0);
}
function readGrid(height2, width2) {
  const rows = words.slice(2, 2 + height2);
  const cells = rows.every((row) => row.length === width2) ? rows.join("#".repeat(512 /* Row */ - width2)) : "?";
  if (rows.length < height2 || !/^[.#]*$/.test(cells))
    for (let x = 1; x <= height2; x++) checkRow(x, width2);
  if (words.length > 2 + height2) failAtWord(2 + height2, `nothing after row ${height2}`);
  grid.write(cells, 512 /* Row */ + 1, "latin1");
}
var height = readSide(0, "a row count");
var width = readSide(1, "a column count");
readGrid(height, width);
tabulateLabels(Math.max(height, width));
buildAll();
writePlan();
process.exit(0);
})();
