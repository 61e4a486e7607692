// HDU 4090: GemAnd Prince
// http://acm.hdu.edu.cn/showproblem.php?pid=4090
//
// Approach: search the boards from the fullest down, so that each is played from once, with its
//           best score, and cut those that cannot beat a total found by a quick first pass.
// Cost:     exponential in the number of moves, in both time and memory.
// Checked:  against a brute force on over 100,000 generated boards of up to 32 gems, and against a
//           plain C++ solver on 8 × 8 boards. Never submitted to a judge.
//
// A set of cells is two 32-bit words, `even` for columns 0, 2, 4 and 6 and `odd` for the others: a
// byte for each column, with the floor in the lowest bit. A board is named by its survivors, the
// set of starting cells whose gems are still there. README.md proves each pruning rule.

import { readSync, writeSync } from "node:fs";

// Constants are enums because the bundler then writes their values in place.
const enum Rules {
  Side = 8,
  Cells = Side * Side,
  Colours = 6,
  MinGroup = 3,
}

// ---- Bits ----

const enum Mask {
  BelowTop = 0x7f7f7f7f,
  AboveFloor = ~0x01010101,
  /** The digits of a tally that are not at either edge, where a wall would split nothing. */
  InnerColumns = 0x0ffffff0,
}

/** The word with only its lowest set bit left. */
function lowestOf(word: number): number {
  return word & (0 - word);
}

function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

/** Every bit if the word has any, and otherwise none. */
function allIfAny(word: number): number {
  return (word | (0 - word)) >> 31;
}

/** A tally counts a set of cells by column: one hexadecimal digit for each, column 0 lowest. */
function tallyOf(even: number, odd: number): number {
  even -= (even >>> 1) & 0x55555555;
  odd -= (odd >>> 1) & 0x55555555;
  even = (even & 0x33333333) + ((even >>> 2) & 0x33333333);
  odd = (odd & 0x33333333) + ((odd >>> 2) & 0x33333333);
  return ((even + (even >>> 4)) & 0x0f0f0f0f) | ((odd + (odd << 4)) & 0xf0f0f0f0);
}

function sumOf(tally: number): number {
  return Math.imul((tally & 0x0f0f0f0f) + ((tally >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

/** The digit F for each column that has gems. Adding 7 to a count of 1 to 8 sets its top bit. */
function columnsOf(tally: number): number {
  return Math.imul(((tally + 0x77777777) >>> 3) & 0x11111111, 0xf);
}

// ---- Bounds ----

/** The most that so many gems of one colour can score, since (a + b)² ≥ a² + b². */
const worth = Int32Array.from({ length: Rules.Cells + 1 }, (_, n) =>
  n < Rules.MinGroup ? 0 : n * n,
);

/** How much of a colour's worth is given up by any play that removes `size` of its gems at once. */
function lossOf(all: number, size: number): number {
  return worth[all] - size * size - worth[all - size];
}

/** At [all << 7 | size]: the least loss of a move within `size` of a colour's gems. */
const leastLoss = new Int16Array((Rules.Cells + 1) << 7).fill(Rules.Cells ** 2);

/** The table covers counts up to this, so that a small input starts quickly. */
let tabulatedCount = Rules.MinGroup - 1;

function tabulateLeastLoss(count: number): void {
  while (tabulatedCount < count) {
    const all = ++tabulatedCount;
    for (let size: number = Rules.MinGroup; size <= all; size++) {
      const at = (all << 7) | size;
      leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(all, size));
    }
  }
}

/** At [2 × colour] and the next: the starting cells of that colour. */
const colourCells = new Int32Array(2 * (Rules.Colours + 1));
/** For each colour, the tally of its survivors by starting column, and their count. */
const tallies = new Int32Array(Rules.Colours + 1);
const counts = new Int32Array(Rules.Colours + 1);

function countColours(even: number, odd: number): void {
  for (let colour = 1; colour <= Rules.Colours; colour++) {
    const tally = tallyOf(even & colourCells[2 * colour], odd & colourCells[2 * colour + 1]);
    tallies[colour] = tally;
    counts[colour] = sumOf(tally);
  }
}

/**
 * Whether the survivors might still score more than `needed`, which is `slack` below their worth.
 * A wall, a column that never empties, splits each colour that it lacks into parts that never
 * meet. A part is stuck if it is too small for a move, or if any move in it loses all the slack.
 * Every inner column with gems starts as a wall, and is freed once it has no gem of a stuck part.
 */
function mightExceed(walls: number, needed: number, slack: number): boolean {
  for (;;) {
    let total = 0;
    let stuck = 0;
    for (let colour = 1; colour <= Rules.Colours; colour++) {
      let rest = tallies[colour];
      const losses = counts[colour] << 7;
      const passable = columnsOf(rest) | ~walls;
      while (rest !== 0) {
        // A carry runs from the westernmost gem through the passable columns, up to the next wall.
        const part = rest & ((passable + (rest & -rest)) ^ passable);
        const size = sumOf(part);
        const liveMask = (leastLoss[losses | size] - slack) >> 31;
        total = (total + (Math.imul(size, size) & liveMask)) | 0;
        stuck |= part & ~liveMask;
        rest ^= part;
      }
    }
    const kept = columnsOf(stuck) & walls;
    // Freeing more columns would only raise the total.
    if (kept === walls || total > needed) return total > needed;
    walls = kept;
  }
}

// ---- The board in view ----

// A colour is three bits. A packed column holds bit 0 of its gems in one byte, bit 1 in the
// next and bit 2 in the third.

/** The packed columns in view. */
const columns = new Int32Array(Rules.Side);
/** For each column in view: its starting column << 8, and that column's survivors. */
const origins = new Int32Array(Rules.Side);
/** At an origin: that column, packed, after its survivors have fallen. */
const fallen = new Int32Array(Rules.Side << 8);
/** At [survivors << 4 | cells]: for four cells of a column, where the fallen gems in `cells` started. */
const startingCells = new Uint8Array(1 << 8);
const bitsInDigit = new Uint8Array(1 << 4);
/** For each colour bit in turn, the cells in view that have it: an even word and an odd one. */
const planes = new Int32Array(6);
/** The gems in view that touch two or more of their own colour. */
const hubs = new Int32Array(2);

function tabulateStartingCells(): void {
  for (let survivors = 1; survivors < 16; survivors++) {
    const lowest = lowestOf(survivors);
    bitsInDigit[survivors] = bitsInDigit[survivors ^ lowest] + 1;
    for (let cells = 1; cells < 16; cells++) {
      const above = startingCells[((survivors ^ lowest) << 4) | (cells >> 1)];
      startingCells[(survivors << 4) | cells] = above | (lowest * (cells & 1));
    }
  }
}

function packGem(colour: number): number {
  return (colour & 1) | ((colour & 2) << 7) | ((colour & 4) << 14);
}

function tabulateFalls(x: number, column: number, height: number): void {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowestGem = (column >> highestBit(lowestOf(survivors))) & 0x010101;
    const above = fallen[(x << 8) | (survivors & (survivors - 1))];
    fallen[(x << 8) | survivors] = (above << 1) | lowestGem;
  }
}

/** Brings a board into view: its survivors fall, and empty columns close up. */
function settle(even: number, odd: number): void {
  let width = 0;
  for (let x = 0; x < Rules.Side; x++) {
    const origin = (x << 8) | (((x & 1 ? odd : even) >>> (8 * (x >> 1))) & 0xff);
    columns[x] = 0;
    columns[width] = fallen[origin];
    origins[width] = origin;
    width += ((origin & 0xff) + 0xff) >> 8; // 1, unless the column is empty
  }
}

/** Turns every other packed column into one word of each plane. */
function fillPlanes(parity: number): void {
  const a = columns[parity];
  const b = columns[parity + 2];
  const c = columns[parity + 4];
  const d = columns[parity + 6];
  planes[parity] = (a & 0xff) | ((b & 0xff) << 8) | ((c & 0xff) << 16) | (d << 24);
  planes[parity + 2] = ((a >> 8) & 0xff) | (b & 0xff00) | ((c & 0xff00) << 8) | ((d >> 8) << 24);
  planes[parity + 4] = (a >> 16) | ((b >> 16) << 8) | (c & 0xff0000) | ((d >> 16) << 24);
}

/** Compares every gem with its eight neighbours, in all colours at once. */
function findHubs(): void {
  for (let parity = 0; parity < 2; parity++) {
    const a = planes[parity];
    const b = planes[parity + 2];
    const c = planes[parity + 4];
    // An even column's eastern neighbour is in the same byte of the other word, and its western
    // one a byte lower. For an odd column, they are a byte higher and in the same byte.
    const north = ~((a ^ (a >> 1)) | (b ^ (b >> 1)) | (c ^ (c >> 1))) & Mask.BelowTop;
    let once = north | (north << 1);
    let twice = north & (north << 1);
    for (let side = 0; side < 2; side++) {
      const down = 8 * (side & parity);
      const up = 8 * side - down;
      const nextA = (planes[1 - parity] >>> down) << up;
      const nextB = (planes[3 - parity] >>> down) << up;
      const nextC = (planes[5 - parity] >>> down) << up;
      const level = ~((a ^ nextA) | (b ^ nextB) | (c ^ nextC));
      const higher =
        ~((a ^ (nextA >> 1)) | (b ^ (nextB >> 1)) | (c ^ (nextC >> 1))) & Mask.BelowTop;
      const lower =
        ~((a ^ (nextA << 1)) | (b ^ (nextB << 1)) | (c ^ (nextC << 1))) & Mask.AboveFloor;
      twice |= (once & (level | higher | lower)) | (level & (higher | lower)) | (higher & lower);
      once |= level | higher | lower;
    }
    hubs[parity] = twice & (a | b | c);
  }
}

// ---- Groups ----

/** The group found last: its cells in view, or once it is traced, its starting cells. */
const group = new Int32Array(2);

/** Fills `group` from one of its hubs, and returns its colour. */
function floodGroup(even: number, odd: number): number {
  const a = allIfAny((planes[0] & even) | (planes[1] & odd));
  const b = allIfAny((planes[2] & even) | (planes[3] & odd));
  const c = allIfAny((planes[4] & even) | (planes[5] & odd));
  const alikeEven = ~((planes[0] ^ a) | (planes[2] ^ b) | (planes[4] ^ c));
  const alikeOdd = ~((planes[1] ^ a) | (planes[3] ^ b) | (planes[5] ^ c));
  // A gem that is no hub touches only the gem it was reached from, so it leads nowhere.
  for (let newHubs = 1; newHubs !== 0;) {
    const tallEven = even | ((even << 1) & Mask.AboveFloor) | ((even >>> 1) & Mask.BelowTop);
    const tallOdd = odd | ((odd << 1) & Mask.AboveFloor) | ((odd >>> 1) & Mask.BelowTop);
    const grownEven = (tallEven | tallOdd | (tallOdd << 8)) & alikeEven;
    const grownOdd = (tallOdd | tallEven | (tallEven >>> 8)) & alikeOdd;
    newHubs = ((grownEven ^ even) & hubs[0]) | ((grownOdd ^ odd) & hubs[1]);
    even = grownEven;
    odd = grownOdd;
  }
  group[0] = even;
  group[1] = odd;
  return (a & 1) | (b & 2) | (c & 4);
}

/** Replaces the cells of `group`, which spans these columns, by those where its gems started. */
function traceGroup(first: number, last: number): void {
  let even = 0;
  let odd = 0;
  for (let x = first; x <= last; x++) {
    const cells = group[x & 1] >>> (8 * (x >> 1));
    const origin = origins[x];
    // The lower four starting cells hold the lowest gems, and the upper four hold the rest.
    const lower = startingCells[((origin & 0xf) << 4) | (cells & 0xf)];
    const upper = startingCells[(origin & 0xf0) | ((cells >>> bitsInDigit[origin & 0xf]) & 0xf)];
    const gems = (lower | (upper << 4)) << (8 * (origin >> 9));
    const oddMask = (origin << 23) >> 31;
    even |= gems & ~oddMask;
    odd |= gems & oddMask;
  }
  group[0] = even;
  group[1] = odd;
}

// ---- Boards that wait their turn ----

// A board is three words: its survivors, and its standing. That packs, from the top bits down, its
// score, the column `from` that a group must reach to be tried, and its ceiling, which is the score
// plus the worth of each colour.
const enum Standing {
  ScoreShift = 16,
  FromShift = 13,
  CeilingMask = (1 << FromShift) - 1,
}

// Boards wait in lists, by their count of gems. A wide search has several lists for each count, so
// that one list fits in the processor's cache. A list is a chain of pages, which are used again
// once read. A page's first word is where the page before it ends, or 0.
const enum List {
  PerCount = 32,
  PageWords = 256,
}

let pages: Int32Array = new Int32Array(16384 * List.PageWords);
let pagesEnd: number = List.PageWords;
let freePage = 0;
/** For each list: where its last page ends, and how many boards it has. */
const listEnds = new Int32Array((Rules.Cells + 1) * List.PerCount);
const listLengths = new Int32Array((Rules.Cells + 1) * List.PerCount);
let listsInUse = 1;

/** Returns where the first board goes, on a page that follows the one ending at `end`. */
function addPage(end: number): number {
  if (freePage === 0) {
    if (pagesEnd === pages.length) {
      const larger = new Int32Array(4 * pages.length);
      larger.set(pages);
      pages = larger;
    }
    freePage = pagesEnd;
    pagesEnd += List.PageWords;
  }
  const page = freePage;
  freePage = pages[page];
  pages[page] = end;
  return page + 1;
}

function enlist(gems: number, even: number, odd: number, standing: number): void {
  // The eastern columns pick the list, so like boards stay together and branches are predictable.
  const choice = Math.imul((even >>> 16) | (odd & ~0xffff), 0x2545f491) >>> 24;
  const list = gems * List.PerCount + (choice & (listsInUse - 1));
  const end = listEnds[list];
  const at = (end & (List.PageWords - 1)) === 0 ? addPage(end) : end;
  pages[at] = even;
  pages[at + 1] = odd;
  pages[at + 2] = standing;
  listEnds[list] = at + 3;
  listLengths[list]++;
}

/** The distinct boards of one list, from word 3 on, and a hash table of where each one starts. */
let boards = new Int32Array(0);
let slots = new Int32Array(0);

/**
 * Adds a page's boards to `boards`, each with its highest standing, and returns where the last one
 * starts. Whether a board is new cannot be predicted, so masks decide that, and not branches.
 */
function mergePage(at: number, pageEnd: number, last: number, slotBits: number): number {
  const slotMask = (1 << slotBits) - 1;
  for (; at < pageEnd; at += 3) {
    const even = pages[at];
    const odd = pages[at + 1];
    const mixed = Math.imul(even, 0x1e3779b1);
    let slot = Math.imul(mixed ^ (mixed >>> 15) ^ odd, 0x65ebca6b) >> (32 - slotBits);
    let board: number;
    do board = slots[(slot = (slot + 1) & slotMask)];
    while ((((boards[board] ^ even) | (boards[board + 1] ^ odd)) & allIfAny(board)) !== 0);
    const newMask = ~allIfAny(board);
    last += 3 & newMask;
    slots[slot] = board |= last & newMask;
    const lead = (boards[board + 2] & ~newMask) - pages[at + 2];
    boards[board] = even;
    boards[board + 1] = odd;
    boards[board + 2] = pages[at + 2] + (lead & ~(lead >> 31));
  }
  return last;
}

/** Empties a list into `boards`, and returns how many distinct boards it had. */
function takeList(list: number): number {
  const slotBits = highestBit(listLengths[list]) + 2;
  if (slots.length < 1 << slotBits) {
    slots = new Int32Array(4 << slotBits);
    boards = new Int32Array(8 << slotBits);
  }
  slots.fill(0, 0, 1 << slotBits);
  let last = 0;
  for (let pageEnd = listEnds[list]; pageEnd !== 0;) {
    const page = (pageEnd - 1) & -List.PageWords;
    last = mergePage(page + 1, pageEnd, last, slotBits);
    pageEnd = pages[page];
    pages[page] = freePage;
    freePage = page;
  }
  listEnds[list] = listLengths[list] = 0;
  return last / 3;
}

// ---- Search ----

let best = 0;

/** Lists the board after each move from the board in view, and raises `best`. */
function playMoves(gems: number, even: number, odd: number, standing: number): void {
  const score = standing >> Standing.ScoreShift;
  const from = (standing >> Standing.FromShift) & 7;
  fillPlanes(0);
  fillPlanes(1);
  findHubs();
  // Every group of three or more has a hub, at most a column from its eastern end.
  let evenHubs = hubs[0] & (-1 << (8 * (from >> 1)));
  let oddHubs = hubs[1] & (-1 << (8 * (Math.max(0, from - 1) >> 1)));
  while ((evenHubs | oddHubs) !== 0) {
    const colour = floodGroup(lowestOf(evenHubs), lowestOf(oddHubs) & ~allIfAny(evenHubs));
    evenHubs &= ~group[0];
    oddHubs &= ~group[1];
    const tally = tallyOf(group[0], group[1]);
    const last = highestBit(tally) >> 2;
    const size = sumOf(tally);
    const ceiling = (standing & Standing.CeilingMask) - lossOf(counts[colour], size);
    // Cut: even if each colour then went in a single move, this would not beat the best.
    if (last < from || ceiling <= best) continue;
    const nextScore = score + size * size;
    best = Math.max(best, nextScore);
    // Skip: a group with a whole column between it and this move commutes with this move, so only
    // the order from west to east is tried. Not so for the first move, which also closes any gaps
    // that the input has.
    const first = highestBit(lowestOf(tally)) >> 2;
    const nextFrom = (first - 1) & allIfAny(first) & allIfAny(score);
    const next = (nextScore << Standing.ScoreShift) | (nextFrom << Standing.FromShift) | ceiling;
    traceGroup(first, last);
    enlist(gems - size, even ^ group[0], odd ^ group[1], next);
  }
}

/** A guess at how well a board will end. Points in hand count for more than those in prospect. */
function promiseOf(standing: number): number {
  return 2 * (standing & Standing.CeilingMask) + (standing >> Standing.ScoreShift);
}

/** Plays on from each of the `boards` whose promise is above `bar`, unless it is cut. */
function playBoards(gems: number, count: number, bar: number): void {
  for (let at = 3; at <= 3 * count; at += 3) {
    const even = boards[at];
    const odd = boards[at + 1];
    const standing = boards[at + 2];
    const slack = (standing & Standing.CeilingMask) - best;
    if (slack <= 0 || promiseOf(standing) <= bar) continue;
    countColours(even, odd);
    const needed = best - (standing >> Standing.ScoreShift);
    if (!mightExceed(columnsOf(tallyOf(even, odd)) & Mask.InnerColumns, needed, slack)) continue;
    settle(even, odd);
    playMoves(gems, even, odd, standing);
  }
}

/**
 * The cut-off that keeps only the `width` most promising of the `boards`: the promise of the next
 * best one. It sorts their promises in `slots`, the hash table, which is not in use between lists.
 */
function findBar(count: number, width: number): number {
  for (let i = 0; i < count; i++) slots[i] = promiseOf(boards[3 * i + 5]);
  return slots.subarray(0, count).sort()[count - width - 1];
}

/** The packed columns as they were read. Nothing falls until a move is made. */
const givenColumns = new Int32Array(Rules.Side);

/** Returns how many gems the board starts with. */
function playFirstMoves(): number {
  let even = 0;
  let odd = 0;
  let ceiling = 0;
  countColours(-1, -1);
  for (let colour = 1; colour <= Rules.Colours; colour++) {
    even |= colourCells[2 * colour];
    odd |= colourCells[2 * colour + 1];
    ceiling += worth[counts[colour]];
    tabulateLeastLoss(counts[colour]);
  }
  columns.set(givenColumns);
  for (let x = 0; x < Rules.Side; x++) origins[x] = (x << 8) | 0xff; // each cell is its own start
  const gems = sumOf(tallyOf(even, odd));
  playMoves(gems, even, odd, ceiling);
  return gems;
}

/**
 * Plays on from the `width` most promising boards for each count of gems, or with a width of 0,
 * from all of them. Returns whether it left none out, in which case `best` is the answer.
 */
function search(width: number): boolean {
  let isWhole = true;
  listsInUse = width === 0 ? List.PerCount : 1;
  for (let gems = playFirstMoves(); gems >= 0; gems--) {
    for (let list = gems * List.PerCount; list < gems * List.PerCount + listsInUse; list++) {
      if (listLengths[list] === 0) continue;
      const count = takeList(list);
      const isTooWide = count > width && width > 0;
      playBoards(gems, count, isTooWide ? findBar(count, width) : 0);
      if (isTooWide) isWhole = false;
    }
  }
  return isWhole;
}

/** The narrow searches find a good total early, which lets the next one cut more. */
const WIDTHS = [16, 1024, 0];

function solve(height: number): number {
  for (let x = 0; x < Rules.Side; x++) tabulateFalls(x, givenColumns[x], height);
  best = 0;
  WIDTHS.some(search);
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

const enum Byte {
  End = -1,
  Space = 0x20,
  Zero = 0x30,
}

const chunk = Buffer.alloc(CHUNK);
let chunkSize = 0;
let chunkAt = 0;
let byte: number = Byte.Space;
let line = 1;
let caseNumber = 1;

function fail(reason: string): never {
  flush();
  writeSync(2, `case ${caseNumber}, line ${line}: ${reason}\n`);
  process.exit(1);
}

function refill(): void {
  flush();
  chunkSize = transfer(() => readSync(0, chunk, 0, chunk.length, null));
  chunkAt = 0;
}

function advance(): void {
  if (chunkAt === chunkSize) refill();
  const previous = byte;
  byte = chunkSize === 0 ? Byte.End : chunk[chunkAt++];
  if (byte === 0 || byte >= 0xfe) fail("the input is UTF-16 or binary; save it as UTF-8");
  if (byte !== Byte.End && (previous === 0x0a || (previous === 0x0d && byte !== 0x0a))) line++;
}

/** Skips spaces and other control codes, such as Ctrl-Z, but stops at a line end. */
function atLineEnd(): boolean {
  while (byte !== Byte.End && byte <= Byte.Space && byte !== 0x0a && byte !== 0x0d) advance();
  return byte <= Byte.Space;
}

/** Moves to the next word, and says whether there is one. */
function findWord(): boolean {
  while (byte !== Byte.End && byte <= Byte.Space) advance();
  return byte !== Byte.End;
}

/** Reads the rest of a word, or as much of it as a message needs. */
function finishWord(word: string): string {
  for (; byte > Byte.Space && word.length < 24; advance()) word += String.fromCharCode(byte);
  return Buffer.from(word, "latin1").toString();
}

function readNumber(name: string, min: number, max: number): number {
  const expected = (found: string): string =>
    `expected ${name} from ${min} to ${max}, found ${found}`;
  if (!findWord()) fail(expected("the end of the input"));
  const digit = byte - Byte.Zero;
  advance();
  if (byte <= Byte.Space && digit >= min && digit <= max) return digit;
  const word = finishWord(String.fromCharCode(digit + Byte.Zero));
  if (!/^\+?\d{1,9}$/.test(word) || Number(word) < min || Number(word) > max)
    fail(expected(`"${word}"`));
  return Number(word);
}

/** Reads a case into `givenColumns` and `colourCells`, and returns its height. */
function readBoard(): number {
  const headerLine = line;
  const height = readNumber("a row count", 1, Rules.Side);
  const width = readNumber("a column count", 1, Rules.Side);
  const colours = readNumber("a colour count", 1, Rules.Colours);
  const isInLines = line === headerLine && atLineEnd(); // otherwise line ends mean nothing
  givenColumns.fill(0);
  colourCells.fill(0);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = readNumber("a colour", 0, colours);
      givenColumns[x] |= packGem(colour) << y;
      colourCells[2 * colour + (x & 1)] |= 1 << (8 * (x >> 1) + y);
    }
  }
  // Rows may be wrapped. But a case that ends within a line has run into the next, or is too long.
  if (isInLines && !atLineEnd()) fail(`expected ${height * width} colours, and then a line end`);
  return height;
}

function skipByteOrderMark(): void {
  if (!findWord() || byte !== 0xef) return;
  for (const expected of [0xef, 0xbb, 0xbf]) {
    if (byte !== expected) fail(`expected a row count from 1 to ${Rules.Side}, found text`);
    advance();
  }
}

tabulateStartingCells();
for (skipByteOrderMark(); findWord(); skipByteOrderMark()) {
  const score = solve(readBoard());
  answersEnd += answers.write(`${score}\n`, answersEnd, "latin1");
  caseNumber++;
}
flush();
process.exit(0); // everything is written, and this spares Node its tidying up
