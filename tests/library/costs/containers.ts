import { seeded, upTo } from "../../support/random";
import { CONSTANT, counted, guard, LOG, N } from "./guard";
import { atMost, eachAtMost } from "./meter";

const { ascending, Bitset, Deque, descending, FlatHeap, Heap } = counted;
const { SortedMap, SortedMultiset, SortedSet } = counted;

const RISING = upTo(N);
const FALLING = RISING.toReversed();
const RANDOM = seeded(11).ints(N, 0, 1e9);

guard("ascending descending", "O(1)", () => {
  eachAtMost(2, [ascending, descending], (compare) => compare(1, N));
});

guard("Heap", "it is built in O(n)", () => {
  eachAtMost(4 * N, [RISING, FALLING, RANDOM], (items) => new Heap(items));
});

guard("Heap#push #pop #peek #size", "expected amortised O(log n), with any ties", () => {
  const orders = [ascending, (a, b) => (a < b ? -1 : 1), (a, b) => (a > b ? 1 : -1)];
  for (const items of [RISING, FALLING, RANDOM, Array(N).fill(0)])
    for (const compare of orders)
      for (const between of ["size", "peek"]) {
        const heap = new Heap(compare);
        atMost(4 * N * LOG, () =>
          items.map((item) => [heap.push(item), between === "peek" && heap.peek()]),
        );
        atMost(8 * N * LOG, () => items.map((item) => heap.push(heap.pop() + item)));
        atMost(5.5 * N * LOG, () => items.map(() => heap.pop()));
        atMost(CONSTANT, () => heap.size);
      }
});

test("a Heap makes no bucket for an item that comes as its least", () => {
  const heap = new Heap();
  atMost(0, () => FALLING.forEach((item) => [heap.push(item), heap.peek()]), "objects");
});

guard("FlatHeap #push #pop #peek #peekPriority #size", "O(log n), and O(1) to read", () => {
  for (const priorities of [RISING, FALLING, RANDOM]) {
    const heap = new FlatHeap();
    atMost(1.5 * N * LOG, () => priorities.forEach((priority) => heap.push(priority, 0)));
    atMost(CONSTANT, () => [heap.peek(), heap.peekPriority(), heap.size]);
    // There are LOG / 2 levels, and a pop looks at four children on each.
    eachAtMost(2 * LOG + 4, priorities, () => heap.pop());
    eachAtMost(LOG, priorities, (priority) => heap.push(priority, 0));
  }
});

test("in a FlatHeap, an item does not move past those that it ties with", () => {
  const flat = new FlatHeap();
  for (let i = 0; i <= N; i++) flat.push(0, i);
  atMost(5, () => flat.push(0, 0));
  atMost(CONSTANT, () => flat.pop());
});

test("a FlatHeap makes no objects, but for its array each time that doubles", () => {
  const heap = new FlatHeap();
  atMost(LOG, () => RANDOM.forEach((priority) => heap.push(priority, 0)), "objects");
  atMost(0, () => RANDOM.forEach(() => heap.pop()), "objects");
});

guard("Deque #pushFront #pushBack", "it grows in amortised O(1) at either end", () => {
  atMost(6 * N, () => new Deque(RISING));
  for (const method of ["pushFront", "pushBack"]) {
    const deque = new Deque();
    atMost(5 * N, () => RISING.forEach((item) => deque[method](item)));
  }
});

guard("Deque#size #get #set #front #back #popFront #popBack", "O(1)", () => {
  const deque = new Deque(RISING);
  atMost(CONSTANT, () => [deque.size, deque.get(N / 2), deque.set(N / 2, 0)]);
  for (const method of ["front", "back", "popFront", "popBack"])
    eachAtMost(CONSTANT, upTo(N / 2), () => deque[method]());
});

guard("Deque#[Symbol.iterator]", "O(n)", () => {
  const deque = new Deque(RISING);
  atMost(4 * N, () => [...deque]);
});

test("a Deque that serves as a queue reuses its room", () => {
  const deque = new Deque(upTo(100));
  eachAtMost(CONSTANT, RISING, (item) => (deque.pushBack(item), deque.popFront()));
});

guard("Bitset#get #set #flip", "O(1)", () => {
  const bits = new Bitset(N);
  eachAtMost(CONSTANT, ["get", "set", "flip"], (method) => bits[method](N - 1));
});

guard(
  "Bitset #count #ceiling #and #or #xor #not #shiftLeft #orShiftLeft #shiftRight #clone",
  "O(n / 32)",
  () => {
    const limit = (3 * N) / 32;
    const [empty, full] = [atMost(limit, () => new Bitset(N)), new Bitset(N).not()];
    for (const bits of [empty, full]) {
      eachAtMost(limit, ["count", "ceiling", "clone", "not", "not"], (method) =>
        bits[method](...(method === "ceiling" ? [0] : [])),
      );
      const copy = bits.clone();
      eachAtMost(limit, ["and", "or", "xor"], (method) => copy[method](full));
      for (const method of ["shiftLeft", "orShiftLeft", "shiftRight"])
        eachAtMost(limit, [1, 33, N / 2, 2 ** 40], (by) => copy[method](by));
    }
  },
);

test("Bitset#orShiftLeft makes no copy", () => {
  const bits = new Bitset(N);
  atMost(0, () => bits.orShiftLeft(33), "objects");
});

const entriesOf = (keys) => keys.map((key) => [key, 0]);
const makeSorted = (keys) => [
  new SortedSet(keys),
  new SortedMultiset(keys),
  new SortedMap(entriesOf(keys)),
];
const insert = (sorted, key) => (sorted.add ? sorted.add(key) : sorted.set(key, 0));
const PLACES = [0, 1, 63, 64, N / 2 - 1, N - 65, N - 1];
const SEARCH = 5 * LOG;

guard("SortedSet SortedMultiset SortedMap", "they are built in O(n log n), or by n changes", () => {
  for (const keys of [FALLING, Int32Array.from(RANDOM)])
    eachAtMost(3 * N * LOG, [SortedSet, SortedMultiset], (Sorted) => new Sorted(keys));
  atMost(N * (SEARCH + 256), () => new SortedMap(entriesOf(FALLING)));
});

test("numbers in their usual order are sorted without a call for each comparison", () => {
  atMost(N * (LOG + 12), () => new SortedMultiset(RANDOM));
  atMost(N * (LOG + 5), () => new SortedMultiset(Int32Array.from(RANDOM)));
});

guard(
  "SortedKeys#size #first #last #has #kth #rank #floor #ceiling #lower #higher #range " +
    "SortedMultiset#count SortedMap#get",
  "O(1) at the ends, and O(log n) for a search",
  () => {
    const [set, multiset, map] = makeSorted(RISING);
    for (const sorted of [set, multiset, map]) {
      eachAtMost(CONSTANT, ["first", "last"], (method) => sorted[method]() + sorted.size);
      atMost(N / 16, () => sorted.rank(0));
      for (const method of ["has", "kth", "rank", "floor", "ceiling", "lower", "higher"])
        eachAtMost(SEARCH, PLACES, (key) => sorted[method](key));
      eachAtMost(2 * SEARCH + 4 * 100, PLACES, (key) => sorted.range(key, key + 100));
    }
    eachAtMost(SEARCH, PLACES, (key) => map.get(key));
    const repeats = new SortedMultiset(Array(N).fill(7));
    repeats.rank(0);
    atMost(2 * SEARCH, () => repeats.count(7));
  },
);

guard(
  "SortedKeys#keys SortedSet#[Symbol.iterator] SortedMultiset#[Symbol.iterator] " +
    "SortedMap#values #entries #[Symbol.iterator]",
  "O(n)",
  () => {
    const [set, multiset, map] = makeSorted(RISING);
    for (const sorted of [set, multiset, map])
      eachAtMost(5 * N, ["keys", Symbol.iterator], (method) => sorted[method]());
    eachAtMost(5 * N, ["values", "entries"], (method) => map[method]());
  },
);

guard(
  "SortedKeys #delete #popFirst #popLast SortedSet#add SortedMultiset#add SortedMap#set",
  "a change shifts at most 128 keys, and one in 64 takes O(n / 64) more",
  () => {
    // Each change is at one end, where a single array would shift every key. A rank follows it, so
    // that the counts behind ranks must be kept up. A map shifts its values too.
    const keys = upTo(N / 2).map((i) => -1 - i);
    const [set, multiset, map] = makeSorted(RISING);
    for (const [sorted, shifts] of [
      [set, 128],
      [multiset, 128],
      [map, 256],
    ]) {
      const limit = keys.length * (shifts + 2 * SEARCH);
      const changeAll = (change) => keys.forEach((key) => (change(key), sorted.rank(0)));
      atMost(limit, () => changeAll((key) => insert(sorted, key)));
      atMost(limit, () => changeAll((key) => sorted.delete(key)));
      atMost(limit, () => changeAll(() => sorted.popFirst()));
      atMost(keys.length * 1.5 * SEARCH, () => changeAll(() => sorted.popLast()));
    }
  },
);

test("a key that comes and goes does not split a sorted collection each time", () => {
  for (const extra of [0, 1, 63, 64, 65]) {
    const set = new SortedSet(RISING);
    for (let key = N; key < N + extra; key++) set.add(key);
    const comeAndGo = () => [set.add(2 * N), set.rank(0), set.delete(2 * N), set.rank(0)];
    atMost(100 * 4 * SEARCH, () => upTo(100).forEach(comeAndGo));
  }
});
