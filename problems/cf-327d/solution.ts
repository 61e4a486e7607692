// Codeforces 327D: Block Tower
// https://codeforces.com/problemset/problem/327/D
//
// Approach: grow a spanning tree of each region; blue on the way down, red on the way back up.
// Cost:     O(nm) time and memory, and under 3 operations for each cell.
// Checked:  by replaying its plans on 2,000 generated grids of up to 500 × 500, with a brute force
//           confirming the optimum on the tiny ones. Never submitted to a judge.

import { readSync, writeSync } from "node:fs";

const MAX_SIDE = 500;

// Cell (x, y) is at x << 9 | y. Rows and columns count from 1, so land never meets an edge.
const ROW_SHIFT = 9;
const ROW = 1 << ROW_SHIFT;
const STEPS = Int32Array.of(-ROW, ROW, -1, 1);
const LAND = ".".charCodeAt(0);
const CLAIMED = 0;
const grid = Buffer.alloc((MAX_SIDE + 2) * ROW);

// ---- The plan, as text ----

const BLUE = "B".charCodeAt(0);
const RED = "R".charCodeAt(0);
const DESTROY = "D".charCodeAt(0);
const NEWLINE = "\n".charCodeAt(0);

// The plan has two halves. The way down is written forwards from the start of the buffer, after
// room for the count. The way back up is written backwards from its end, so it comes out reversed.
const HEADER = 8;
const PLAN_END = HEADER + 3 * MAX_SIDE * MAX_SIDE * "B 500 500\n".length;
const plan = Buffer.alloc(PLAN_END + 1);
const planView = new DataView(plan.buffer, plan.byteOffset);
let downEnd = HEADER;
let upStart = PLAN_END;
let operations = 0;

/** Each coordinate as the four bytes " 123", and how many of them count. */
const labels = new Int32Array(MAX_SIDE + 1);
const labelLengths = new Uint8Array(MAX_SIDE + 1);

function tabulateLabels(last: number): void {
  labels[0] = " ".charCodeAt(0);
  labelLengths[0] = 1;
  for (let n = 1; n <= last; n++) {
    const prefix = Math.floor(n / 10);
    labels[n] = labels[prefix] | ((0x30 + (n % 10)) << (8 * labelLengths[prefix]));
    labelLengths[n] = labelLengths[prefix] + 1;
  }
}

/** Returns the line's end. Labels are stored whole, so one byte past the end may be overwritten. */
function writeLine(at: number, operation: number, cell: number): number {
  const x = cell >> ROW_SHIFT;
  const y = cell & (ROW - 1);
  plan[at] = operation;
  planView.setInt32(at + 1, labels[x], true);
  at += 1 + labelLengths[x];
  planView.setInt32(at, labels[y], true);
  at += labelLengths[y];
  plan[at] = NEWLINE;
  operations++;
  return at + 1;
}

function turnRedOnTheWayUp(cell: number): void {
  const next = upStart;
  upStart -= 2 * (labelLengths[cell >> ROW_SHIFT] + labelLengths[cell & (ROW - 1)] + 2);
  writeLine(writeLine(upStart, DESTROY, cell), RED, cell);
  plan[next] = DESTROY; // the byte past the end
}

// ---- Building ----

/** Cells that are claimed for the tree, but not built on yet. */
const stack = new Int32Array(MAX_SIDE * MAX_SIDE);

/**
 * Pushes the free land beside a cell, and returns the new top of the stack. Claiming it all at
 * once makes a bushy tree, and a leaf takes one operation where an inner cell takes three.
 */
function claimNeighbours(cell: number, top: number): number {
  for (let side = 0; side < 4; side++) {
    const neighbour = cell + STEPS[side];
    if (grid[neighbour] !== LAND) continue;
    grid[neighbour] = CLAIMED;
    stack[top++] = neighbour;
  }
  return top;
}

/** A cell turns red before the cell that claimed it does, so it has a blue neighbour. */
function buildRegion(root: number): void {
  grid[root] = CLAIMED;
  downEnd = writeLine(downEnd, BLUE, root);
  for (let top = claimNeighbours(root, 0); top > 0;) {
    const below = top - 1;
    const cell = stack[below];
    top = claimNeighbours(cell, below);
    const isDeadEnd = top === below;
    downEnd = writeLine(downEnd, isDeadEnd ? RED : BLUE, cell);
    if (!isDeadEnd) turnRedOnTheWayUp(cell);
  }
}

function buildRestOfRow(first: number): void {
  const last = first | (ROW - 1);
  for (let cell = first; cell < last; cell++) if (grid[cell] === LAND) buildRegion(cell);
}

/** indexOf is native, so it skips finished rows before the JIT could warm up to do so. */
function buildAll(): void {
  for (let cell = grid.indexOf(LAND); cell >= 0; cell = grid.indexOf(LAND, cell))
    buildRestOfRow(cell);
}

// ---- Input and output ----

function fail(reason: string): never {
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

function readInput(): string {
  let bytes = Buffer.alloc(1 << 19);
  for (let size = 0; ;) {
    if (size === bytes.length) bytes = Buffer.concat([bytes], 2 * size);
    const count = transfer(() => readSync(0, bytes, size, bytes.length - size, null));
    if (count === 0) return bytes.toString("utf8", 0, size);
    size += count;
  }
}

function writeRange(at: number, end: number): void {
  while (at < end) at += transfer(() => writeSync(1, plan, at, end - at)) || process.exit(0);
}

function writePlan(): void {
  const count = `${operations}\n`;
  plan.write(count, HEADER - count.length, "latin1");
  writeRange(HEADER - count.length, downEnd);
  writeRange(upStart, PLAN_END);
}

const input = readInput();
/** \s covers a byte order mark too, and \x1a is Ctrl-Z. */
const words = /[^\s\x1a]+/g;
let wordAt = 0;

function readWord(): string {
  const match = words.exec(input);
  if (match === null) return "";
  wordAt = match.index;
  return match[0];
}

function failAtWord(expected: string, found: string): never {
  if (input.includes("\0")) fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
  const line = input.slice(0, wordAt).split(/\r\n?|\n/).length;
  fail(`line ${line}: expected ${expected}, found ${found}`);
}

function describe(word: string): string {
  return word === "" ? "the end of the input" : JSON.stringify(word.slice(0, 24));
}

function readSide(name: string): number {
  const word = readWord();
  const side = /^\+?\d+$/.test(word) ? Number(word) : 0;
  if (side < 1 || side > MAX_SIDE) failAtWord(`${name} from 1 to ${MAX_SIDE}`, describe(word));
  return side;
}

function readRow(x: number, width: number): void {
  const row = readWord();
  const stray = row.search(/[^.#]/);
  if (stray >= 0) failAtWord(`. or # in column ${stray + 1} of row ${x}`, describe(row[stray]));
  if (row.length !== width) {
    failAtWord(`${width} cells in row ${x}`, row === "" ? describe(row) : `${row.length}`);
  }
  grid.write(row, x * ROW + 1, "latin1");
}

const height = readSide("a row count");
const width = readSide("a column count");
for (let x = 1; x <= height; x++) readRow(x, width);
const extra = readWord();
if (extra !== "") failAtWord(`nothing after row ${height}`, describe(extra));

tabulateLabels(Math.max(height, width));
buildAll();
writePlan();
