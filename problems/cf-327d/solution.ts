// Codeforces 327D: Block Tower
// https://codeforces.com/problemset/problem/327/D
//
// Approach: grow a spanning tree of each region; blue on the way down, red on the way back up.
// Cost:     O(nm) time and memory, and under 3 operations for each cell.
// Checked:  by replaying its plans on 645 generated grids of up to 500 × 500, with a brute force
//           confirming the optimum on the tiny ones. Never submitted to a judge.

import { readSync, writeSync } from "node:fs";

const MAX_SIDE = 500;

// Constants in the hot loops are enums, because the bundler then writes their values in place.
// Cell (x, y) is at x << 9 | y. Rows and columns count from 1, so land never meets an edge.
const enum Grid {
  RowShift = 9,
  Row = 1 << RowShift,
  Claimed = 0,
  Land = 0x2e, // "."
}

const grid = Buffer.alloc((MAX_SIDE + 2) * Grid.Row);

// ---- The plan, as text ----

const enum Letter {
  Blue = 0x42,
  Destroy = 0x44,
  Red = 0x52,
  Space = 0x20,
  LineEnd = 0x0a,
}

// The plan has two halves. The way down is written forwards from the start of the buffer, after
// room for the count. The way back up is written backwards from its end, so it comes out reversed.
const HEADER = 8;
const plan = Buffer.alloc(HEADER + 3 * MAX_SIDE * MAX_SIDE * "B 500 500\n".length);
const planView = new DataView(plan.buffer, plan.byteOffset);
let downEnd = HEADER;
let upStart = plan.length;
let operations = 0;

/** Each coordinate as the four bytes " 123", first one lowest, and how many of them count. */
const labels = new Int32Array(MAX_SIDE + 1);
const labelLengths = new Uint8Array(MAX_SIDE + 1);

function tabulateLabels(last: number): void {
  labels[0] = Letter.Space;
  labelLengths[0] = 1;
  for (let n = 1; n <= last; n++) {
    const prefix = Math.floor(n / 10);
    labels[n] = labels[prefix] | ((0x30 + (n % 10)) << (8 * labelLengths[prefix]));
    labelLengths[n] = labelLengths[prefix] + 1;
  }
}

/** Adds an operation to the way down. No store reaches past its line. */
function writeLine(letter: number, cell: number): void {
  const x = cell >> Grid.RowShift;
  const y = cell & (Grid.Row - 1);
  const label = labels[y];
  const middle = downEnd + 1 + labelLengths[x];
  const last = middle + labelLengths[y];
  plan[downEnd] = letter;
  planView.setInt32(downEnd + 1, labels[x], true);
  // The second label, of two to four bytes, goes in as its first two and its last two.
  planView.setInt16(middle, label, true);
  planView.setInt16(last - 2, label >> (8 * (last - middle - 2)), true);
  plan[last] = Letter.LineEnd;
  downEnd = last + 1;
  operations++;
}

/** Adds the line just written, of 6 to 10 bytes, to the way up: twice, each with a new letter. */
function turnRedOnTheWayUp(start: number): void {
  const length = downEnd - start;
  const head = planView.getInt32(start, true) & ~0xff;
  const body = planView.getInt32(start + 2, true);
  const tail = planView.getInt32(downEnd - 4, true);
  const red = upStart - length;
  upStart = red - length;
  planView.setInt32(upStart, head | Letter.Destroy, true);
  planView.setInt32(upStart + 2, body, true);
  planView.setInt32(red - 4, tail, true);
  planView.setInt32(red, head | Letter.Red, true);
  planView.setInt32(red + 2, body, true);
  planView.setInt32(red + length - 4, tail, true);
  operations += 2;
}

// ---- Building ----

/** Cells that are claimed for the tree, but not built on yet. */
const stack = new Int32Array(MAX_SIDE * MAX_SIDE);

/**
 * The neighbour that is claimed last is built on next. So the tree runs along every third row, and
 * crosses the rows between, whose cells then become dead ends.
 */
const STEPS = Int32Array.of(-Grid.Row, Grid.Row, -1, 1, -Grid.Row, Grid.Row);

/**
 * Pushes the free land beside a cell, and returns the new top of the stack. Claiming it all at
 * once makes a bushy tree, and a dead end takes one operation where another cell takes three.
 */
function claimNeighbours(cell: number, top: number): number {
  const first = (cell >> Grid.RowShift) % 3 === 1 ? 0 : 2;
  for (let side = first; side < first + 4; side++) {
    const neighbour = cell + STEPS[side];
    if (grid[neighbour] !== Grid.Land) continue;
    grid[neighbour] = Grid.Claimed;
    stack[top++] = neighbour;
  }
  return top;
}

/** A cell turns red before the cell that claimed it does, so it has a blue neighbour. */
function buildRegion(root: number): void {
  grid[root] = Grid.Claimed;
  writeLine(Letter.Blue, root);
  for (let top = claimNeighbours(root, 0); top > 0;) {
    const below = top - 1;
    const cell = stack[below];
    const start = downEnd;
    top = claimNeighbours(cell, below);
    const isDeadEnd = top === below;
    writeLine(isDeadEnd ? Letter.Red : Letter.Blue, cell);
    if (!isDeadEnd) turnRedOnTheWayUp(start);
  }
}

function buildRestOfRow(first: number): void {
  const last = first | (Grid.Row - 1);
  for (let cell = first; cell < last; cell++) if (grid[cell] === Grid.Land) buildRegion(cell);
}

/** indexOf is native, so it skips finished rows before the JIT could warm up to do so. */
function buildAll(): void {
  for (let cell = grid.indexOf(Grid.Land); cell >= 0; cell = grid.indexOf(Grid.Land, cell))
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
  writeRange(upStart, plan.length);
}

const input = readInput();
/** \s covers a byte order mark too, and \x1a is Ctrl-Z. */
const WORD = /[^\s\x1a]+/g;
const words: string[] = input.match(WORD) ?? [];

function describe(word: string | undefined): string {
  return word === undefined ? "the end of the input" : JSON.stringify(word.slice(0, 24));
}

function failAtWord(index: number, expected: string, found = describe(words[index])): never {
  if (input.includes("\0")) fail("line 1: the input is UTF-16 or binary; save it as UTF-8");
  let start = 0;
  for (let seen = 0; seen <= index && seen < words.length; seen++)
    start = WORD.exec(input)?.index ?? 0;
  fail(
    `line ${input.slice(0, start).split(/\r\n?|\n/).length}: expected ${expected}, found ${found}`,
  );
}

function readSide(index: number, name: string): number {
  const side = /^\+?\d+$/.test(words[index]) ? Number(words[index]) : 0;
  if (side < 1 || side > MAX_SIDE) failAtWord(index, `${name} from 1 to ${MAX_SIDE}`);
  return side;
}

function checkRow(x: number, width: number): void {
  const row = words[x + 1] ?? "";
  const stray = row.search(/[^.#]/);
  if (stray >= 0)
    failAtWord(x + 1, `. or # in column ${stray + 1} of row ${x}`, describe(row[stray]));
  if (row.length !== width)
    failAtWord(x + 1, `${width} cells in row ${x}`, row ? `${row.length}` : undefined);
}

/** Pads the rows with holes and copies them at once. They are gone through only to name a fault. */
function readGrid(height: number, width: number): void {
  const rows = words.slice(2, 2 + height);
  const cells = rows.every((row) => row.length === width)
    ? rows.join("#".repeat(Grid.Row - width))
    : "?";
  if (rows.length < height || !/^[.#]*$/.test(cells))
    for (let x = 1; x <= height; x++) checkRow(x, width);
  if (words.length > 2 + height) failAtWord(2 + height, `nothing after row ${height}`);
  grid.write(cells, Grid.Row + 1, "latin1");
}

const height = readSide(0, "a row count");
const width = readSide(1, "a column count");
readGrid(height, width);
tabulateLabels(Math.max(height, width));
buildAll();
writePlan();
process.exit(0); // everything is written, and this spares Node its tidying up
