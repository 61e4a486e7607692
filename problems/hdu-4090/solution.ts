// HDU 4090: GemAnd Prince
// http://acm.hdu.edu.cn/showproblem.php?pid=4090
//
// Approach: search the boards from the fullest down, so that each is played from once, with its
//           best score, and cut those that cannot beat a total found by a quick first pass.
// Cost:     exponential in the number of moves, in both time and memory.
// Checked:  against a brute force on over 100,000 generated boards of up to 32 gems, and against a
//           plain C++ solver on 8 × 8 boards. Never submitted to a judge.
//
// README.md numbers the four rules that leave plays out, and proves each. The first three have a section
// here, and the fourth is two lines of `playMoves`.
//
// Whatever has tables of its own is made by a function, once. The engine then treats those tables as
// constants, which is quicker than reading them from the fields of a class.

import { readSync, writeSync } from "node:fs";

// Constants are enums because the bundler then writes their values in place.
const enum Game {
  Side = 8,
  Cells = Side * Side,
  Colours = 6,
  MinGroup = 3,
}

// ---- Sets of cells ----

// A set of cells is two 32-bit words, `even` for columns 0, 2, 4 and 6 and `odd` for the others: a
// byte for each column, with the floor in the lowest bit. A board is named by its survivors, the set
// of starting cells whose gems are still there.

const enum Mask {
  BelowTop = 0x7f7f7f7f,
  AboveFloor = ~0x01010101,
  /** The digits of a tally for columns 0, 2, 4 and 6. */
  EvenColumns = 0x0f0f0f0f,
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

/** Every bit if the word has any, and otherwise none: a word or its negative has the sign bit. */
function allIfAny(word: number): number {
  return (word | (0 - word)) >> 31;
}

/** A tally counts a set of cells by column: one hexadecimal digit for each, column 0 lowest. */
function tallyOf(even: number, odd: number): number {
  // Bits are added in pairs, the pairs in fours, and the fours in bytes.
  even -= (even >>> 1) & 0x55555555;
  odd -= (odd >>> 1) & 0x55555555;
  even = (even & 0x33333333) + ((even >>> 2) & 0x33333333);
  odd = (odd & 0x33333333) + ((odd >>> 2) & 0x33333333);
  return ((even + (even >>> 4)) & Mask.EvenColumns) | ((odd + (odd << 4)) & ~Mask.EvenColumns);
}

/** Digits are added in pairs, and the product adds the four pairs up in its top byte. */
function sumOf(tally: number): number {
  const pairs = (tally & Mask.EvenColumns) + ((tally >>> 4) & Mask.EvenColumns);
  return Math.imul(pairs, 0x01010101) >>> 24;
}

/** The digit F for each column that has gems. Adding 7 to a count of 1 to 8 sets its top bit. */
function columnsOf(tally: number): number {
  return Math.imul(((tally + 0x77777777) >>> 3) & 0x11111111, 0xf);
}

/** A board as it was read. One object serves for each case in turn. */
class Puzzle {
  /** At [2 × colour] and the next: the cells of that colour. */
  readonly cells = new Int32Array(2 * (Game.Colours + 1));
  /** Packed columns: bit 0 of the gems' colours is in one byte, bit 1 in the next and bit 2 in the third. */
  readonly columns = new Int32Array(Game.Side);
  height = 0;
  /** Every cell that has a gem. */
  even = 0;
  odd = 0;

  clear(height: number): void {
    this.cells.fill(0);
    this.columns.fill(0);
    this.height = height;
    this.even = this.odd = 0;
  }

  addGem(x: number, y: number, colour: number): void {
    const cell = 1 << (8 * (x >> 1) + y);
    this.columns[x] |= ((colour & 1) | ((colour & 2) << 7) | ((colour & 4) << 14)) << y;
    this.cells[2 * colour + (x & 1)] |= cell;
    if (x & 1) this.odd |= cell;
    else this.even |= cell;
  }
}

// ---- Rule 1: the ceiling ----

/** The most that so many gems of one colour can score, since (a + b)² ≥ a² + b². */
const WORTH = Int32Array.from({ length: Game.Cells + 1 }, (_, n) =>
  n < Game.MinGroup ? 0 : n * n,
);

/** How much of a colour's worth is given up by any play that removes `size` of its gems at once. */
function lossOf(count: number, size: number): number {
  return (WORTH[count] - Math.imul(size, size) - WORTH[count - size]) | 0;
}

function firstCeiling({ cells }: Puzzle): number {
  let ceiling = 0;
  for (let colour = 1; colour <= Game.Colours; colour++)
    ceiling += WORTH[sumOf(tallyOf(cells[2 * colour], cells[2 * colour + 1]))];
  return ceiling;
}

// ---- Rule 2: each board once ----

// A board waits as three words: its survivors, and its standing. That packs, from the top bits down,
// its score, the column `from` that rule 4 lets no group end west of, and its ceiling. So the larger standing
// has the higher score, or with the same score, lets rule 4 skip more.
const enum Standing {
  ScoreShift = 16,
  FromShift = 13,
  CeilingMask = (1 << FromShift) - 1,
}

/** Distinct boards, each with its highest standing. */
class BoardSet {
  /** The boards start at word 3, so that 0 can stand for none. */
  words = new Int32Array(0);
  /** Where the last board starts. */
  last = 0;
  /** A hash table of where each board starts. */
  private slots = new Int32Array(0);
  private slotBits = 0;

  /** Empties it, and makes room for so many boards. */
  clear(count: number): void {
    const bits = (this.slotBits = highestBit(count) + 2);
    // The table is at most half full. When it must grow, it leaves room to grow four times more.
    if (this.slots.length < 1 << bits) {
      this.slots = new Int32Array(4 << bits);
      this.words = new Int32Array(8 << bits);
    }
    this.slots.fill(0, 0, 1 << bits);
    this.last = 0;
  }

  /** Whether a board is new cannot be predicted, so masks decide that, and not branches. */
  addAll(page: Int32Array, at: number, end: number): void {
    const { words, slots, slotBits } = this;
    const slotMask = (1 << slotBits) - 1;
    let last = this.last | 0;
    for (; at < end; at += 3) {
      const even = page[at];
      const odd = page[at + 1];
      const mixed = Math.imul(even, 0x1e3779b1);
      let slot = Math.imul(mixed ^ (mixed >>> 15) ^ odd, 0x65ebca6b) >> (32 - slotBits);
      let board: number;
      // The search ends at this board or at an empty slot.
      do board = slots[(slot = (slot + 1) & slotMask)];
      while ((((words[board] ^ even) | (words[board + 1] ^ odd)) & allIfAny(board)) !== 0);
      const newMask = ~allIfAny(board);
      last += 3 & newMask;
      slots[slot] = board |= last & newMask;
      // The standing that is there, or 0, counts only where it leads the new one.
      const lead = (words[board + 2] & ~newMask) - page[at + 2];
      words[board] = even;
      words[board + 1] = odd;
      words[board + 2] = page[at + 2] + (lead & ~(lead >> 31));
    }
    this.last = last;
  }
}

/** Numbered lists of the boards that wait their turn. */
interface Lists {
  readonly lengths: Int32Array;
  add(list: number, even: number, odd: number, standing: number): void;
  /** Empties a list into the set, in place of what that held. */
  take(list: number, set: BoardSet): void;
}

const enum Page {
  /** A power of two. One word and then whole boards of three must fill it exactly. */
  Words = 256,
}

/**
 * A list is a chain of pages, which are used again once read. A page's first word is where the page
 * before it ends, or 0.
 */
function makeLists(count: number): Lists {
  const lengths = new Int32Array(count);
  /** For each list, where its last page ends. */
  const ends = new Int32Array(count);
  let pages = new Int32Array(16384 * Page.Words);
  let pagesEnd: number = Page.Words;
  let freePage = 0;

  /** Returns where the first board goes, on a page that follows the one ending at `end`. */
  function addPage(end: number): number {
    if (freePage === 0) {
      if (pagesEnd === pages.length) {
        const larger = new Int32Array(4 * pages.length);
        larger.set(pages);
        pages = larger;
      }
      freePage = pagesEnd;
      pagesEnd += Page.Words;
    }
    const page = freePage;
    freePage = pages[page];
    pages[page] = end;
    return page + 1;
  }

  function add(list: number, even: number, odd: number, standing: number): void {
    const end = ends[list];
    const at = (end & (Page.Words - 1)) === 0 ? addPage(end) : end;
    pages[at] = even;
    pages[at + 1] = odd;
    pages[at + 2] = standing;
    ends[list] = at + 3;
    lengths[list]++;
  }

  function take(list: number, set: BoardSet): void {
    set.clear(lengths[list]);
    for (let end = ends[list]; end !== 0;) {
      const page = (end - 1) & -Page.Words;
      set.addAll(pages, page + 1, end);
      end = pages[page];
      pages[page] = freePage;
      freePage = page;
    }
    ends[list] = lengths[list] = 0;
  }

  return { lengths, add, take };
}

// ---- Rule 3: walls ----

/** A price is counted in fifteenths of the slack, so that it fits in a digit. Rounding down frees more walls. */
const enum Price {
  WholeSlack = 15,
  /** Added to a byte for each column, this sets the top bit of those that hold the whole slack or more. */
  Lift = (0x80 - WholeSlack) * 0x01010101,
}

/** The digit F for each column whose price, in its byte of one of the words, is the whole slack or more. */
function tooDear(even: number, odd: number): number {
  const flags =
    (((even + Price.Lift) >> 7) & 0x01010101) | (((odd + Price.Lift) >> 3) & 0x10101010);
  return Math.imul(flags, 0xf);
}

interface Walls {
  /** Must be called for each new puzzle. */
  tabulateLosses(): void;
  /** Whether the survivors might still score more than `needed`, which is `slack` below their worth. */
  mightExceed(even: number, odd: number, needed: number, slack: number): boolean;
}

function makeWalls({ cells }: Puzzle): Walls {
  /** At [count << 7 | size]: the least loss of a move within `size` of a colour's gems. */
  const leastLoss = new Int16Array((Game.Cells + 1) << 7).fill(Game.Cells ** 2); // past any slack
  let tabulatedCount = Game.MinGroup - 1;
  /** For each colour, the tally of its survivors by starting column. */
  const tallies = new Int32Array(Game.Colours + 1);

  /** It goes only as far as the puzzles need, so that a small input starts quickly. */
  function tabulateLosses(): void {
    tallyColours(-1, -1);
    for (const most = Math.max(...tallies.map(sumOf)); tabulatedCount < most;) {
      const count = ++tabulatedCount;
      for (let size: number = Game.MinGroup; size <= count; size++) {
        const at = (count << 7) | size;
        leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(count, size));
      }
    }
  }

  /** Fills `tallies`, and returns their sum. */
  function tallyColours(even: number, odd: number): number {
    let all = 0;
    for (let colour = 1; colour <= Game.Colours; colour++) {
      const tally = tallyOf(even & cells[2 * colour], odd & cells[2 * colour + 1]);
      tallies[colour] = tally;
      all = (all + tally) | 0;
    }
    return all;
  }

  /** Every inner column starts as a wall. Each round frees those that a play could afford to empty. */
  function mightExceed(even: number, odd: number, needed: number, slack: number): boolean {
    // A loss times this, over 2²⁴ and rounded down, is its price in fifteenths. The scale itself is rounded
    // up, but as no slack passes 2¹², that adds under 1 / slack: too little to reach the next whole number.
    const scale = ((Price.WholeSlack << 24) / slack + 1) | 0;
    for (let walls = columnsOf(tallyColours(even, odd)) & Mask.InnerColumns; walls !== 0;) {
      let total = 0;
      let evenPrices = 0;
      let oddPrices = 0;
      for (let colour = 1; colour <= Game.Colours; colour++) {
        const tally = tallies[colour];
        const losses = sumOf(tally) << 7;
        let rest = columnsOf(tally);
        const passable = rest | ~walls;
        let prices = 0;
        while (rest !== 0) {
          // A carry runs from the westernmost gem through the passable columns, up to the next wall.
          const part = rest & ((passable + lowestOf(rest)) ^ passable);
          const size = sumOf(tally & part);
          const excess = leastLoss[losses | size] - slack;
          const liveMask = excess >> 31; // every bit, unless the part is stuck
          total = (total + (Math.imul(size, size) & liveMask)) | 0;
          // A stuck part is priced at just the whole slack, which is enough, and fits in a digit.
          const price = Math.imul(slack + (excess & liveMask), scale) >> 24;
          prices |= part & Math.imul(price, 0x11111111); // in the digit of each of its columns
          rest ^= part;
        }
        evenPrices = (evenPrices + (prices & Mask.EvenColumns)) | 0;
        oddPrices = (oddPrices + ((prices >> 4) & Mask.EvenColumns)) | 0;
      }
      // Freeing more columns would only raise the total.
      if (total > needed) return true;
      const kept = walls & tooDear(evenPrices, oddPrices);
      if (kept === walls) return false;
      walls = kept;
    }
    return true;
  }

  return { tabulateLosses, mightExceed };
}

// ---- Finding the moves ----

/** The cells whose colour is the same in two sets of three bit planes. */
function alike(a: number, b: number, c: number, x: number, y: number, z: number): number {
  return ~((a ^ x) | (b ^ y) | (c ^ z));
}

/** The same, with the second set moved up by some bits. */
function alikeUp(
  a: number,
  b: number,
  c: number,
  x: number,
  y: number,
  z: number,
  bits: number,
): number {
  return ~((a ^ (x << bits)) | (b ^ (y << bits)) | (c ^ (z << bits)));
}

/** The cells that are in two or more of eight sets. The last set is `north`, moved up a cell. */
function inTwo(
  north: number,
  p: number,
  q: number,
  r: number,
  s: number,
  t: number,
  u: number,
): number {
  const south = north << 1;
  const first = p | q | r;
  const second = s | t | u;
  const within = (north & south) | (p & q) | ((p | q) & r) | (s & t) | ((s | t) & u);
  return within | (first & second) | ((first | second) & (north | south));
}

/**
 * Finds the gems that touch two or more of their own colour, in all colours at once. Two neighbours
 * match or not from both sides, so each comparison made for the even columns serves the odd ones too.
 */
function findHubs(planes: Int32Array, hubs: Int32Array): void {
  const a = planes[0];
  const b = planes[2];
  const c = planes[4];
  const x = planes[1];
  const y = planes[3];
  const z = planes[5];
  const evenNorth = alike(a, b, c, a >> 1, b >> 1, c >> 1) & Mask.BelowTop;
  const oddNorth = alike(x, y, z, x >> 1, y >> 1, z >> 1) & Mask.BelowTop;
  // An even column's eastern neighbour is in the same byte of the odd word, and its western one a byte lower.
  const e = alike(a, b, c, x, y, z);
  const ne = alike(a, b, c, x >> 1, y >> 1, z >> 1) & Mask.BelowTop;
  const se = alikeUp(a, b, c, x, y, z, 1) & Mask.AboveFloor;
  const w = alikeUp(a, b, c, x, y, z, 8);
  const nw = alikeUp(a, b, c, x, y, z, 7) & Mask.BelowTop;
  const sw = alikeUp(a, b, c, x, y, z, 9) & Mask.AboveFloor;
  hubs[0] = (a | b | c) & inTwo(evenNorth, e, ne, se, w, nw, sw);
  const oddSw = (ne << 1) & Mask.AboveFloor;
  hubs[1] = (x | y | z) & inTwo(oddNorth, e, oddSw, se >>> 1, w >>> 8, nw >>> 7, sw >>> 9);
}

/** The cells, and those just above and below them. */
function stretched(cells: number): number {
  return cells | ((cells << 1) & Mask.AboveFloor) | ((cells >>> 1) & Mask.BelowTop);
}

/** At [survivors << 8 | cells]: where the gems in these cells of a fallen column started. */
function tabulateStartingCells(): Uint8Array {
  const starts = new Uint8Array(1 << 16);
  for (let survivors = 1; survivors < 1 << Game.Side; survivors++) {
    const lowest = lowestOf(survivors);
    for (let cells = (1 << tallyOf(survivors, 0)) - 1; cells > 0; cells--) {
      const above = starts[((survivors ^ lowest) << 8) | (cells >> 1)];
      starts[(survivors << 8) | cells] = above | (lowest * (cells & 1));
    }
  }
  return starts;
}

/** What is known of a group, as places in an array. */
const enum Group {
  /** Its cells in view, or once it is traced, its starting cells. */
  Even,
  Odd,
  Tally,
  Size,
  Loss,
  Words,
}

/** One board as a player sees it: its survivors have fallen, and its empty columns have closed up. */
interface View {
  /** The gems that touch two or more of their own colour: an even word and an odd one. */
  readonly hubs: Int32Array;
  /** The group found last. */
  readonly group: Int32Array;
  /** Must be called for each new puzzle. */
  tabulateFalls(): void;
  /** Shows the puzzle itself, where nothing has fallen, since no move has been made. */
  showAsGiven(): void;
  show(even: number, odd: number): void;
  /** Finds the group of one hub. */
  floodGroup(even: number, odd: number): void;
  /** Replaces the cells of the group, which spans these columns, by those where its gems started. */
  traceGroup(first: number, last: number): void;
}

function makeView(puzzle: Puzzle): View {
  const startingCells = tabulateStartingCells();
  /** The packed columns in view. */
  const columns = new Int32Array(Game.Side);
  /** For each of them: its starting column << 8, and that column's survivors. */
  const origins = new Int32Array(Game.Side);
  /** At an origin: that column, packed, after its survivors have fallen. */
  const fallen = new Int32Array(Game.Side << 8);
  /** For each colour bit in turn, the cells that have it: an even word and an odd one. */
  const planes = new Int32Array(6);
  const hubs = new Int32Array(2);
  const group = new Int32Array(Group.Words);

  function tabulateFalls(): void {
    for (let x = 0; x < Game.Side; x++) {
      const column = puzzle.columns[x];
      for (let survivors = 1; survivors < 1 << puzzle.height; survivors++) {
        const lowestGem = (column >> highestBit(lowestOf(survivors))) & 0x010101;
        const above = fallen[(x << 8) | (survivors & (survivors - 1))];
        fallen[(x << 8) | survivors] = (above << 1) | lowestGem;
      }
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

  function showAsGiven(): void {
    columns.set(puzzle.columns);
    for (let x = 0; x < Game.Side; x++) origins[x] = (x << 8) | 0xff; // each cell is its own start
    fillPlanes(0);
    fillPlanes(1);
    findHubs(planes, hubs);
  }

  /** Puts a column after so many others, and returns the new width. An empty one is written over next. */
  function place(width: number, x: number, survivors: number): number {
    columns[x] = 0;
    columns[width] = fallen[(x << 8) | survivors];
    origins[width] = (x << 8) | survivors;
    return (width + ((survivors + 0xff) >> 8)) | 0; // any survivor makes the sum carry
  }

  function show(even: number, odd: number): void {
    for (let x = 0, width = 0; x < Game.Side; x += 2, even >>= 8, odd >>= 8)
      width = place(place(width, x, even & 0xff), x + 1, odd & 0xff);
    fillPlanes(0);
    fillPlanes(1);
    findHubs(planes, hubs);
  }

  function floodGroup(even: number, odd: number): void {
    // Each bit of the hub's colour is spread over a whole plane, to compare with.
    const a = allIfAny((planes[0] & even) | (planes[1] & odd));
    const b = allIfAny((planes[2] & even) | (planes[3] & odd));
    const c = allIfAny((planes[4] & even) | (planes[5] & odd));
    const evenAlike = alike(a, b, c, planes[0], planes[2], planes[4]);
    const oddAlike = alike(a, b, c, planes[1], planes[3], planes[5]);
    // A gem that is no hub touches only the gem it was reached from, so it leads nowhere.
    for (let newHubs = 1; newHubs !== 0;) {
      const evenTall = stretched(even);
      const oddTall = stretched(odd);
      const evenGrown = (evenTall | oddTall | (oddTall << 8)) & evenAlike;
      const oddGrown = (oddTall | evenTall | (evenTall >>> 8)) & oddAlike;
      newHubs = ((evenGrown ^ even) & hubs[0]) | ((oddGrown ^ odd) & hubs[1]);
      even = evenGrown;
      odd = oddGrown;
    }
    group[Group.Even] = even;
    group[Group.Odd] = odd;
    const size = (group[Group.Size] = sumOf((group[Group.Tally] = tallyOf(even, odd))));
    group[Group.Loss] = lossOf(sumOf(tallyOf(evenAlike, oddAlike)), size);
  }

  function traceGroup(first: number, last: number): void {
    let even = 0;
    let odd = 0;
    for (let x = first; x <= last; x++) {
      const cells = (group[x & 1] >> ((x >> 1) << 3)) & 0xff;
      const origin = origins[x];
      const gems = startingCells[((origin & 0xff) << 8) | cells] << ((origin >> 9) << 3);
      const oddMask = (origin << 23) >> 31; // every bit, if the starting column is odd
      even |= gems & ~oddMask;
      odd |= gems & oddMask;
    }
    group[Group.Even] = even;
    group[Group.Odd] = odd;
  }

  return { hubs, group, tabulateFalls, showAsGiven, show, floodGroup, traceGroup };
}

// ---- The search ----

/**
 * The quick searches, by how many boards they follow for each count of gems. Once one has left a board
 * out, it can prove nothing, so it goes on with its second, lesser width.
 */
const QUICK_SEARCHES = [
  [16, 16],
  [2048, 512],
];

const enum Search {
  /** More boards than any list can hold. */
  FullWidth = 1 << 29,
  /** The full search has so many lists for each count of gems, so that one fits in the processor's cache. */
  ListsPerCount = 32,
}

/** A guess at how well a board will end. Points in hand count for more than those in prospect. */
function promiseOf(standing: number): number {
  return 2 * (standing & Standing.CeilingMask) + (standing >> Standing.ScoreShift);
}

/** The promise of the best board that a search of this width must leave out, or 0 if there is none. */
function findBar({ words, last }: BoardSet, width: number): number {
  const count = last / 3;
  if (count <= width) return 0;
  const promises = new Int32Array(count);
  for (let i = 0; i < count; i++) promises[i] = promiseOf(words[3 * (i + 1) + 2]);
  return promises.sort()[count - width - 1];
}

/** With more slack than this, walls cut too few boards to repay their time. Not asking is always safe. */
function isWorthWalls(needed: number, slack: number): boolean {
  return 5 * slack < 2 * needed;
}

/** Returns a function that gives the highest total for the puzzle as it then stands. */
function makeSolver(puzzle: Puzzle): () => number {
  const view = makeView(puzzle);
  const { hubs, group } = view;
  const walls = makeWalls(puzzle);
  const lists = makeLists((Game.Cells + 1) * Search.ListsPerCount);
  const boards = new BoardSet();
  let listsInUse = 1;
  let best = 0;

  function enlist(gems: number, even: number, odd: number, standing: number): void {
    // The eastern columns pick the list, so like boards stay together and branches are predictable.
    const choice = Math.imul((even >>> 16) | (odd & ~0xffff), 0x2545f491) >>> 24;
    lists.add(gems * Search.ListsPerCount + (choice & (listsInUse - 1)), even, odd, standing);
  }

  /** Lists the board after each move from the board in view, and raises `best`. */
  function playMoves(gems: number, even: number, odd: number, standing: number): void {
    const score = standing >> Standing.ScoreShift;
    const from = (standing >> Standing.FromShift) & 7;
    // Every group of three or more has a hub, at most a column from its eastern end. So the masks drop
    // the bytes of the columns west of `from` − 1.
    let evenHubs = hubs[0] & (-1 << ((from >> 1) << 3));
    let oddHubs = hubs[1] & (-1 << ((Math.max(0, from - 1) >> 1) << 3));
    while ((evenHubs | oddHubs) !== 0) {
      // The first even hub, or if there is none, the first odd one.
      view.floodGroup(lowestOf(evenHubs), lowestOf(oddHubs) & ~allIfAny(evenHubs));
      evenHubs &= ~group[Group.Even];
      oddHubs &= ~group[Group.Odd];
      const first = highestBit(lowestOf(group[Group.Tally])) >> 2;
      const last = highestBit(group[Group.Tally]) >> 2;
      // Rule 4: this group commutes with the last move, and only the order from west to east is tried.
      if (last < from) continue;
      // Rule 1: even if each colour then went in a single move, this would not beat the best.
      const ceiling = (standing & Standing.CeilingMask) - group[Group.Loss];
      if (ceiling <= best) continue;
      const size = group[Group.Size];
      const nextScore = score + Math.imul(size, size);
      best = Math.max(best, nextScore);
      // The next group must reach the column just west of this one. The masks make that 0 at the edge,
      // and after the first move, which also closes any gaps that the input has.
      const nextFrom = (first - 1) & allIfAny(first) & allIfAny(score);
      const next = (nextScore << Standing.ScoreShift) | (nextFrom << Standing.FromShift) | ceiling;
      view.traceGroup(first, last);
      enlist(gems - size, even ^ group[Group.Even], odd ^ group[Group.Odd], next);
    }
  }

  /** Plays on from each of the `boards` whose promise is above `bar`, unless rule 1 or 3 cuts it. */
  function playBoards(gems: number, bar: number): void {
    const { words, last } = boards;
    for (let at = 3; at <= last; at += 3) {
      const even = words[at];
      const odd = words[at + 1];
      const standing = words[at + 2];
      const slack = (standing & Standing.CeilingMask) - best;
      if (slack <= 0 || promiseOf(standing) <= bar) continue;
      const needed = best - (standing >> Standing.ScoreShift);
      if (isWorthWalls(needed, slack) && !walls.mightExceed(even, odd, needed, slack)) continue;
      view.show(even, odd);
      playMoves(gems, even, odd, standing);
    }
  }

  /** Plays on from up to `width` boards for each count of gems. Returns whether it left none out. */
  function search(width: number, lesserWidth: number): boolean {
    let isWhole = true;
    let gems = sumOf(tallyOf(puzzle.even, puzzle.odd));
    listsInUse = width === Search.FullWidth ? Search.ListsPerCount : 1;
    view.showAsGiven();
    playMoves(gems, puzzle.even, puzzle.odd, firstCeiling(puzzle));
    for (; gems >= 0; gems--) {
      const firstList = gems * Search.ListsPerCount;
      for (let list = firstList; list < firstList + listsInUse; list++) {
        if (lists.lengths[list] === 0) continue;
        lists.take(list, boards);
        const bar = findBar(boards, isWhole ? width : lesserWidth);
        playBoards(gems, bar);
        if (bar > 0) isWhole = false;
      }
    }
    return isWhole;
  }

  return function solve(): number {
    view.tabulateFalls();
    walls.tabulateLosses();
    best = 0;
    // A quick search finds a good total early, which lets the next one cut more.
    for (const [width, lesserWidth] of QUICK_SEARCHES) {
      const isWhole = search(width, lesserWidth);
      if (isWhole) return best;
    }
    search(Search.FullWidth, Search.FullWidth);
    return best;
  };
}

// ---- Input and output ----

const enum Byte {
  End = -1,
  LineFeed = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Zero = 0x30,
}

/**
 * Input is read a chunk at a time, so memory does not grow with the number of cases. Answers are
 * shorter than their cases and are flushed before each read, so they fit in a chunk too.
 */
const CHUNK = 1 << 16;

/** The words of standard input, and the answers that wait for standard output. */
class Streams {
  /** The byte that comes next. */
  private byte: number = Byte.Space;
  private readonly chunk = Buffer.alloc(CHUNK);
  private chunkSize = 0;
  private chunkAt = 0;
  private readonly answers = Buffer.alloc(CHUNK);
  private answersEnd = 0;
  private caseNumber = 1;
  line = 1;

  answer(score: number): void {
    this.answersEnd += this.answers.write(`${score}\n`, this.answersEnd, "latin1");
    this.caseNumber++;
  }

  flush(): void {
    const end = this.answersEnd;
    this.answersEnd = 0;
    for (let at = 0; at < end;)
      at += this.transfer(() => writeSync(1, this.answers, at, end - at)) || process.exit(0);
  }

  fail(reason: string): never {
    this.flush();
    writeSync(2, `case ${this.caseNumber}, line ${this.line}: ${reason}\n`);
    process.exit(1);
  }

  /** Moves to the next case, past a byte order mark, and says whether there is one. */
  findCase(): boolean {
    if (this.findWord() && this.byte === 0xef) {
      for (const expected of [0xef, 0xbb, 0xbf]) {
        if (this.byte !== expected)
          this.fail(`expected a row count from 1 to ${Game.Side}, found text`);
        this.advance();
      }
    }
    return this.findWord();
  }

  /** Skips spaces and other control codes, such as Ctrl-Z, but stops at a line end. */
  atLineEnd(): boolean {
    while (this.isAtSpace() && this.byte !== Byte.LineFeed && this.byte !== Byte.Return)
      this.advance();
    return this.byte <= Byte.Space;
  }

  readNumber(name: string, min: number, max: number): number {
    const refuse = (found: string): never =>
      this.fail(`expected ${name} from ${min} to ${max}, found ${found}`);
    if (!this.findWord()) refuse("the end of the input");
    const digit = this.byte - Byte.Zero;
    this.advance();
    if (this.byte <= Byte.Space && digit >= min && digit <= max) return digit;
    const word = this.finishWord(String.fromCharCode(digit + Byte.Zero));
    if (!/^\+?\d{1,9}$/.test(word) || Number(word) < min || Number(word) > max) refuse(`"${word}"`);
    return Number(word);
  }

  private isAtSpace(): boolean {
    return this.byte !== Byte.End && this.byte <= Byte.Space;
  }

  /** Moves to the next word, and says whether there is one. */
  private findWord(): boolean {
    while (this.isAtSpace()) this.advance();
    return this.byte !== Byte.End;
  }

  /** Reads the rest of a word, or as much of it as a message needs. */
  private finishWord(word: string): string {
    for (; this.byte > Byte.Space && word.length < 24; this.advance())
      word += String.fromCharCode(this.byte);
    return Buffer.from(word, "latin1").toString();
  }

  private advance(): void {
    if (this.chunkAt === this.chunkSize) this.refill();
    const previous = this.byte;
    const byte = (this.byte = this.chunkSize === 0 ? Byte.End : this.chunk[this.chunkAt++]);
    if (byte === 0 || byte >= 0xfe) this.fail("the input is UTF-16 or binary; save it as UTF-8");
    const isNewLine =
      previous === Byte.LineFeed || (previous === Byte.Return && byte !== Byte.LineFeed);
    if (isNewLine && byte !== Byte.End) this.line++;
  }

  private refill(): void {
    this.flush();
    this.chunkSize = this.transfer(() => readSync(0, this.chunk, 0, CHUNK, null));
    this.chunkAt = 0;
  }

  /** Runs a read or a write, waiting while a non-blocking pipe is not ready. 0 means it has ended. */
  private transfer(call: () => number): number {
    for (;;) {
      try {
        return call();
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
        if (code !== "EAGAIN") this.fail((error as Error).message);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    }
  }
}

function readPuzzle(streams: Streams, puzzle: Puzzle): void {
  const headerLine = streams.line;
  const height = streams.readNumber("a row count", 1, Game.Side);
  const width = streams.readNumber("a column count", 1, Game.Side);
  const colours = streams.readNumber("a colour count", 1, Game.Colours);
  const isInLines = streams.line === headerLine && streams.atLineEnd(); // otherwise line ends mean nothing
  puzzle.clear(height);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = streams.readNumber("a colour", 0, colours);
      if (colour > 0) puzzle.addGem(x, y, colour);
    }
  }
  // Rows may be wrapped. But a case that ends within a line has run into the next, or is too long.
  if (isInLines && !streams.atLineEnd())
    streams.fail(`expected ${height * width} colours, and then a line end`);
}

function main(): void {
  const streams = new Streams();
  const puzzle = new Puzzle();
  const solve = makeSolver(puzzle);
  while (streams.findCase()) {
    readPuzzle(streams, puzzle);
    streams.answer(solve());
  }
  streams.flush();
  process.exit(0); // everything is written, and this spares Node its tidying up
}

main();
