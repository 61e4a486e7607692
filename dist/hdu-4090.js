// Problem: HDU 4090: GemAnd Prince
// Link: http://acm.hdu.edu.cn/showproblem.php?pid=4090
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require

// solution.ts
var import_node_fs = require("fs");
var SIDE = 8;
var MAX_COLOUR = 6;
var MIN_GROUP = 3;
var MAX_SCORE = (SIDE * SIDE) ** 2;
var BELOW_TOP = 2139062143;
var ABOVE_FLOOR = ~16843009;
function popcount(word2) {
  word2 -= word2 >>> 1 & 1431655765;
  word2 = (word2 & 858993459) + (word2 >>> 2 & 858993459);
  return Math.imul(word2 + (word2 >>> 4) & 252645135, 16843009) >>> 24;
}
var bitsInByte = Uint8Array.from({ length: 256 }, (_, byte2) => popcount(byte2));
function lowestBit(word2) {
  return 31 - Math.clz32(word2 & -word2);
}
function columnOf(left, right, x) {
  return (x < 4 ? left : right) >>> 8 * x & 255;
}
function stretch(cells) {
  return cells | cells << 1 & ABOVE_FLOOR | cells >>> 1 & BELOW_TOP;
}
var startingCells = new Uint8Array(1 << 16);
function tabulateStartingCells(height) {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowest = survivors & -survivors;
    for (let cells = (1 << popcount(survivors)) - 1; cells > 0; cells--) {
      const above = startingCells[(survivors ^ lowest) << 8 | cells >> 1];
      startingCells[survivors << 8 | cells] = above | lowest * (cells & 1);
    }
  }
}
var ENTRY = 3;
var BUCKET = 4 * ENTRY;
var MIN_BUCKETS = 1 << 6;
var MAX_BUCKETS = 1 << 20;
var table = new Int32Array(MAX_BUCKETS * BUCKET);
var buckets = MIN_BUCKETS;
var stored = 0;
function hash(left, right) {
  let mixed = Math.imul(left, 2654435761);
  mixed = Math.imul(mixed ^ mixed >>> 15 ^ right, 2246822507);
  mixed = Math.imul(mixed ^ mixed >>> 15, 3266489909);
  return mixed ^ mixed >>> 15;
}
function bucketOf(left, right) {
  return (hash(left, right) & buckets - 1) * BUCKET;
}
var sink = new Int32Array(1);
function prefetch(left, right) {
  const bucket = bucketOf(left, right);
  sink[0] = table[bucket] ^ table[bucket + BUCKET - 1];
}
function lowestEntry(bucket) {
  let lowest = bucket;
  for (let at = bucket + ENTRY; at < bucket + BUCKET; at += ENTRY) {
    lowest += at - lowest & table[at + 2] - table[lowest + 2] >> 31;
  }
  return lowest;
}
function findLimit(left, right) {
  if (stored > 3 * buckets && buckets < MAX_BUCKETS) growTable();
  const bucket = bucketOf(left, right);
  for (let at2 = bucket; at2 < bucket + BUCKET; at2 += ENTRY) {
    if (table[at2] === left && table[at2 + 1] === right) return at2 + 2;
  }
  const at = lowestEntry(bucket);
  table[at] = left;
  table[at + 1] = right;
  table[at + 2] = MAX_SCORE + 1;
  stored++;
  return at + 2;
}
function growTable() {
  const half = buckets * BUCKET;
  for (let at = 0; at < half; at += ENTRY) {
    if ((hash(table[at], table[at + 1]) & buckets) === 0) continue;
    for (let word2 = at; word2 < at + ENTRY; word2++) {
      table[word2 + half] = table[word2];
      table[word2] = 0;
    }
  }
  buckets *= 2;
}
function clearTable() {
  table.fill(0, 0, buckets * BUCKET);
  buckets = MIN_BUCKETS;
  stored = 0;
}
var fallen = new Int32Array(SIDE << 8);
var columns = new Int32Array(SIDE);
var origins = new Int32Array(SIDE);
var plane0 = new Int32Array(3);
var plane1 = new Int32Array(3);
var plane2 = new Int32Array(3);
var hubs = new Int32Array(2);
function packGem(colour) {
  return colour & 1 | (colour & 2) << 7 | (colour & 4) << 14;
}
function tabulateFalls(x, height) {
  for (let survivors = 1; survivors < 1 << height; survivors++) {
    const lowestGem = columns[x] >> lowestBit(survivors) & 65793;
    const above = fallen[x << 8 | survivors & survivors - 1];
    fallen[x << 8 | survivors] = above << 1 | lowestGem;
  }
}
function settle(left, right) {
  let width = 0;
  for (let x = 0; x < SIDE; x++) {
    const survivors = columnOf(left, right, x);
    columns[width] = fallen[x << 8 | survivors];
    origins[width] = x << 8 | survivors;
    width += survivors + 255 >> 8;
  }
  while (width < SIDE) columns[width++] = 0;
}
function fillPlanes(half) {
  const a = columns[4 * half];
  const b = columns[4 * half + 1];
  const c = columns[4 * half + 2];
  const d = columns[4 * half + 3];
  plane0[half] = a & 255 | (b & 255) << 8 | (c & 255) << 16 | d << 24;
  plane1[half] = a >> 8 & 255 | b & 65280 | (c & 65280) << 8 | d >> 8 << 24;
  plane2[half] = a >> 16 | b >> 16 << 8 | c & 16711680 | d >> 16 << 24;
}
function twoOf(a, b, c, d) {
  return a & b | c & d | (a | b) & (c | d);
}
function findHubs() {
  let carryE = 0;
  let carryNE = 0;
  let carrySE = 0;
  for (let half = 0; half < 2; half++) {
    const a = plane0[half];
    const b = plane1[half];
    const c = plane2[half];
    const nextA = a >>> 8 | plane0[half + 1] << 24;
    const nextB = b >>> 8 | plane1[half + 1] << 24;
    const nextC = c >>> 8 | plane2[half + 1] << 24;
    const gems = a | b | c;
    const n = gems & BELOW_TOP & ~(a ^ a >> 1 | b ^ b >> 1 | c ^ c >> 1);
    const e = gems & ~(a ^ nextA | b ^ nextB | c ^ nextC);
    const ne = gems & BELOW_TOP & ~(a ^ nextA >> 1 | b ^ nextB >> 1 | c ^ nextC >> 1);
    const se = gems & ABOVE_FLOOR & ~(a ^ nextA << 1 | b ^ nextB << 1 | c ^ nextC << 1);
    const s = n << 1;
    const w = e << 8 | carryE;
    const sw = (ne << 8 | carryNE) << 1;
    const nw = (se << 8 | carrySE) >>> 1;
    hubs[half] = twoOf(n, e, ne, se) | twoOf(s, w, sw, nw) | (n | e | ne | se) & (s | w | sw | nw);
    carryE = e >>> 24;
    carryNE = ne >>> 24;
    carrySE = se >>> 24;
  }
}
var worth = Int32Array.from({ length: SIDE * SIDE + 1 }, (_, n) => n < MIN_GROUP ? 0 : n * n);
function lossOf(all, size) {
  return worth[all] - size * size - worth[all - size];
}
var leastLoss = new Int16Array(SIDE * SIDE + 1 << 7).fill(MAX_SCORE);
function tabulateLeastLoss(gems) {
  for (let all = MIN_GROUP; all <= gems; all++) {
    for (let size = MIN_GROUP; size <= all; size++) {
      const at = all << 7 | size;
      leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(all, size));
    }
  }
}
var tallies = new Int32Array(MAX_COLOUR + 1);
function sumOf(tally) {
  return Math.imul((tally & 252645135) + (tally >>> 4 & 252645135), 16843009) >>> 24;
}
function columnsOf(tally) {
  return Math.imul(tally + 2004318071 >>> 3 & 286331153, 15);
}
function mightExceed(needed, slack) {
  let walls = columnsOf(
    tallies[1] + tallies[2] + tallies[3] + tallies[4] + tallies[5] + tallies[6]
  );
  for (; ; ) {
    let total = 0;
    let stuck = 0;
    for (let colour = 1; colour <= MAX_COLOUR; colour++) {
      let rest = tallies[colour];
      const all = sumOf(rest);
      const passable = columnsOf(rest) | ~walls;
      while (rest !== 0) {
        const part = rest & (passable + (rest & -rest) ^ passable);
        const size = sumOf(part);
        const isLive = leastLoss[all << 7 | size] - slack >> 31;
        total += size * size & isLive;
        stuck |= part & ~isLive;
        rest ^= part;
      }
    }
    if (total > needed) return true;
    if (columnsOf(stuck) === walls) return false;
    walls = columnsOf(stuck);
  }
}
var group = new Int32Array(2);
function floodGroup(left, right) {
  const a = allIfAny(plane0[0] & left | plane0[1] & right);
  const b = allIfAny(plane1[0] & left | plane1[1] & right);
  const c = allIfAny(plane2[0] & left | plane2[1] & right);
  const alikeLeft = ~(plane0[0] ^ a | plane1[0] ^ b | plane2[0] ^ c);
  const alikeRight = ~(plane0[1] ^ a | plane1[1] ^ b | plane2[1] ^ c);
  for (let newHubs = 1; newHubs !== 0; ) {
    const l = stretch(left);
    const r = stretch(right);
    const grownLeft = (l | l << 8 | l >>> 8 | r << 24) & alikeLeft;
    const grownRight = (r | r << 8 | r >>> 8 | l >>> 24) & alikeRight;
    newHubs = (grownLeft ^ left) & hubs[0] | (grownRight ^ right) & hubs[1];
    left = grownLeft;
    right = grownRight;
  }
  group[0] = left;
  group[1] = right;
  return a & 1 | b & 2 | c & 4;
}
function allIfAny(word2) {
  return (word2 | -word2) >> 31;
}
var LEFT = 0;
var RIGHT = 1;
var COLOUR = 2;
var TALLY = 3;
var COLUMN = 4;
var LOSS = 5;
var GAIN = 6;
var MOVE = 7;
var MAX_MOVES = Math.floor(SIDE * SIDE / MIN_GROUP);
var moves = new Int32Array(MAX_MOVES * MAX_MOVES * MOVE);
function traceGroup(move) {
  const first = (group[0] !== 0 ? lowestBit(group[0]) : 32 + lowestBit(group[1])) >> 3;
  let left = 0;
  let right = 0;
  let tally = 0;
  for (let x = first; x < SIDE; x++) {
    const cells = columnOf(group[0], group[1], x);
    if (cells === 0) break;
    const startX = origins[x] >> 8;
    const gems = startingCells[(origins[x] & 255) << 8 | cells] << 8 * startX;
    const isLeft = startX - 4 >> 31;
    left |= gems & isLeft;
    right |= gems & ~isLeft;
    tally |= bitsInByte[cells] << 4 * startX;
  }
  moves[move + LEFT] = left;
  moves[move + RIGHT] = right;
  moves[move + TALLY] = tally;
  moves[move + COLUMN] = first;
}
function columnsFrom(x) {
  return x <= 0 ? -1 : x < 4 ? -1 << 8 * x : 0;
}
function findMoves(top, from, slack) {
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
    if ((group[0] & wantedLeft | group[1] & wantedRight) === 0) continue;
    const size = popcount(group[0]) + popcount(group[1]);
    const loss = lossOf(sumOf(tallies[colour]), size);
    if (loss >= slack) continue;
    moves[top + COLOUR] = colour;
    moves[top + GAIN] = size * size;
    moves[top + LOSS] = loss;
    traceGroup(top);
    top += MOVE;
  }
  return top;
}
var best = 0;
function search(left, right, score, ceiling, from, base) {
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
    if (nextCeiling <= best) continue;
    const needed = best - nextScore;
    const limit = findLimit(nextLeft, nextRight);
    if (table[limit] <= needed + 1) continue;
    table[limit] = needed + 1;
    tallies[moves[move + COLOUR]] -= moves[move + TALLY];
    if (mightExceed(needed, nextCeiling - best)) {
      const nextFrom = score === 0 ? 0 : moves[move + COLUMN] - 1;
      settle(nextLeft, nextRight);
      search(nextLeft, nextRight, nextScore, nextCeiling, nextFrom, top);
      if (best > nextScore + needed) table[findLimit(nextLeft, nextRight)] = best - nextScore + 1;
    }
    tallies[moves[move + COLOUR]] += moves[move + TALLY];
  }
}
var tabulatedHeight = 0;
function solve(height) {
  if (height > tabulatedHeight) {
    tabulateStartingCells(height);
    tabulateLeastLoss(height * SIDE);
    tabulatedHeight = height;
  }
  const survivors = [0, 0];
  for (let x = 0; x < SIDE; x++) {
    tabulateFalls(x, height);
    origins[x] = x << 8 | (1 << height) - 1;
    const gems = (columns[x] | columns[x] >> 8 | columns[x] >> 16) & 255;
    survivors[x >> 2] |= gems << 8 * x;
  }
  let ceiling = 0;
  for (let colour = 1; colour <= MAX_COLOUR; colour++) ceiling += worth[sumOf(tallies[colour])];
  clearTable();
  best = 0;
  search(survivors[0], survivors[1], 0, ceiling, 0, 0);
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
var END = -1;
var chunk = Buffer.alloc(CHUNK);
var chunkSize = 0;
var chunkAt = 0;
var byte = 32;
var line = 1;
var caseNumber = 1;
function fail(reason) {
  flush();
  (0, import_node_fs.writeSync)(2, `case ${caseNumber}, line ${line}: ${reason}
`);
  process.exit(1);
}
function advance() {
  if (chunkAt === chunkSize) {
    flush();
    chunkSize = transfer(() => (0, import_node_fs.readSync)(0, chunk, 0, chunk.length, null));
    chunkAt = 0;
  }
  const previous = byte;
  byte = chunkSize === 0 ? END : chunk[chunkAt++];
  if (byte === 0 || byte >= 254) fail("the input is UTF-16 or binary; save it as UTF-8");
  if (byte !== END && (previous === 10 || previous === 13 && byte !== 10)) line++;
}
function atLineEnd() {
  while (byte !== END && byte <= 32 && byte !== 10 && byte !== 13) advance();
  return byte <= 32;
}
var word = "";
function readWord() {
  do {
    while (atLineEnd() && byte !== END) advance();
    for (word = ""; byte > 32 && word.length < 24; advance()) word += String.fromCharCode(byte);
    if (word.startsWith("ï»¿")) word = word.slice(3);
  } while (word === "" && byte !== END);
}
function wordAsNumber(name, min, max) {
  const value = /^\+?\d{1,9}$/.test(word) ? Number(word) : -1;
  if (value >= min && value <= max) return value;
  const found = word === "" ? "the end of the input" : `"${Buffer.from(word, "latin1").toString()}"`;
  fail(`expected ${name} from ${min} to ${max}, found ${found}`);
}
function readNumber(name, min, max) {
  readWord();
  return wordAsNumber(name, min, max);
}
function readBoard() {
  const headerLine = line;
  const height = wordAsNumber("a row count", 1, SIDE);
  const width = readNumber("a column count", 1, SIDE);
  const colours = readNumber("a colour count", 1, MAX_COLOUR);
  const isInRows = line === headerLine && atLineEnd();
  columns.fill(0);
  tallies.fill(0);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = readNumber("a colour", 0, colours);
      columns[x] |= packGem(colour) << y;
      tallies[colour] += 1 << 4 * x;
      const isRagged = x < width - 1 ? atLineEnd() : y === 0 && !atLineEnd();
      if (isInRows && isRagged) fail(`expected a row of ${width} colours`);
    }
  }
  return height;
}
for (readWord(); word !== ""; readWord()) {
  const score = solve(readBoard());
  answersEnd += answers.write(`${score}
`, answersEnd, "latin1");
  caseNumber++;
}
flush();
