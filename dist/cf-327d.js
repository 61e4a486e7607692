// Problem: Codeforces 327D: Block Tower
// Link: https://codeforces.com/problemset/problem/327/D
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require

// solution.ts
var import_node_fs = require("fs");
var MAX_SIDE = 500;
var ROW_SHIFT = 9;
var ROW = 1 << ROW_SHIFT;
var STEPS = Int32Array.of(-ROW, ROW, -1, 1);
var LAND = ".".charCodeAt(0);
var CLAIMED = 0;
var grid = Buffer.alloc((MAX_SIDE + 2) * ROW);
var BLUE = "B".charCodeAt(0);
var RED = "R".charCodeAt(0);
var DESTROY = "D".charCodeAt(0);
var NEWLINE = "\n".charCodeAt(0);
var HEADER = 8;
var PLAN_END = HEADER + 3 * MAX_SIDE * MAX_SIDE * "B 500 500\n".length;
var plan = Buffer.alloc(PLAN_END + 1);
var planView = new DataView(plan.buffer, plan.byteOffset);
var downEnd = HEADER;
var upStart = PLAN_END;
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
function writeLine(at, operation, cell) {
  const x = cell >> ROW_SHIFT;
  const y = cell & ROW - 1;
  plan[at] = operation;
  planView.setInt32(at + 1, labels[x], true);
  at += 1 + labelLengths[x];
  planView.setInt32(at, labels[y], true);
  at += labelLengths[y];
  plan[at] = NEWLINE;
  operations++;
  return at + 1;
}
function turnRedOnTheWayUp(cell) {
  const next = upStart;
  upStart -= 2 * (labelLengths[cell >> ROW_SHIFT] + labelLengths[cell & ROW - 1] + 2);
  writeLine(writeLine(upStart, DESTROY, cell), RED, cell);
  plan[next] = DESTROY;
}
var stack = new Int32Array(MAX_SIDE * MAX_SIDE);
function claimNeighbours(cell, top) {
  for (let side = 0; side < 4; side++) {
    const neighbour = cell + STEPS[side];
    if (grid[neighbour] !== LAND) continue;
    grid[neighbour] = CLAIMED;
    stack[top++] = neighbour;
  }
  return top;
}
function buildRegion(root) {
  grid[root] = CLAIMED;
  downEnd = writeLine(downEnd, BLUE, root);
  for (let top = claimNeighbours(root, 0); top > 0; ) {
    const below = top - 1;
    const cell = stack[below];
    top = claimNeighbours(cell, below);
    const isDeadEnd = top === below;
    downEnd = writeLine(downEnd, isDeadEnd ? RED : BLUE, cell);
    if (!isDeadEnd) turnRedOnTheWayUp(cell);
  }
}
function buildRestOfRow(first) {
  const last = first | ROW - 1;
  for (let cell = first; cell < last; cell++) if (grid[cell] === LAND) buildRegion(cell);
}
function buildAll() {
  for (let cell = grid.indexOf(LAND); cell >= 0; cell = grid.indexOf(LAND, cell))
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
  writeRange(upStart, PLAN_END);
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
buildAll();
writePlan();
