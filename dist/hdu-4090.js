// Problem: HDU 4090: GemAnd Prince
// Link: http://acm.hdu.edu.cn/showproblem.php?pid=4090
// Built from TypeScript by judgepack.
"use strict";
var require = require || process.getBuiltinModule; // Deno has no require
// Added by judgepack
const { willRunAgain, firstItems } = (function () {
var fs = require("fs");
function intercept(owner, name, instead) {
  const functions = owner;
  const original = functions[name];
  functions[name] = (...args) => instead(original, args);
}
function isOnNode() {
  return !process.versions.deno && !process.versions.bun;
}
function isStdin(file) {
  return file === 0 || file === "/dev/stdin" || file === "/dev/fd/0" || file === "/proc/self/fd/0";
}
function optionsOf(given) {
  return typeof given === "string" ? { encoding: given } : given != null ? given : {};
}
function partOf([, view, first, second]) {
  var _a;
  const { buffer, byteOffset, byteLength } = view;
  const given = typeof first === "object" && first ? first : { offset: first, length: second };
  const offset = (_a = given.offset) != null ? _a : 0;
  const length = typeof given.length === "number" ? given.length : byteLength;
  return new Uint8Array(buffer, byteOffset, byteLength).subarray(offset, offset + length);
}
var readNow = fs.readSync;
var input = { pieces: [], hasEnded: false };
var wholeText;
var isSecondRun = false;
var mayReadAhead = false;
var streams = [];
var isInReadFile = false;
var fileSize;
function sizeOfFile() {
  try {
    const stats = fileSize === void 0 && fs.fstatSync(0);
    return fileSize != null ? fileSize : fileSize = stats && stats.isFile() ? stats.size : -1;
  } catch (error) {
    if (!error.code) throw error;
    return fileSize = -1;
  }
}
function readWholeFile() {
  const bytes = Buffer.allocUnsafe(sizeOfFile());
  for (let at = 0; at < bytes.length; )
    at += readNow(0, bytes, at, bytes.length - at, at) || Infinity;
  return bytes;
}
function keep(bytes) {
  if (bytes.length === 0) input.hasEnded = true;
  else if (sizeOfFile() < 0) input.pieces.push(new Uint8Array(bytes));
}
function inputSoFar() {
  for (const stream of streams) stream.removeAllListeners();
  if (wholeText) keep(Buffer.from(wholeText.text, wholeText.encoding));
  return mayReadAhead && !input.hasEnded ? void 0 : input;
}
function replayInput(past) {
  isSecondRun = true;
  input = sizeOfFile() < 0 ? past : { pieces: [readWholeFile()], hasEnded: true };
  input.pieces = input.pieces.filter(({ length }) => length > 0).reverse();
}
function nextPiece(most) {
  const piece = input.pieces.pop();
  if (piece && piece.length > most) input.pieces.push(piece.subarray(most));
  return piece == null ? void 0 : piece.subarray(0, most);
}
function followReadSync() {
  const descriptors = [0];
  intercept(fs, "openSync", (original, args) => {
    const fd = original(...args);
    if (isStdin(args[0]) && !isInReadFile) descriptors.push(fd);
    return fd;
  });
  intercept(fs, "readSync", (original, args) => {
    var _a;
    const { position = args[4] } = optionsOf(args[2]);
    if (isInReadFile || !descriptors.includes(args[0]) || Number(position != null ? position : -1) >= 0)
      return original(...args);
    const room = partOf(args);
    if (isSecondRun) {
      const piece = nextPiece(room.length);
      if (piece) room.set(piece);
      return (_a = piece == null ? void 0 : piece.length) != null ? _a : input.hasEnded ? 0 : original(...args);
    }
    const count = original(...args);
    if (room.length > 0) keep(room.subarray(0, count));
    return count;
  });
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
var DIFFERS = 86;
var PATIENCE_MS = 5e3;
var runAgain;
function isOverflow(error) {
  return error instanceof RangeError && error.message.includes("call stack size");
}
function willRunAgain(error) {
  return runAgain !== void 0 && !outlet.hasAppended && isOverflow(error);
}
function runAgainOn(error) {
  const run = willRunAgain(error) && runAgain;
  if (!run) return;
  runAgain = void 0;
  run(String(error.stack));
}
function runInThread(megabytes, past) {
  const { Worker } = require("worker_threads");
  const report = new Int32Array(new SharedArrayBuffer(8));
  new Worker(__filename, {
    argv: process.argv.slice(2),
    env: { ...process.env, JUDGEPACK_SECOND_RUN: "thread" },
    workerData: { ...past, report },
    resourceLimits: { stackSizeMb: megabytes, maxOldGenerationSizeMb: 65536 },
    stdin: true,
    stdout: true,
    stderr: true
  });
  if (Atomics.wait(report, 0, 0 /* Starting */, PATIENCE_MS) === "timed-out") return void 0;
  Atomics.wait(report, 0, 1 /* Running */);
  return report[1];
}
function runInProcess(megabytes, past, ways) {
  const dir = fs.mkdtempSync(`${require("os").tmpdir()}/judgepack-`);
  const { sentSize, sent, input: input2 } = past;
  const texts = [sent, ...input2.pieces].map((bytes) => Buffer.from(bytes).toString("base64"));
  fs.writeFileSync(`${dir}/past`, JSON.stringify([sentSize, input2.hasEnded, texts]));
  const { error, status } = ways.restart(megabytes, { JUDGEPACK_SECOND_RUN: `${dir}/past` });
  fs.unlinkSync(`${dir}/past`);
  fs.rmdirSync(dir);
  return error ? void 0 : status != null ? status : 1;
}
function collectGarbage() {
  require("v8").setFlagsFromString("--expose-gc");
  require("vm").runInNewContext("gc")();
}
function beginFirstRun(megabytes, mostKept, ways) {
  const kept = [];
  let keptSize = 0;
  outlet.send = (bytes) => {
    if (keptSize < mostKept && keptSize === outlet.sentSize)
      keptSize += kept[kept.push(new Uint8Array(bytes.subarray(0, mostKept - keptSize))) - 1].length;
    writeAll(bytes);
  };
  runAgain = (trace) => {
    const input2 = inputSoFar();
    const { sentSize } = outlet;
    if (!input2 || !fs.existsSync(process.argv[1])) return;
    const past = { sentSize, sent: Buffer.concat(kept).subarray(0, sentSize), input: input2 };
    const isNode = isOnNode();
    if (process.env.JUDGEPACK_DEBUG)
      fs.writeSync(
        2,
        `The stack overflowed, so the solution runs again with ${megabytes} MB of it.
`
      );
    for (const name of process.eventNames())
      if (name !== "newListener" && name !== "removeListener") process.removeAllListeners(name);
    if (isNode) collectGarbage();
    const code = isNode ? runInThread(megabytes, past) : runInProcess(megabytes, past, ways);
    if (code !== void 0 && code !== DIFFERS) process.exit(code);
    fs.writeSync(2, `${trace}
`);
    process.exit(1);
  };
  process.on("uncaughtExceptionMonitor", runAgainOn);
  if (process.versions.bun || parseInt(process.versions.node) < 15)
    process.on("unhandledRejection", (error) => {
      runAgainOn(error);
      if (process.listenerCount("unhandledRejection") > 1) return;
      if (process.versions.bun) throw error;
      console.error(error);
    });
}
function readPast(place, ways) {
  if (place !== "thread") {
    const [sentSize, hasEnded, texts] = JSON.parse(fs.readFileSync(place, "utf8"));
    const [sent, ...pieces] = texts.map((text) => Buffer.from(text, "base64"));
    return { sentSize, sent, input: { pieces, hasEnded } };
  }
  const threads = require("worker_threads");
  const past = threads.workerData;
  ways.enterThread(fs, threads);
  process.on("uncaughtExceptionMonitor", (error) => {
    if (process.listenerCount("uncaughtException") === 0) console.error((error == null ? void 0 : error.stack) || error);
  });
  return past;
}
function beginSecondRun({ sentSize, sent, input: input2, report }) {
  const hooks = process;
  const { emit, reallyExit } = hooks;
  let repeated = 0;
  function tell(phase, code) {
    if (!report) return;
    report[1] = code;
    Atomics.store(report, 0, phase);
    Atomics.notify(report, 0);
  }
  function end(code) {
    sendOutput();
    const ending = repeated < sentSize ? DIFFERS : Number(code);
    tell(2 /* Ended */, ending);
    reallyExit.call(process, ending);
  }
  outlet.send = (bytes) => {
    const again = bytes.subarray(0, sentSize - repeated);
    const known = sent.subarray(repeated, repeated + again.length);
    if (Buffer.compare(known, again.subarray(0, known.length)) !== 0) {
      outlet.send = () => {
      };
      return end(DIFFERS);
    }
    repeated += again.length;
    writeAll(bytes.subarray(again.length));
  };
  hooks.reallyExit = end;
  hooks.emit = (event, ...args) => {
    var _a;
    try {
      return emit.call(process, event, ...args);
    } finally {
      if (event === "exit") end((_a = process.exitCode) != null ? _a : args[0]);
    }
  };
  replayInput(input2);
  tell(1 /* Running */, 0);
}
function rerunOnOverflow(megabytes, mostKept, ways) {
  const place = process.env.JUDGEPACK_SECOND_RUN;
  if (place) beginSecondRun(readPast(place, ways));
  else beginFirstRun(megabytes, mostKept, ways);
}
function takeItems(value, count) {
  if (ArrayBuffer.isView(value) && "length" in value) return value;
  if (value === void 0 || value === null) return Array.from(value);
  const items = [];
  for (const item of value) if (items.push(item) === count) break;
  return items;
}
function firstItems(value, count) {
  return Array.isArray(value) ? value : takeItems(value, count);
}
rerunOnOverflow(64, 1048576, { restart: (megabytes, env) => {
  const kb = megabytes * 1024;
  const flags = process.versions.deno ? ["run", "--allow-all", "--v8-flags=--stack-size=" + kb] : [];
  return require("child_process").spawnSync(
    "sh",
    ["-c", "ulimit -s " + (kb + 1024) + ' 2>/dev/null; exec "$@"', "sh", process.execPath, ...flags, process.argv[1]],
    { stdio: "inherit", env: { ...process.env, ...env, BUN_JSC_maxPerThreadStackUsage: String(kb * 1024) } }
  );
}, enterThread(fs, threads) {
  Object.assign(threads, { isMainThread: true, workerData: null, parentPort: null });
  const write = (fd) => (bytes, _, done) => {
    for (let at = 0; at < bytes.length; ) {
      try {
        at += fs.writeSync(fd, bytes, at);
      } catch (error) {
        if (error.code !== "EAGAIN") break;
      }
    }
    done();
  };
  const replace = (name, open, stream) =>
    Object.defineProperty(process, name, { configurable: true, get: () => stream || (stream = open()) });
  const writer = (fd) => Object.assign(new (require("stream").Writable)({ write: write(fd) }), { fd });
  replace("stdout", () => writer(1));
  replace("stderr", () => writer(2));
} });
followReadSync();
sendAtExit();
sendBeforeReads();
followWriteSync();
return { willRunAgain, firstItems };
})();

// The solution
(function () {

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
  return even + (even >>> 4) & 252645135 /* EvenColumns */ | odd + (odd << 4) & ~252645135 /* EvenColumns */;
}
function sumOf(tally) {
  const pairs = (tally & 252645135 /* EvenColumns */) + (tally >>> 4 & 252645135 /* EvenColumns */);
  return Math.imul(pairs, 16843009) >>> 24;
}
function columnsOf(tally) {
  return Math.imul(tally + 2004318071 >>> 3 & 286331153, 15);
}
var Puzzle = class {
  constructor() {
    /** At [2 × colour] and the next: the cells of that colour. */
    this.cells = new Int32Array(2 * (6 /* Colours */ + 1));
    /** Packed columns: bit 0 of the gems' colours is in one byte, bit 1 in the next and bit 2 in the third. */
    this.columns = new Int32Array(8 /* Side */);
    this.height = 0;
    /** Every cell that has a gem. */
    this.even = 0;
    this.odd = 0;
  }
  clear(height) {
    this.cells.fill(0);
    this.columns.fill(0);
    this.height = height;
    this.even = this.odd = 0;
  }
  addGem(x, y, colour) {
    const cell = 1 << 8 * (x >> 1) + y;
    this.columns[x] |= (colour & 1 | (colour & 2) << 7 | (colour & 4) << 14) << y;
    this.cells[2 * colour + (x & 1)] |= cell;
    if (x & 1) this.odd |= cell;
    else this.even |= cell;
  }
};
var WORTH = Int32Array.from(
  { length: 64 /* Cells */ + 1 },
  (_, n) => n < 3 /* MinGroup */ ? 0 : n * n
);
function lossOf(count, size) {
  return WORTH[count] - Math.imul(size, size) - WORTH[count - size] | 0;
}
function firstCeiling({ cells }) {
  let ceiling = 0;
  for (let colour = 1; colour <= 6 /* Colours */; colour++)
    ceiling += WORTH[sumOf(tallyOf(cells[2 * colour], cells[2 * colour + 1]))];
  return ceiling;
}
var BoardSet = class {
  constructor() {
    /** The boards start at word 3, so that 0 can stand for none. */
    this.words = new Int32Array(0);
    /** Where the last board starts. */
    this.last = 0;
    /** A hash table of where each board starts. */
    this.slots = new Int32Array(0);
    this.slotBits = 0;
  }
  /** Empties it, and makes room for so many boards. */
  clear(count) {
    const bits = this.slotBits = highestBit(count) + 2;
    if (this.slots.length < 1 << bits) {
      this.slots = new Int32Array(4 << bits);
      this.words = new Int32Array(8 << bits);
    }
    this.slots.fill(0, 0, 1 << bits);
    this.last = 0;
  }
  /** Whether a board is new cannot be predicted, so masks decide that, and not branches. */
  addAll(page, at, end) {
    const { words, slots, slotBits } = this;
    const slotMask = (1 << slotBits) - 1;
    let last = this.last | 0;
    for (; at < end; at += 3) {
      const even = page[at];
      const odd = page[at + 1];
      const mixed = Math.imul(even, 506952113);
      let slot = Math.imul(mixed ^ mixed >>> 15 ^ odd, 1709951595) >> 32 - slotBits;
      let board;
      do
        board = slots[slot = slot + 1 & slotMask];
      while (((words[board] ^ even | words[board + 1] ^ odd) & allIfAny(board)) !== 0);
      const newMask = ~allIfAny(board);
      last += 3 & newMask;
      slots[slot] = board |= last & newMask;
      const lead = (words[board + 2] & ~newMask) - page[at + 2];
      words[board] = even;
      words[board + 1] = odd;
      words[board + 2] = page[at + 2] + (lead & ~(lead >> 31));
    }
    this.last = last;
  }
};
function makeLists(count) {
  const lengths = new Int32Array(count);
  const ends = new Int32Array(count);
  let pages = new Int32Array(16384 * 256 /* Words */);
  let pagesEnd = 256 /* Words */;
  let freePage = 0;
  function addPage(end) {
    if (freePage === 0) {
      if (pagesEnd === pages.length) {
        const larger = new Int32Array(4 * pages.length);
        larger.set(pages);
        pages = larger;
      }
      freePage = pagesEnd;
      pagesEnd += 256 /* Words */;
    }
    const page = freePage;
    freePage = pages[page];
    pages[page] = end;
    return page + 1;
  }
  function add(list, even, odd, standing) {
    const end = ends[list];
    const at = (end & 256 /* Words */ - 1) === 0 ? addPage(end) : end;
    pages[at] = even;
    pages[at + 1] = odd;
    pages[at + 2] = standing;
    ends[list] = at + 3;
    lengths[list]++;
  }
  function take(list, set) {
    set.clear(lengths[list]);
    for (let end = ends[list]; end !== 0; ) {
      const page = end - 1 & -256;
      set.addAll(pages, page + 1, end);
      end = pages[page];
      pages[page] = freePage;
      freePage = page;
    }
    ends[list] = lengths[list] = 0;
  }
  return { lengths, add, take };
}
function tooDear(even, odd) {
  const flags = even + 1903260017 /* Lift */ >> 7 & 16843009 | odd + 1903260017 /* Lift */ >> 3 & 269488144;
  return Math.imul(flags, 15);
}
function makeWalls({ cells }) {
  const leastLoss = new Int16Array(64 /* Cells */ + 1 << 7).fill(64 /* Cells */ ** 2);
  let tabulatedCount = 3 /* MinGroup */ - 1;
  const tallies = new Int32Array(6 /* Colours */ + 1);
  function tabulateLosses() {
    tallyColours(-1, -1);
    for (const most = Math.max(...tallies.map(sumOf)); tabulatedCount < most; ) {
      const count = ++tabulatedCount;
      for (let size = 3 /* MinGroup */; size <= count; size++) {
        const at = count << 7 | size;
        leastLoss[at] = Math.min(leastLoss[at - 1], lossOf(count, size));
      }
    }
  }
  function tallyColours(even, odd) {
    let all = 0;
    for (let colour = 1; colour <= 6 /* Colours */; colour++) {
      const tally = tallyOf(even & cells[2 * colour], odd & cells[2 * colour + 1]);
      tallies[colour] = tally;
      all = all + tally | 0;
    }
    return all;
  }
  function mightExceed(even, odd, needed, slack) {
    const scale = (15 /* WholeSlack */ << 24) / slack + 1 | 0;
    for (let walls = columnsOf(tallyColours(even, odd)) & 268435440 /* InnerColumns */; walls !== 0; ) {
      let total = 0;
      let evenPrices = 0;
      let oddPrices = 0;
      for (let colour = 1; colour <= 6 /* Colours */; colour++) {
        const tally = tallies[colour];
        const losses = sumOf(tally) << 7;
        let rest = columnsOf(tally);
        const passable = rest | ~walls;
        let prices = 0;
        while (rest !== 0) {
          const part = rest & (passable + lowestOf(rest) ^ passable);
          const size = sumOf(tally & part);
          const excess = leastLoss[losses | size] - slack;
          const liveMask = excess >> 31;
          total = total + (Math.imul(size, size) & liveMask) | 0;
          const price = Math.imul(slack + (excess & liveMask), scale) >> 24;
          prices |= part & Math.imul(price, 286331153);
          rest ^= part;
        }
        evenPrices = evenPrices + (prices & 252645135 /* EvenColumns */) | 0;
        oddPrices = oddPrices + (prices >> 4 & 252645135 /* EvenColumns */) | 0;
      }
      if (total > needed) return true;
      const kept = walls & tooDear(evenPrices, oddPrices);
      if (kept === walls) return false;
      walls = kept;
    }
    return true;
  }
  return { tabulateLosses, mightExceed };
}
function alike(a, b, c, x, y, z) {
  return ~(a ^ x | b ^ y | c ^ z);
}
function alikeUp(a, b, c, x, y, z, bits) {
  return ~(a ^ x << bits | b ^ y << bits | c ^ z << bits);
}
function inTwo(north, p, q, r, s, t, u) {
  const south = north << 1;
  const first = p | q | r;
  const second = s | t | u;
  const within = north & south | p & q | (p | q) & r | s & t | (s | t) & u;
  return within | first & second | (first | second) & (north | south);
}
function findHubs(planes, hubs) {
  const a = planes[0];
  const b = planes[2];
  const c = planes[4];
  const x = planes[1];
  const y = planes[3];
  const z = planes[5];
  const evenNorth = alike(a, b, c, a >> 1, b >> 1, c >> 1) & 2139062143 /* BelowTop */;
  const oddNorth = alike(x, y, z, x >> 1, y >> 1, z >> 1) & 2139062143 /* BelowTop */;
  const e = alike(a, b, c, x, y, z);
  const ne = alike(a, b, c, x >> 1, y >> 1, z >> 1) & 2139062143 /* BelowTop */;
  const se = alikeUp(a, b, c, x, y, z, 1) & -16843010 /* AboveFloor */;
  const w = alikeUp(a, b, c, x, y, z, 8);
  const nw = alikeUp(a, b, c, x, y, z, 7) & 2139062143 /* BelowTop */;
  const sw = alikeUp(a, b, c, x, y, z, 9) & -16843010 /* AboveFloor */;
  hubs[0] = (a | b | c) & inTwo(evenNorth, e, ne, se, w, nw, sw);
  const oddSw = ne << 1 & -16843010 /* AboveFloor */;
  hubs[1] = (x | y | z) & inTwo(oddNorth, e, oddSw, se >>> 1, w >>> 8, nw >>> 7, sw >>> 9);
}
function stretched(cells) {
  return cells | cells << 1 & -16843010 /* AboveFloor */ | cells >>> 1 & 2139062143 /* BelowTop */;
}
function tabulateStartingCells() {
  const starts = new Uint8Array(1 << 16);
  for (let survivors = 1; survivors < 1 << 8 /* Side */; survivors++) {
    const lowest = lowestOf(survivors);
    for (let cells = (1 << tallyOf(survivors, 0)) - 1; cells > 0; cells--) {
      const above = starts[(survivors ^ lowest) << 8 | cells >> 1];
      starts[survivors << 8 | cells] = above | lowest * (cells & 1);
    }
  }
  return starts;
}
function makeView(puzzle) {
  const startingCells = tabulateStartingCells();
  const columns = new Int32Array(8 /* Side */);
  const origins = new Int32Array(8 /* Side */);
  const fallen = new Int32Array(8 /* Side */ << 8);
  const planes = new Int32Array(6);
  const hubs = new Int32Array(2);
  const group = new Int32Array(5 /* Words */);
  function tabulateFalls() {
    for (let x = 0; x < 8 /* Side */; x++) {
      const column = puzzle.columns[x];
      for (let survivors = 1; survivors < 1 << puzzle.height; survivors++) {
        const lowestGem = column >> highestBit(lowestOf(survivors)) & 65793;
        const above = fallen[x << 8 | survivors & survivors - 1];
        fallen[x << 8 | survivors] = above << 1 | lowestGem;
      }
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
  function showAsGiven() {
    columns.set(puzzle.columns);
    for (let x = 0; x < 8 /* Side */; x++) origins[x] = x << 8 | 255;
    fillPlanes(0);
    fillPlanes(1);
    findHubs(planes, hubs);
  }
  function place(width, x, survivors) {
    columns[x] = 0;
    columns[width] = fallen[x << 8 | survivors];
    origins[width] = x << 8 | survivors;
    return width + (survivors + 255 >> 8) | 0;
  }
  function show(even, odd) {
    for (let x = 0, width = 0; x < 8 /* Side */; x += 2, even >>= 8, odd >>= 8)
      width = place(place(width, x, even & 255), x + 1, odd & 255);
    fillPlanes(0);
    fillPlanes(1);
    findHubs(planes, hubs);
  }
  function floodGroup(even, odd) {
    const a = allIfAny(planes[0] & even | planes[1] & odd);
    const b = allIfAny(planes[2] & even | planes[3] & odd);
    const c = allIfAny(planes[4] & even | planes[5] & odd);
    const evenAlike = alike(a, b, c, planes[0], planes[2], planes[4]);
    const oddAlike = alike(a, b, c, planes[1], planes[3], planes[5]);
    for (let newHubs = 1; newHubs !== 0; ) {
      const evenTall = stretched(even);
      const oddTall = stretched(odd);
      const evenGrown = (evenTall | oddTall | oddTall << 8) & evenAlike;
      const oddGrown = (oddTall | evenTall | evenTall >>> 8) & oddAlike;
      newHubs = (evenGrown ^ even) & hubs[0] | (oddGrown ^ odd) & hubs[1];
      even = evenGrown;
      odd = oddGrown;
    }
    group[0 /* Even */] = even;
    group[1 /* Odd */] = odd;
    const size = group[3 /* Size */] = sumOf(group[2 /* Tally */] = tallyOf(even, odd));
    group[4 /* Loss */] = lossOf(sumOf(tallyOf(evenAlike, oddAlike)), size);
  }
  function traceGroup(first, last) {
    let even = 0;
    let odd = 0;
    for (let x = first; x <= last; x++) {
      const cells = group[x & 1] >> (x >> 1 << 3) & 255;
      const origin = origins[x];
      const gems = startingCells[(origin & 255) << 8 | cells] << (origin >> 9 << 3);
      const oddMask = origin << 23 >> 31;
      even |= gems & ~oddMask;
      odd |= gems & oddMask;
    }
    group[0 /* Even */] = even;
    group[1 /* Odd */] = odd;
  }
  return { hubs, group, tabulateFalls, showAsGiven, show, floodGroup, traceGroup };
}
var QUICK_SEARCHES = [
  [16, 16],
  [2048, 512]
];
function promiseOf(standing) {
  return 2 * (standing & 8191 /* CeilingMask */) + (standing >> 16 /* ScoreShift */);
}
function findBar({ words, last }, width) {
  const count = last / 3;
  if (count <= width) return 0;
  const promises = new Int32Array(count);
  for (let i = 0; i < count; i++) promises[i] = promiseOf(words[3 * (i + 1) + 2]);
  return promises.sort()[count - width - 1];
}
function isWorthWalls(needed, slack) {
  return 5 * slack < 2 * needed;
}
function makeSolver(puzzle) {
  const view = makeView(puzzle);
  const { hubs, group } = view;
  const walls = makeWalls(puzzle);
  const lists = makeLists((64 /* Cells */ + 1) * 32 /* ListsPerCount */);
  const boards = new BoardSet();
  let listsInUse = 1;
  let best = 0;
  function enlist(gems, even, odd, standing) {
    const choice = Math.imul(even >>> 16 | odd & ~65535, 625341585) >>> 24;
    lists.add(gems * 32 /* ListsPerCount */ + (choice & listsInUse - 1), even, odd, standing);
  }
  function playMoves(gems, even, odd, standing) {
    const score = standing >> 16 /* ScoreShift */;
    const from = standing >> 13 /* FromShift */ & 7;
    let evenHubs = hubs[0] & -1 << (from >> 1 << 3);
    let oddHubs = hubs[1] & -1 << (Math.max(0, from - 1) >> 1 << 3);
    while ((evenHubs | oddHubs) !== 0) {
      view.floodGroup(lowestOf(evenHubs), lowestOf(oddHubs) & ~allIfAny(evenHubs));
      evenHubs &= ~group[0 /* Even */];
      oddHubs &= ~group[1 /* Odd */];
      const first = highestBit(lowestOf(group[2 /* Tally */])) >> 2;
      const last = highestBit(group[2 /* Tally */]) >> 2;
      if (last < from) continue;
      const ceiling = (standing & 8191 /* CeilingMask */) - group[4 /* Loss */];
      if (ceiling <= best) continue;
      const size = group[3 /* Size */];
      const nextScore = score + Math.imul(size, size);
      best = Math.max(best, nextScore);
      const nextFrom = first - 1 & allIfAny(first) & allIfAny(score);
      const next = nextScore << 16 /* ScoreShift */ | nextFrom << 13 /* FromShift */ | ceiling;
      view.traceGroup(first, last);
      enlist(gems - size, even ^ group[0 /* Even */], odd ^ group[1 /* Odd */], next);
    }
  }
  function playBoards(gems, bar) {
    const { words, last } = boards;
    for (let at = 3; at <= last; at += 3) {
      const even = words[at];
      const odd = words[at + 1];
      const standing = words[at + 2];
      const slack = (standing & 8191 /* CeilingMask */) - best;
      if (slack <= 0 || promiseOf(standing) <= bar) continue;
      const needed = best - (standing >> 16 /* ScoreShift */);
      if (isWorthWalls(needed, slack) && !walls.mightExceed(even, odd, needed, slack)) continue;
      view.show(even, odd);
      playMoves(gems, even, odd, standing);
    }
  }
  function search(width, lesserWidth) {
    let isWhole = true;
    let gems = sumOf(tallyOf(puzzle.even, puzzle.odd));
    listsInUse = width === 536870912 /* FullWidth */ ? 32 /* ListsPerCount */ : 1;
    view.showAsGiven();
    playMoves(gems, puzzle.even, puzzle.odd, firstCeiling(puzzle));
    for (; gems >= 0; gems--) {
      const firstList = gems * 32 /* ListsPerCount */;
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
  return function solve() {
    view.tabulateFalls();
    walls.tabulateLosses();
    best = 0;
    for (const items of QUICK_SEARCHES) { const { 0: width, 1: lesserWidth } = firstItems(items, 2); {
      const isWhole = search(width, lesserWidth);
      if (isWhole) return best;
    } }
    search(536870912 /* FullWidth */, 536870912 /* FullWidth */);
    return best;
  };
}
var CHUNK = 1 << 16;
var Streams = class {
  constructor() {
    /** The byte that comes next. */
    this.byte = 32 /* Space */;
    this.chunk = Buffer.alloc(CHUNK);
    this.chunkSize = 0;
    this.chunkAt = 0;
    this.answers = Buffer.alloc(CHUNK);
    this.answersEnd = 0;
    this.caseNumber = 1;
    this.line = 1;
  }
  answer(score) {
    this.answersEnd += this.answers.write(`${score}
`, this.answersEnd, "latin1");
    this.caseNumber++;
  }
  flush() {
    const end = this.answersEnd;
    this.answersEnd = 0;
    for (let at = 0; at < end; )
      at += this.transfer(() => (0, import_node_fs.writeSync)(1, this.answers, at, end - at)) || process.exit(0);
  }
  fail(reason) {
    this.flush();
    (0, import_node_fs.writeSync)(2, `case ${this.caseNumber}, line ${this.line}: ${reason}
`);
    process.exit(1);
  }
  /** Moves to the next case, past a byte order mark, and says whether there is one. */
  findCase() {
    if (this.findWord() && this.byte === 239) {
      for (const expected of [239, 187, 191]) {
        if (this.byte !== expected)
          this.fail(`expected a row count from 1 to ${8 /* Side */}, found text`);
        this.advance();
      }
    }
    return this.findWord();
  }
  /** Skips spaces and other control codes, such as Ctrl-Z, but stops at a line end. */
  atLineEnd() {
    while (this.isAtSpace() && this.byte !== 10 /* LineFeed */ && this.byte !== 13 /* Return */)
      this.advance();
    return this.byte <= 32 /* Space */;
  }
  readNumber(name, min, max) {
    const refuse = (found) => this.fail(`expected ${name} from ${min} to ${max}, found ${found}`);
    if (!this.findWord()) refuse("the end of the input");
    const digit = this.byte - 48 /* Zero */;
    this.advance();
    if (this.byte <= 32 /* Space */ && digit >= min && digit <= max) return digit;
    const word = this.finishWord(String.fromCharCode(digit + 48 /* Zero */));
    if (!/^\+?\d{1,9}$/.test(word) || Number(word) < min || Number(word) > max) refuse(`"${word}"`);
    return Number(word);
  }
  isAtSpace() {
    return this.byte !== -1 /* End */ && this.byte <= 32 /* Space */;
  }
  /** Moves to the next word, and says whether there is one. */
  findWord() {
    while (this.isAtSpace()) this.advance();
    return this.byte !== -1 /* End */;
  }
  /** Reads the rest of a word, or as much of it as a message needs. */
  finishWord(word) {
    for (; this.byte > 32 /* Space */ && word.length < 24; this.advance())
      word += String.fromCharCode(this.byte);
    return Buffer.from(word, "latin1").toString();
  }
  advance() {
    if (this.chunkAt === this.chunkSize) this.refill();
    const previous = this.byte;
    const byte = this.byte = this.chunkSize === 0 ? -1 /* End */ : this.chunk[this.chunkAt++];
    if (byte === 0 || byte >= 254) this.fail("the input is UTF-16 or binary; save it as UTF-8");
    const isNewLine = previous === 10 /* LineFeed */ || previous === 13 /* Return */ && byte !== 10 /* LineFeed */;
    if (isNewLine && byte !== -1 /* End */) this.line++;
  }
  refill() {
    this.flush();
    this.chunkSize = this.transfer(() => (0, import_node_fs.readSync)(0, this.chunk, 0, CHUNK, null));
    this.chunkAt = 0;
  }
  /** Runs a read or a write, waiting while a non-blocking pipe is not ready. 0 means it has ended. */
  transfer(call) {
    for (; ; ) {
      try {
        return call();
      } catch (error) { if (willRunAgain(error)) throw error;
        const { code } = error;
        if (code === "EOF" || code === "EPIPE" || code === "ECONNRESET") return 0;
        if (code !== "EAGAIN") this.fail(error.message);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      }
    }
  }
};
function readPuzzle(streams, puzzle) {
  const headerLine = streams.line;
  const height = streams.readNumber("a row count", 1, 8 /* Side */);
  const width = streams.readNumber("a column count", 1, 8 /* Side */);
  const colours = streams.readNumber("a colour count", 1, 6 /* Colours */);
  const isInLines = streams.line === headerLine && streams.atLineEnd();
  puzzle.clear(height);
  for (let y = height - 1; y >= 0; y--) {
    for (let x = 0; x < width; x++) {
      const colour = streams.readNumber("a colour", 0, colours);
      if (colour > 0) puzzle.addGem(x, y, colour);
    }
  }
  if (isInLines && !streams.atLineEnd())
    streams.fail(`expected ${height * width} colours, and then a line end`);
}
function main() {
  const streams = new Streams();
  const puzzle = new Puzzle();
  const solve = makeSolver(puzzle);
  while (streams.findCase()) {
    readPuzzle(streams, puzzle);
    streams.answer(solve());
  }
  streams.flush();
  process.exit(0);
}
main();
})();
