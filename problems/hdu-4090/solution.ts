// HDU 4090: GemAnd Prince
// http://acm.hdu.edu.cn/showproblem.php?pid=4090
//
// Approach: branch and bound on bitboards, with a table of the boards already searched.
// Cost:     exponential in the number of moves; the table takes at most 48 MB.
// Checked:  against a brute force on 117,206 generated boards of up to 32 gems, and against a
//           plain C++ solver on the stored 8 × 8 boards. Never submitted to a judge.
//
// A set of cells is two 32-bit words, `left` for columns 0 to 3 and `right` for 4 to 7: a byte
// for each column, with the floor in the lowest bit. A board is named by its survivors, the set
// of starting cells whose gems are still there. README.md proves each pruning rule.

import { readSync, writeSync } from "node:fs";

const SIDE = 8;
const MAX_COLOUR = 6;
const MIN_GROUP = 3;
const MAX_SCORE = (SIDE * SIDE) ** 2;

// ---- Bits ----

const BELOW_TOP = 0x7f7f7f7f;
const ABOVE_FLOOR = ~0x01010101;

function popcount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const bitsInByte = Uint8Array.from({ length: 256 }, (_, byte) => popcount(byte));

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The byte of column x. Shift counts wrap at 32, so one shift suits both words. */
function columnOf(left: number, right: number, x: number): number {
  return ((x < 4 ? left : right) >>> (8 * x)) & 0xff;
}

/** The cells, and those just above and below them. */
function stretch(cells: number): number {
  return cells | ((cells << 1) & ABOVE_FLOOR) | ((cells >>> 1) & BELOW_TOP);
}

/** At [survivors << 8 | cells]: where the gems in these cells of a settled column started. */
const startingCells = new Uint8Array(1 << 16);

function tabulateStartingCells(height: number): void {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowest = survivors & -survivors;
    for (let cells = (1 << popcount(survivors)) - 1; cells > 0; cells--) {
      const above = startingCells[((survivors ^ lowest) << 8) | (cells >> 1)];
      startingCells[(survivors << 8) | cells] = above | (lowest * (cells & 1));
    }
  }
}

// ---- The table of searched boards ----

// An entry is the survivors in full, then a limit: the board yields less than that. A free entry
// has limit 0. Only the buckets in use are ever touched, so a small search takes little memory.
const ENTRY = 3;
const BUCKET = 4 * ENTRY;
const MIN_BUCKETS = 1 << 6;
const MAX_BUCKETS = 1 << 20;
const table = new Int32Array(MAX_BUCKETS * BUCKET);
let buckets = MIN_BUCKETS;
let stored = 0;

function hash(left: number, right: number): number {
  let mixed = Math.imul(left, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15) ^ right, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

function bucketOf(left: number, right: number): number {
  return (hash(left, right) & (buckets - 1)) * BUCKET;
}

/** Gives `prefetch` somewhere to put what it reads, so that the reads are not optimised away. */
const sink = new Int32Array(1);

/** Starts fetching a board's bucket, so that the cache misses of several boards overlap. */
function prefetch(left: number, right: number): void {
  const bucket = bucketOf(left, right);
  sink[0] = table[bucket] ^ table[bucket + BUCKET - 1];
}

/** A free entry, or else that of a late board, which is cheap to search again. */
function lowestEntry(bucket: number): number {
  let lowest = bucket;
  for (let at = bucket + ENTRY; at < bucket + BUCKET; at += ENTRY) {
    lowest += (at - lowest) & ((table[at + 2] - table[lowest + 2]) >> 31); // `at`, if it is lower
  }
  return lowest;
}

/** Where a board's limit is in the table. A board that is not there is added, with no real limit. */
function findLimit(left: number, right: number): number {
  if (stored > 3 * buckets && buckets < MAX_BUCKETS) growTable();
  const bucket = bucketOf(left, right);
  for (let at = bucket; at < bucket + BUCKET; at += ENTRY) {
    if (table[at] === left && table[at + 1] === right) return at + 2;
  }
  const at = lowestEntry(bucket);
  table[at] = left;
  table[at + 1] = right;
  table[at + 2] = MAX_SCORE + 1;
  stored++;
  return at + 2;
}

/** Doubles in place: the next bit of its hash keeps an entry or sends it to the new half. */
function growTable(): void {
  const half = buckets * BUCKET;
  for (let at = 0; at < half; at += ENTRY) {
    if ((hash(table[at], table[at + 1]) & buckets) === 0) continue;
    for (let word = at; word < at + ENTRY; word++) {
      table[word + half] = table[word];
      table[word] = 0;
    }
  }
  buckets *= 2;
}

function clearTable(): void {
  table.fill(0, 0, buckets * BUCKET);
  buckets = MIN_BUCKETS;
  stored = 0;
}

// ---- The board in view ----

// A colour is three bits. A packed column holds bit 0 of its gems in one byte, bit 1 in the
// next and bit 2 in the third.

/** At [x << 8 | survivors]: starting column x, packed, after those gems have fallen. */
const fallen = new Int32Array(SIDE << 8);
/** The packed columns in view. */
const columns = new Int32Array(SIDE);
/** For each column in view, its index in `fallen`. */
const origins = new Int32Array(SIDE);
/** For each colour bit, the cells that have it: a left word, a right word and a 0 as margin. */
const plane0 = new Int32Array(3);
const plane1 = new Int32Array(3);
const plane2 = new Int32Array(3);
/** The gems that touch two or more of their own colour. */
const hubs = new Int32Array(2);

function packGem(colour: number): number {
  return (colour & 1) | ((colour & 2) << 7) | ((colour & 4) << 14);
}

function tabulateFalls(x: number, height: number): void {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowestGem = (columns[x] >> lowestBit(survivors)) & 0x010101;
    const above = fallen[(x << 8) | (survivors & (survivors - 1))];
    fallen[(x << 8) | survivors] = (above << 1) | lowestGem;
  }
}

/** Brings a board into view: its survivors fall, and empty columns close up. */
function settle(left: number, right: number): void {
  let width = 0;
  for (let x = 0; x < SIDE; x++) {
    const survivors = columnOf(left, right, x);
    columns[width] = fallen[(x << 8) | survivors];
    origins[width] = (x << 8) | survivors;
    width += (survivors + 0xff) >> 8; // 1, unless the column is empty
  }
  while (width < SIDE) columns[width++] = 0;
}

/** Turns four packed columns into one word of each plane. */
function fillPlanes(half: number): void {
  const a = columns[4 * half];
  const b = columns[4 * half + 1];
  const c = columns[4 * half + 2];
  const d = columns[4 * half + 3];
  plane0[half] = (a & 0xff) | ((b & 0xff) << 8) | ((c & 0xff) << 16) | (d << 24);
  plane1[half] = ((a >> 8) & 0xff) | (b & 0xff00) | ((c & 0xff00) << 8) | ((d >> 8) << 24);
  plane2[half] = (a >> 16) | ((b >> 16) << 8) | (c & 0xff0000) | ((d >> 16) << 24);
}

/** The bits that are set in two or more of the four words. */
function twoOf(a: number, b: number, c: number, d: number): number {
  return (a & b) | (c & d) | ((a | b) & (c | d));
}

/** Compares every gem with its eight neighbours, in all colours at once. */
function findHubs(): void {
  // A match seen from the west is the same match seen from the east, so it is computed once.
  // These carry the matches of the left word's last column into the right word's first.
  let carryE = 0;
  let carryNE = 0;
  let carrySE = 0;
  for (let half = 0; half < 2; half++) {
    const a = plane0[half];
    const b = plane1[half];
    const c = plane2[half];
    const nextA = (a >>> 8) | (plane0[half + 1] << 24);
    const nextB = (b >>> 8) | (plane1[half + 1] << 24);
    const nextC = (c >>> 8) | (plane2[half + 1] << 24);
    const gems = a | b | c;
    const n = gems & BELOW_TOP & ~((a ^ (a >> 1)) | (b ^ (b >> 1)) | (c ^ (c >> 1)));
    const e = gems & ~((a ^ nextA) | (b ^ nextB) | (c ^ nextC));
    const ne = gems & BELOW_TOP & ~((a ^ (nextA >> 1)) | (b ^ (nextB >> 1)) | (c ^ (nextC >> 1)));
    const se = gems & ABOVE_FLOOR & ~((a ^ (nextA << 1)) | (b ^ (nextB << 1)) | (c ^ (nextC << 1)));
    const s = n << 1;
    const w = (e << 8) | carryE;
    const sw = ((ne << 8) | carryNE) << 1;
    const nw = ((se << 8) | carrySE) >>> 1;
    hubs[half] =
      twoOf(n, e, ne, se) | twoOf(s, w, sw, nw) | ((n | e | ne | se) & (s | w | sw | nw));
    carryE = e >>> 24;
    carryNE = ne >>> 24;
    carrySE = se >>> 24;
  }
}

// ---- Bounds ----

/** The most that so many gems of one colour can score, since (a + b)² ≥ a² + b². */
const worth = Int32Array.from({ length: SIDE * SIDE + 1 }, (_, n) => (n < MIN_GROUP ? 0 : n * n));

/** How much of a colour's worth is given up by any play that removes `size` of its gems at once. */
function lossOf(all: number, size: number): number {
  return worth[all] - size * size - worth[all - size];
}

/** At [all << 7 | size]: the least loss of a move within `size` of a colour's gems. */
const leastLoss = new Int16Array((SIDE * SIDE + 1) << 7).fill(MAX_SCORE);

function tabulateLeastLoss(gems: number): void {
  for (let all = MIN_GROUP; all <= gems; all++) {
    for (let size = MIN_GROUP; size <= all; size++) {
      const at = (all << 7) | size;
      leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(all, size));
    }
  }
}

/** For each colour, a tally of its survivors: a hexadecimal digit for each starting column. */
const tallies = new Int32Array(MAX_COLOUR + 1);

function sumOf(tally: number): number {
  return Math.imul((tally & 0x0f0f0f0f) + ((tally >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** The digit F for each column that has gems. Adding 7 to a count of 1 to 8 sets its top bit. */
function columnsOf(tally: number): number {
  return Math.imul(((tally + 0x77777777) >>> 3) & 0x11111111, 0xf);
}

/**
 * Whether the survivors might still score more than `needed`, which is `slack` below their worth.
 * A wall, a column that never empties, splits each colour that it lacks into parts that never
 * meet. A part is stuck if it is too small for a move, or if any move in it loses all the slack.
 * Every column starts as a wall, and is freed once none of its gems is in a stuck part.
 */
function mightExceed(needed: number, slack: number): boolean {
  let walls = columnsOf(
    tallies[1] + tallies[2] + tallies[3] + tallies[4] + tallies[5] + tallies[6],
  );
  for (;;) {
    let total = 0;
    let stuck = 0;
    for (let colour = 1; colour <= MAX_COLOUR; colour++) {
      let rest = tallies[colour];
      const all = sumOf(rest);
      const passable = columnsOf(rest) | ~walls;
      while (rest !== 0) {
        // A carry runs from the leftmost gem through the passable columns, up to the next wall.
        const part = rest & ((passable + (rest & -rest)) ^ passable);
        const size = sumOf(part);
        const isLive = (leastLoss[(all << 7) | size] - slack) >> 31; // every bit, or none
        total += (size * size) & isLive;
        stuck |= part & ~isLive;
        rest ^= part;
      }
    }
    if (total > needed) return true; // freeing more columns would only raise it
    if (columnsOf(stuck) === walls) return false;
    walls = columnsOf(stuck);
  }
}

// ---- Moves ----

/** The cells of the group found last. */
const group = new Int32Array(2);

/** Fills `group` from one of its hubs, and returns its colour. */
function floodGroup(left: number, right: number): number {
  const a = allIfAny((plane0[0] & left) | (plane0[1] & right));
  const b = allIfAny((plane1[0] & left) | (plane1[1] & right));
  const c = allIfAny((plane2[0] & left) | (plane2[1] & right));
  const alikeLeft = ~((plane0[0] ^ a) | (plane1[0] ^ b) | (plane2[0] ^ c));
  const alikeRight = ~((plane0[1] ^ a) | (plane1[1] ^ b) | (plane2[1] ^ c));
  // A gem that is no hub touches only the gem it was reached from, so it leads nowhere.
  for (let newHubs = 1; newHubs !== 0;) {
    const l = stretch(left);
    const r = stretch(right);
    const grownLeft = (l | (l << 8) | (l >>> 8) | (r << 24)) & alikeLeft;
    const grownRight = (r | (r << 8) | (r >>> 8) | (l >>> 24)) & alikeRight;
    newHubs = ((grownLeft ^ left) & hubs[0]) | ((grownRight ^ right) & hubs[1]);
    left = grownLeft;
    right = grownRight;
  }
  group[0] = left;
  group[1] = right;
  return (a & 1) | (b & 2) | (c & 4);
}

function allIfAny(word: number): number {
  return (word | -word) >> 31;
}

// The moves of all boards on the search path share one stack. A move has these fields:
const LEFT = 0; // its gems' starting cells
const RIGHT = 1;
const COLOUR = 2;
const TALLY = 3;
const COLUMN = 4; // its leftmost column in view
const LOSS = 5; // how far it lowers the ceiling
const GAIN = 6;
const MOVE = 7;
const MAX_MOVES = Math.floor((SIDE * SIDE) / MIN_GROUP);
const moves = new Int32Array(MAX_MOVES * MAX_MOVES * MOVE);

/** Writes the cells of `group` into a move, traced back to where its gems started. */
function traceGroup(move: number): void {
  const first = (group[0] !== 0 ? lowestBit(group[0]) : 32 + lowestBit(group[1])) >> 3;
  let left = 0;
  let right = 0;
  let tally = 0;
  for (let x = first; x < SIDE; x++) {
    const cells = columnOf(group[0], group[1], x);
    if (cells === 0) break;
    const startX = origins[x] >> 8;
    const gems = startingCells[((origins[x] & 0xff) << 8) | cells] << (8 * startX);
    const isLeft = (startX - 4) >> 31;
    left |= gems & isLeft;
    right |= gems & ~isLeft;
    tally |= bitsInByte[cells] << (4 * startX);
  }
  moves[move + LEFT] = left;
  moves[move + RIGHT] = right;
  moves[move + TALLY] = tally;
  moves[move + COLUMN] = first;
}

/** The cells of one word that lie in its column x or to the right of it. */
function columnsFrom(x: number): number {
  return x <= 0 ? -1 : x < 4 ? -1 << (8 * x) : 0;
}

/**
 * Pushes the groups in view that reach column `from` or further right, and returns the new top
 * of the stack. Every group of three or more has a hub, at most a column from its right end.
 */
function findMoves(top: number, from: number, slack: number): number {
  fillPlanes(0);
  fillPlanes(1);
  findHubs();
  const wantedLeft = columnsFrom(from);
  const wantedRight = columnsFrom(from - 4);
  let left = hubs[0] & columnsFrom(from - 1);
  let right = hubs[1] & columnsFrom(from - 5);
  while ((left | right) !== 0) {
    const colour = floodGroup(left & -left, left !== 0 ? 0 : right & -right);
    left &= ~group[0];
    right &= ~group[1];
    if (((group[0] & wantedLeft) | (group[1] & wantedRight)) === 0) continue;
    const size = popcount(group[0]) + popcount(group[1]);
    const loss = lossOf(sumOf(tallies[colour]), size);
    if (loss >= slack) continue; // the first cut in `search`, made before the move is traced
    moves[top + COLOUR] = colour;
    moves[top + GAIN] = size * size;
    moves[top + LOSS] = loss;
    traceGroup(top);
    top += MOVE;
  }
  return top;
}

// ---- Search ----

let best = 0;

/**
 * Plays on from the board in view, raising `best`. `ceiling` is `score` plus the worth of each
 * colour's survivors. Groups wholly left of column `from` are covered elsewhere. This board's
 * moves go on the stack at `base`.
 */
function search(
  left: number,
  right: number,
  score: number,
  ceiling: number,
  from: number,
  base: number,
): void {
  const top = findMoves(base, from, ceiling - best);
  for (let move = base; move < top; move += MOVE) {
    prefetch(left ^ moves[move + LEFT], right ^ moves[move + RIGHT]);
  }
  for (let move = base; move < top; move += MOVE) {
    const nextLeft = left ^ moves[move + LEFT];
    const nextRight = right ^ moves[move + RIGHT];
    const nextScore = score + moves[move + GAIN];
    const nextCeiling = ceiling - moves[move + LOSS];
    if (nextScore > best) best = nextScore;
    // Cut: even if each colour then went in a single move, this would not beat the best.
    if (nextCeiling <= best) continue;
    // Cut: what a board can still yield does not depend on the moves that led to it.
    const needed = best - nextScore;
    const limit = findLimit(nextLeft, nextRight);
    if (table[limit] <= needed + 1) continue;
    table[limit] = needed + 1; // true once the board is searched, unless that raises the best
    tallies[moves[move + COLOUR]] -= moves[move + TALLY];
    if (mightExceed(needed, nextCeiling - best)) {
      // Skip: a group with a whole column between it and this move commutes with this move, and
      // the order with the left one first has been tried. Not so for the first move, which also
      // closes any gaps that the input has.
      const nextFrom = score === 0 ? 0 : moves[move + COLUMN] - 1;
      settle(nextLeft, nextRight);
      search(nextLeft, nextRight, nextScore, nextCeiling, nextFrom, top);
      if (best > nextScore + needed) table[findLimit(nextLeft, nextRight)] = best - nextScore + 1;
    }
    tallies[moves[move + COLOUR]] += moves[move + TALLY];
  }
}

/** The fixed tables cover boards up to this height, so that a small input starts quickly. */
let tabulatedHeight = 0;

/** The best score for the board that was read into `columns`. Nothing falls until a move is made. */
function solve(height: number): number {
  if (height > tabulatedHeight) {
    tabulateStartingCells(height);
    tabulateLeastLoss(height * SIDE);
    tabulatedHeight = height;
  }
  const survivors = [0, 0];
  for (let x = 0; x < SIDE; x++) {
    tabulateFalls(x, height);
    origins[x] = (x << 8) | ((1 << height) - 1); // every cell is its own starting cell
    const gems = (columns[x] | (columns[x] >> 8) | (columns[x] >> 16)) & 0xff;
    survivors[x >> 2] |= gems << (8 * x);
  }
  let ceiling = 0;
  for (let colour = 1; colour <= MAX_COLOUR; colour++) ceiling += worth[sumOf(tallies[colour])];
  clearTable();
  best = 0;
  search(survivors[0], survivors[1], 0, ceiling, 0, 0);
  return best;
}

// ---- Input and output ----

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

// Input is read a chunk at a time, so memory does not grow with the number of cases. Answers are
// shorter than their cases and are flushed before each read, so they fit in a chunk too.
const CHUNK = 1 << 16;
const answers = Buffer.alloc(CHUNK);
let answersEnd = 0;

function flush(): void {
  const end = answersEnd;
  answersEnd = 0;
  for (let at = 0; at < end;) {
    at += transfer(() => writeSync(1, answers, at, end - at)) || process.exit(0);
  }
}

const END = -1;
const chunk = Buffer.alloc(CHUNK);
let chunkSize = 0;
let chunkAt = 0;
let byte = 0x20;
let line = 1;
let caseNumber = 1;

function fail(reason: string): never {
  flush();
  writeSync(2, `case ${caseNumber}, line ${line}: ${reason}\n`);
  process.exit(1);
}

function advance(): void {
  if (chunkAt === chunkSize) {
    flush();
    chunkSize = transfer(() => readSync(0, chunk, 0, chunk.length, null));
    chunkAt = 0;
  }
  const previous = byte;
  byte = chunkSize === 0 ? END : chunk[chunkAt++];
  if (byte === 0 || byte >= 0xfe) fail("the input is UTF-16 or binary; save it as UTF-8");
  if (byte !== END && (previous === 0x0a || (previous === 0x0d && byte !== 0x0a))) line++;
}

/** Skips spaces and other control codes, such as Ctrl-Z, but stops at a line end. */
function atLineEnd(): boolean {
  while (byte !== END && byte <= 0x20 && byte !== 0x0a && byte !== 0x0d) advance();
  return byte <= 0x20;
}

let word = "";

/** Reads the next word, or as much of it as a message needs; "" at the end of the input. */
function readWord(): void {
  do {
    while (atLineEnd() && byte !== END) advance();
    for (word = ""; byte > 0x20 && word.length < 24; advance()) word += String.fromCharCode(byte);
    if (word.startsWith("\xef\xbb\xbf")) word = word.slice(3); // a byte order mark
  } while (word === "" && byte !== END);
}

function wordAsNumber(name: string, min: number, max: number): number {
  const value = /^\+?\d{1,9}$/.test(word) ? Number(word) : -1;
  if (value >= min && value <= max) return value;
  const found =
    word === "" ? "the end of the input" : `"${Buffer.from(word, "latin1").toString()}"`;
  fail(`expected ${name} from ${min} to ${max}, found ${found}`);
}

function readNumber(name: string, min: number, max: number): number {
  readWord();
  return wordAsNumber(name, min, max);
}

/** Reads the case whose first word is at hand into `columns`, and returns its height. */
function readBoard(): number {
  const headerLine = line;
  const height = wordAsNumber("a row count", 1, SIDE);
  const width = readNumber("a column count", 1, SIDE);
  const colours = readNumber("a colour count", 1, MAX_COLOUR);
  const isInRows = line === headerLine && atLineEnd(); // otherwise line ends mean nothing
  columns.fill(0);
  tallies.fill(0);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = readNumber("a colour", 0, colours);
      columns[x] |= packGem(colour) << y;
      tallies[colour] += 1 << (4 * x);
      const isRagged = x < width - 1 ? atLineEnd() : y === 0 && !atLineEnd();
      if (isInRows && isRagged) fail(`expected a row of ${width} colours`);
    }
  }
  return height;
}

for (readWord(); word !== ""; readWord()) {
  const score = solve(readBoard());
  answersEnd += answers.write(`${score}\n`, answersEnd, "latin1");
  caseNumber++;
}
flush();
