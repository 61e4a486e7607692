// Problem: Codeforces 327D: Block Tower
// Link: https://codeforces.com/problemset/problem/327/D
// Built from TypeScript by judgepack.
"use strict";

// solution.ts
var import_node_fs = require("fs");
var MAX_SIDE = 500;
var ROW_SHIFT = 9;
var ROW = 1 << ROW_SHIFT;
var LAND = ".".charCodeAt(0);
var CLAIMED = 0;
var grid = Buffer.alloc((MAX_SIDE + 2) * ROW);
var BLUE = "B".charCodeAt(0);
var RED = "R".charCodeAt(0);
var DESTROY = "D".charCodeAt(0);
var NEWLINE = "\n".charCodeAt(0);
var HEADER = 8;
var plan = Buffer.alloc(HEADER + 3 * MAX_SIDE * MAX_SIDE * "B 500 500\n".length);
var planView = new DataView(plan.buffer, plan.byteOffset);
var planEnd = HEADER;
var operations = 0;
var labels = new Int32Array(MAX_SIDE + 1);
var labelLengths = new Uint8Array(MAX_SIDE + 1);
function tabulateLabels(last) {
  labels[0] = " ".charCodeAt(0);
  labelLengths[0] = 1;
  for (let n = 1; n <= last; n++) {
    const prefix = Math.floor(n / 10);
    labels[n] = labels[prefix] | 48 + n % 10 << 8 * labelLengths[prefix];
    labelLengths[n] = labelLengths[prefix] + 1;
  }
}
function emit(operation, cell) {
  const x = cell >> ROW_SHIFT;
  const y = cell & ROW - 1;
  const yAt = planEnd + 1 + labelLengths[x];
  const end = yAt + labelLengths[y];
  plan[planEnd] = operation;
  planView.setInt32(planEnd + 1, labels[x], true);
  planView.setInt32(yAt, labels[y], true);
  plan[end] = NEWLINE;
  planEnd = end + 1;
  operations++;
}
var stack = new Int32Array(MAX_SIDE * MAX_SIDE);
function claim(cell, top) {
  if (grid[cell] !== LAND) return top;
  grid[cell] = CLAIMED;
  stack[top] = cell;
  return top + 1;
}
function claimNeighbours(cell, top) {
  return claim(cell + 1, claim(cell - 1, claim(cell + ROW, claim(cell - ROW, top))));
}
function buildRegion(root) {
  grid[root] = CLAIMED;
  emit(BLUE, root);
  for (let top = claimNeighbours(root, 0); top > 0; ) {
    const cell = stack[--top];
    if (cell < 0) {
      emit(DESTROY, ~cell);
      emit(RED, ~cell);
      continue;
    }
    const grown = claimNeighbours(cell, top + 1);
    const isDeadEnd = grown === top + 1;
    emit(isDeadEnd ? RED : BLUE, cell);
    if (isDeadEnd) continue;
    stack[top] = ~cell;
    top = grown;
  }
}
function buildRow(x, width2) {
  for (let cell = x * ROW + 1; cell <= x * ROW + width2; cell++) {
    if (grid[cell] === LAND) buildRegion(cell);
  }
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
function writePlan() {
  const header = `${operations}
`;
  let at = HEADER - header.length;
  plan.write(header, at, "latin1");
  while (at < planEnd) at += transfer(() => (0, import_node_fs.writeSync)(1, plan, at, planEnd - at)) || Infinity;
}
var input = readInput();
var words = /[^\s\x1a]+/g;
var wordAt = 0;
function readWord() {
  const match = words.exec(input);
  if (match === null) return "";
  wordAt = match.index;
  return match[0];
}
function failAtWord(expected, found) {
  if (input.includes("\0")) fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
  const line = input.slice(0, wordAt).split(/\r\n?|\n/).length;
  fail(`line ${line}: expected ${expected}, found ${found}`);
}
function describe(word) {
  return word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
}
function readSide(name) {
  const word = readWord();
  const side = /^\+?\d+$/.test(word) ? Number(word) : 0;
  if (side < 1 || side > MAX_SIDE) failAtWord(`${name} from 1 to ${MAX_SIDE}`, describe(word));
  return side;
}
function readRow(x, width2) {
  const row = readWord();
  const stray = row.search(/[^.#]/);
  if (stray >= 0) failAtWord(`. or # in column ${stray + 1} of row ${x}`, describe(row[stray]));
  if (row.length !== width2) {
    failAtWord(`${width2} cells in row ${x}`, row === "" ? describe(row) : `${row.length}`);
  }
  grid.write(row, x * ROW + 1, "latin1");
}
var height = readSide("a row count");
var width = readSide("a column count");
for (let x = 1; x <= height; x++) readRow(x, width);
var extra = readWord();
if (extra !== "") failAtWord(`nothing after row ${height}`, describe(extra));
tabulateLabels(Math.max(height, width));
for (let x = 1; x <= height; x++) buildRow(x, width);
writePlan();
