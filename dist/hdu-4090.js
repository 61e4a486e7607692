// Problem: HDU 4090: GemAnd Prince
// Link: http://acm.hdu.edu.cn/showproblem.php?pid=4090
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require

// solution.ts
var import_node_fs = require("fs");
function lowestOf(word) {
  return word & 0 - word;
}
function highestBit(word) {
  return 31 - Math.clz32(word);
}
function allIfAny(word) {
  return (word | 0 - word) >> 31;
}
function tallyOf(even, odd) {
  even -= even >>> 1 & 1431655765;
  odd -= odd >>> 1 & 1431655765;
  even = (even & 858993459) + (even >>> 2 & 858993459);
  odd = (odd & 858993459) + (odd >>> 2 & 858993459);
  return even + (even >>> 4) & 252645135 | odd + (odd << 4) & 4042322160;
}
function sumOf(tally) {
  return Math.imul((tally & 252645135) + (tally >>> 4 & 252645135), 16843009) >>> 24;
}
function columnsOf(tally) {
  return Math.imul(tally + 2004318071 >>> 3 & 286331153, 15);
}
var worth = Int32Array.from(
  { length: 64 /* Cells */ + 1 },
  (_, n) => n < 3 /* MinGroup */ ? 0 : n * n
);
function lossOf(all, size) {
  return worth[all] - size * size - worth[all - size];
}
var leastLoss = new Int16Array(64 /* Cells */ + 1 << 7).fill(64 /* Cells */ ** 2);
var tabulatedCount = 3 /* MinGroup */ - 1;
function tabulateLeastLoss(count) {
  while (tabulatedCount < count) {
    const all = ++tabulatedCount;
    for (let size = 3 /* MinGroup */; size <= all; size++) {
      const at = all << 7 | size;
      leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(all, size));
    }
  }
}
var colourCells = new Int32Array(2 * (6 /* Colours */ + 1));
var tallies = new Int32Array(6 /* Colours */ + 1);
var counts = new Int32Array(6 /* Colours */ + 1);
function countColours(even, odd) {
  for (let colour = 1; colour <= 6 /* Colours */; colour++) {
    const tally = tallyOf(even & colourCells[2 * colour], odd & colourCells[2 * colour + 1]);
    tallies[colour] = tally;
    counts[colour] = sumOf(tally);
  }
}
function mightExceed(walls, needed, slack) {
  for (; ; ) {
    let total = 0;
    let stuck = 0;
    for (let colour = 1; colour <= 6 /* Colours */; colour++) {
      let rest = tallies[colour];
      const losses = counts[colour] << 7;
      const passable = columnsOf(rest) | ~walls;
      while (rest !== 0) {
        const part = rest & (passable + (rest & -rest) ^ passable);
        const size = sumOf(part);
        const liveMask = leastLoss[losses | size] - slack >> 31;
        total = total + (Math.imul(size, size) & liveMask) | 0;
        stuck |= part & ~liveMask;
        rest ^= part;
      }
    }
    const kept = columnsOf(stuck) & walls;
    if (kept === walls || total > needed) return total > needed;
    walls = kept;
  }
}
var columns = new Int32Array(8 /* Side */);
var origins = new Int32Array(8 /* Side */);
var fallen = new Int32Array(8 /* Side */ << 8);
var startingCells = new Uint8Array(1 << 8);
var bitsInDigit = new Uint8Array(1 << 4);
var planes = new Int32Array(6);
var hubs = new Int32Array(2);
function tabulateStartingCells() {
  for (let survivors = 1; survivors < 16; survivors++) {
    const lowest = lowestOf(survivors);
    bitsInDigit[survivors] = bitsInDigit[survivors ^ lowest] + 1;
    for (let cells = 1; cells < 16; cells++) {
      const above = startingCells[(survivors ^ lowest) << 4 | cells >> 1];
      startingCells[survivors << 4 | cells] = above | lowest * (cells & 1);
    }
  }
}
function packGem(colour) {
  return colour & 1 | (colour & 2) << 7 | (colour & 4) << 14;
}
function tabulateFalls(x, column, height) {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowestGem = column >> highestBit(lowestOf(survivors)) & 65793;
    const above = fallen[x << 8 | survivors & survivors - 1];
    fallen[x << 8 | survivors] = above << 1 | lowestGem;
  }
}
function settle(even, odd) {
  let width = 0;
  for (let x = 0; x < 8 /* Side */; x++) {
    const origin = x << 8 | (x & 1 ? odd : even) >>> 8 * (x >> 1) & 255;
    columns[x] = 0;
    columns[width] = fallen[origin];
    origins[width] = origin;
    width += (origin & 255) + 255 >> 8;
  }
}
function fillPlanes(parity) {
  const a = columns[parity];
  const b = columns[parity + 2];
  const c = columns[parity + 4];
  const d = columns[parity + 6];
  planes[parity] = a & 255 | (b & 255) << 8 | (c & 255) << 16 | d << 24;
  planes[parity + 2] = a >> 8 & 255 | b & 65280 | (c & 65280) << 8 | d >> 8 << 24;
  planes[parity + 4] = a >> 16 | b >> 16 << 8 | c & 16711680 | d >> 16 << 24;
}
function findHubs() {
  for (let parity = 0; parity < 2; parity++) {
    const a = planes[parity];
    const b = planes[parity + 2];
    const c = planes[parity + 4];
    const north = ~(a ^ a >> 1 | b ^ b >> 1 | c ^ c >> 1) & 2139062143 /* BelowTop */;
    let once = north | north << 1;
    let twice = north & north << 1;
    for (let side = 0; side < 2; side++) {
      const down = 8 * (side & parity);
      const up = 8 * side - down;
      const nextA = planes[1 - parity] >>> down << up;
      const nextB = planes[3 - parity] >>> down << up;
      const nextC = planes[5 - parity] >>> down << up;
      const level = ~(a ^ nextA | b ^ nextB | c ^ nextC);
      const higher = ~(a ^ nextA >> 1 | b ^ nextB >> 1 | c ^ nextC >> 1) & 2139062143 /* BelowTop */;
      const lower = ~(a ^ nextA << 1 | b ^ nextB << 1 | c ^ nextC << 1) & -16843010 /* AboveFloor */;
      twice |= once & (level | higher | lower) | level & (higher | lower) | higher & lower;
      once |= level | higher | lower;
    }
    hubs[parity] = twice & (a | b | c);
  }
}
var group = new Int32Array(2);
function floodGroup(even, odd) {
  const a = allIfAny(planes[0] & even | planes[1] & odd);
  const b = allIfAny(planes[2] & even | planes[3] & odd);
  const c = allIfAny(planes[4] & even | planes[5] & odd);
  const alikeEven = ~(planes[0] ^ a | planes[2] ^ b | planes[4] ^ c);
  const alikeOdd = ~(planes[1] ^ a | planes[3] ^ b | planes[5] ^ c);
  for (let newHubs = 1; newHubs !== 0; ) {
    const tallEven = even | even << 1 & -16843010 /* AboveFloor */ | even >>> 1 & 2139062143 /* BelowTop */;
    const tallOdd = odd | odd << 1 & -16843010 /* AboveFloor */ | odd >>> 1 & 2139062143 /* BelowTop */;
    const grownEven = (tallEven | tallOdd | tallOdd << 8) & alikeEven;
    const grownOdd = (tallOdd | tallEven | tallEven >>> 8) & alikeOdd;
    newHubs = (grownEven ^ even) & hubs[0] | (grownOdd ^ odd) & hubs[1];
    even = grownEven;
    odd = grownOdd;
  }
  group[0] = even;
  group[1] = odd;
  return a & 1 | b & 2 | c & 4;
}
function traceGroup(first, last) {
  let even = 0;
  let odd = 0;
  for (let x = first; x <= last; x++) {
    const cells = group[x & 1] >>> 8 * (x >> 1);
    const origin = origins[x];
    const lower = startingCells[(origin & 15) << 4 | cells & 15];
    const upper = startingCells[origin & 240 | cells >>> bitsInDigit[origin & 15] & 15];
    const gems = (lower | upper << 4) << 8 * (origin >> 9);
    const oddMask = origin << 23 >> 31;
    even |= gems & ~oddMask;
    odd |= gems & oddMask;
  }
  group[0] = even;
  group[1] = odd;
}
var pages = new Int32Array(16384 * 256 /* PageWords */);
var pagesEnd = 256 /* PageWords */;
var freePage = 0;
var listEnds = new Int32Array((64 /* Cells */ + 1) * 32 /* PerCount */);
var listLengths = new Int32Array((64 /* Cells */ + 1) * 32 /* PerCount */);
var listsInUse = 1;
function addPage(end) {
  if (freePage === 0) {
    if (pagesEnd === pages.length) {
      const larger = new Int32Array(4 * pages.length);
      larger.set(pages);
      pages = larger;
    }
    freePage = pagesEnd;
    pagesEnd += 256 /* PageWords */;
  }
  const page = freePage;
  freePage = pages[page];
  pages[page] = end;
  return page + 1;
}
function enlist(gems, even, odd, standing) {
  const choice = Math.imul(even >>> 16 | odd & ~65535, 625341585) >>> 24;
  const list = gems * 32 /* PerCount */ + (choice & listsInUse - 1);
  const end = listEnds[list];
  const at = (end & 256 /* PageWords */ - 1) === 0 ? addPage(end) : end;
  pages[at] = even;
  pages[at + 1] = odd;
  pages[at + 2] = standing;
  listEnds[list] = at + 3;
  listLengths[list]++;
}
var boards = new Int32Array(0);
var slots = new Int32Array(0);
function mergePage(at, pageEnd, last, slotBits) {
  const slotMask = (1 << slotBits) - 1;
  for (; at < pageEnd; at += 3) {
    const even = pages[at];
    const odd = pages[at + 1];
    const mixed = Math.imul(even, 506952113);
    let slot = Math.imul(mixed ^ mixed >>> 15 ^ odd, 1709951595) >> 32 - slotBits;
    let board;
    do
      board = slots[slot = slot + 1 & slotMask];
    while (((boards[board] ^ even | boards[board + 1] ^ odd) & allIfAny(board)) !== 0);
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
function takeList(list) {
  const slotBits = highestBit(listLengths[list]) + 2;
  if (slots.length < 1 << slotBits) {
    slots = new Int32Array(4 << slotBits);
    boards = new Int32Array(8 << slotBits);
  }
  slots.fill(0, 0, 1 << slotBits);
  let last = 0;
  for (let pageEnd = listEnds[list]; pageEnd !== 0; ) {
    const page = pageEnd - 1 & -256;
    last = mergePage(page + 1, pageEnd, last, slotBits);
    pageEnd = pages[page];
    pages[page] = freePage;
    freePage = page;
  }
  listEnds[list] = listLengths[list] = 0;
  return last / 3;
}
var best = 0;
function playMoves(gems, even, odd, standing) {
  const score = standing >> 16 /* ScoreShift */;
  const from = standing >> 13 /* FromShift */ & 7;
  fillPlanes(0);
  fillPlanes(1);
  findHubs();
  let evenHubs = hubs[0] & -1 << 8 * (from >> 1);
  let oddHubs = hubs[1] & -1 << 8 * (Math.max(0, from - 1) >> 1);
  while ((evenHubs | oddHubs) !== 0) {
    const colour = floodGroup(lowestOf(evenHubs), lowestOf(oddHubs) & ~allIfAny(evenHubs));
    evenHubs &= ~group[0];
    oddHubs &= ~group[1];
    const tally = tallyOf(group[0], group[1]);
    const last = highestBit(tally) >> 2;
    const size = sumOf(tally);
    const ceiling = (standing & 8191 /* CeilingMask */) - lossOf(counts[colour], size);
    if (last < from || ceiling <= best) continue;
    const nextScore = score + size * size;
    best = Math.max(best, nextScore);
    const first = highestBit(lowestOf(tally)) >> 2;
    const nextFrom = first - 1 & allIfAny(first) & allIfAny(score);
    const next = nextScore << 16 /* ScoreShift */ | nextFrom << 13 /* FromShift */ | ceiling;
    traceGroup(first, last);
    enlist(gems - size, even ^ group[0], odd ^ group[1], next);
  }
}
function promiseOf(standing) {
  return 2 * (standing & 8191 /* CeilingMask */) + (standing >> 16 /* ScoreShift */);
}
function playBoards(gems, count, bar) {
  for (let at = 3; at <= 3 * count; at += 3) {
    const even = boards[at];
    const odd = boards[at + 1];
    const standing = boards[at + 2];
    const slack = (standing & 8191 /* CeilingMask */) - best;
    if (slack <= 0 || promiseOf(standing) <= bar) continue;
    countColours(even, odd);
    const needed = best - (standing >> 16 /* ScoreShift */);
    if (!mightExceed(columnsOf(tallyOf(even, odd)) & 268435440 /* InnerColumns */, needed, slack)) continue;
    settle(even, odd);
    playMoves(gems, even, odd, standing);
  }
}
function findBar(count, width) {
  for (let i = 0; i < count; i++) slots[i] = promiseOf(boards[3 * i + 5]);
  return slots.subarray(0, count).sort()[count - width - 1];
}
var givenColumns = new Int32Array(8 /* Side */);
function playFirstMoves() {
  let even = 0;
  let odd = 0;
  let ceiling = 0;
  countColours(-1, -1);
  for (let colour = 1; colour <= 6 /* Colours */; colour++) {
    even |= colourCells[2 * colour];
    odd |= colourCells[2 * colour + 1];
    ceiling += worth[counts[colour]];
    tabulateLeastLoss(counts[colour]);
  }
  columns.set(givenColumns);
  for (let x = 0; x < 8 /* Side */; x++) origins[x] = x << 8 | 255;
  const gems = sumOf(tallyOf(even, odd));
  playMoves(gems, even, odd, ceiling);
  return gems;
}
function search(width) {
  let isWhole = true;
  listsInUse = width === 0 ? 32 /* PerCount */ : 1;
  for (let gems = playFirstMoves(); gems >= 0; gems--) {
    for (let list = gems * 32 /* PerCount */; list < gems * 32 /* PerCount */ + listsInUse; list++) {
      if (listLengths[list] === 0) continue;
      const count = takeList(list);
      const isTooWide = count > width && width > 0;
      playBoards(gems, count, isTooWide ? findBar(count, width) : 0);
      if (isTooWide) isWhole = false;
    }
  }
  return isWhole;
}
var WIDTHS = [16, 1024, 0];
function solve(height) {
  for (let x = 0; x < 8 /* Side */; x++) tabulateFalls(x, givenColumns[x], height);
  best = 0;
  WIDTHS.some(search);
  return best;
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
var CHUNK = 1 << 16;
var answers = Buffer.alloc(CHUNK);
var answersEnd = 0;
function flush() {
  const end = answersEnd;
  answersEnd = 0;
  for (let at = 0; at < end; ) {
    at += transfer(() => (0, import_node_fs.writeSync)(1, answers, at, end - at)) || process.exit(0);
  }
}
var chunk = Buffer.alloc(CHUNK);
var chunkSize = 0;
var chunkAt = 0;
var byte = 32 /* Space */;
var line = 1;
var caseNumber = 1;
function fail(reason) {
  flush();
  (0, import_node_fs.writeSync)(2, `case ${caseNumber}, line ${line}: ${reason}
`);
  process.exit(1);
}
function refill() {
  flush();
  chunkSize = transfer(() => (0, import_node_fs.readSync)(0, chunk, 0, chunk.length, null));
  chunkAt = 0;
}
function advance() {
  if (chunkAt === chunkSize) refill();
  const previous = byte;
  byte = chunkSize === 0 ? -1 /* End */ : chunk[chunkAt++];
  if (byte === 0 || byte >= 254) fail("the input is UTF-16 or binary; save it as UTF-8");
  if (byte !== -1 /* End */ && (previous === 10 || previous === 13 && byte !== 10)) line++;
}
function atLineEnd() {
  while (byte !== -1 /* End */ && byte <= 32 /* Space */ && byte !== 10 && byte !== 13) advance();
  return byte <= 32 /* Space */;
}
function findWord() {
  while (byte !== -1 /* End */ && byte <= 32 /* Space */) advance();
  return byte !== -1 /* End */;
}
function finishWord(word) {
  for (; byte > 32 /* Space */ && word.length < 24; advance()) word += String.fromCharCode(byte);
  return Buffer.from(word, "latin1").toString();
}
function readNumber(name, min, max) {
  const expected = (found) => `expected ${name} from ${min} to ${max}, found ${found}`;
  if (!findWord()) fail(expected("the end of the input"));
  const digit = byte - 48 /* Zero */;
  advance();
  if (byte <= 32 /* Space */ && digit >= min && digit <= max) return digit;
  const word = finishWord(String.fromCharCode(digit + 48 /* Zero */));
  if (!/^\+?\d{1,9}$/.test(word) || Number(word) < min || Number(word) > max)
    fail(expected(`"${word}"`));
  return Number(word);
}
function readBoard() {
  const headerLine = line;
  const height = readNumber("a row count", 1, 8 /* Side */);
  const width = readNumber("a column count", 1, 8 /* Side */);
  const colours = readNumber("a colour count", 1, 6 /* Colours */);
  const isInLines = line === headerLine && atLineEnd();
  givenColumns.fill(0);
  colourCells.fill(0);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = readNumber("a colour", 0, colours);
      givenColumns[x] |= packGem(colour) << y;
      colourCells[2 * colour + (x & 1)] |= 1 << 8 * (x >> 1) + y;
    }
  }
  if (isInLines && !atLineEnd()) fail(`expected ${height * width} colours, and then a line end`);
  return height;
}
function skipByteOrderMark() {
  if (!findWord() || byte !== 239) return;
  for (const expected of [239, 187, 191]) {
    if (byte !== expected) fail(`expected a row count from 1 to ${8 /* Side */}, found text`);
    advance();
  }
}
tabulateStartingCells();
for (skipByteOrderMark(); findWord(); skipByteOrderMark()) {
  const score = solve(readBoard());
  answersEnd += answers.write(`${score}
`, answersEnd, "latin1");
  caseNumber++;
}
flush();
process.exit(0);
