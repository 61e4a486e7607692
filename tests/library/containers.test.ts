import {
  ascending,
  Bitset,
  Deque,
  descending,
  FlatHeap,
  Heap,
  SortedMap,
  SortedMultiset,
  SortedSet,
} from "../../scripts/library";
import { same, seeded, upTo } from "../support/random";

const { int, ints, pick } = seeded(1);

test.each([ascending, descending])("Heap gives its items in order (%p)", (compare) => {
  for (const n of [0, 1, 2, 3, 10, 100]) {
    const naive = ints(n, -20, 20);
    const heap = new Heap(naive, compare);
    for (let step = 0; step < 400 || naive.length > 0; step++) {
      if (step < 400 && (naive.length === 0 || int(0, 1))) {
        naive.push(int(-20, 20));
        heap.push(naive.at(-1));
      } else {
        const least = naive.sort(compare).shift();
        same([heap.peek(), heap.pop(), heap.size], [least, least, naive.length]);
      }
    }
  }
});

test.each([2, 30, 1e6])(
  "of items that tie, a Heap gives the one that came first: %i keys",
  (keys) => {
    const compare = (a, b) => a.key - b.key;
    let serial = 0;
    const draw = () => ({ key: int(1, keys), serial: serial++ });
    const naive = upTo(200).map(draw);
    const heap = new Heap(naive, compare);
    for (let round = 0; round < 100; round++) {
      for (const item of upTo(pick([1, 3, 60])).map(draw)) {
        heap.push(item);
        naive.push(item);
      }
      const least = naive.sort(compare).splice(0, pick([1, 3, 60]));
      same(
        least.map(() => heap.pop()),
        least,
      );
    }
  },
);

test("a Heap shows its comparison nothing but its items", () => {
  const keys = ints(50, 0, 9);
  const heap = new Heap((a, b) => a.key - b.key);
  for (const key of keys) heap.push({ key });
  same(
    keys.map(() => heap.pop().key),
    keys.toSorted(),
  );
});

test("a container copies the items that it starts with", () => {
  for (const items of [[3, 1, 2], Int32Array.of(3, 1, 2)]) {
    const heap = new Heap(items);
    const lists = [new Deque(items), new SortedSet(items), new SortedMultiset(items)];
    same(items, [3, 1, 2]);
    items.fill(0);
    same([heap.pop(), ...lists.map((list) => [...list].join(""))], [1, "312", "123", "123"]);
  }
});

test("a Bitset and its clone change apart", () => {
  const bits = new Bitset(40).set(35);
  const clone = bits.clone().set(1);
  bits.set(35, false);
  same([bits.count(), clone.count()], [0, 2]);
});

test("Bitset#ceiling may start at the end", () => {
  const bits = new Bitset(32).not();
  same([bits.ceiling(0), bits.ceiling(32)], [0, undefined]);
});

test("FlatHeap keeps each value with its priority", () => {
  const [heap, naive] = [new FlatHeap(), []];
  for (let step = 0; step < 2000 || naive.length > 0; step++) {
    if (step < 2000 && (naive.length === 0 || int(0, 2))) {
      const priority = pick([int(-99, 99), int(0, 2 ** 52), int(0, 9) / 4]);
      naive.push(priority);
      heap.push(priority, priority + 1);
    } else {
      const least = naive.sort(ascending).shift();
      same(
        [heap.peekPriority(), heap.peek(), heap.pop(), heap.size],
        [least, least + 1, least + 1, naive.length],
      );
    }
  }
});

test("a FlatHeap of many levels sorts its priorities, infinite ones too", () => {
  const priorities = [Infinity, ...ints(20_000, 0, 1e9), -Infinity];
  const heap = new FlatHeap();
  for (const priority of priorities) heap.push(priority, priority);
  same(
    priorities.map(() => heap.pop()),
    priorities.toSorted(ascending),
  );
});

// The order is not promised, but it decides which of several shortest paths a program prints.
test("a FlatHeap gives values of one priority in a settled order", () => {
  const heap = new FlatHeap();
  [0, 1, 1, 1, 1, 2].forEach((priority, value) => heap.push(priority, value));
  expect(upTo(6).map(() => heap.pop())).toStrictEqual([0, 1, 4, 3, 2, 5]);
});

test("Deque acts as an array does", () => {
  const naive = ["a", "b"];
  const deque = new Deque(naive);
  for (let step = 0; step < 3000; step++) {
    const kind =
      naive.length === 0
        ? int(0, 1)
        : pick(step < 1500 ? [0, 0, 1, 1, 2, 3, 4] : [0, 1, 2, 2, 3, 3, 4]);
    const [item, index] = [`${step}`, int(0, Math.max(0, naive.length - 1))];
    if (kind === 0) deque.pushFront(naive[naive.unshift(item) * 0]);
    if (kind === 1) deque.pushBack(naive[naive.push(item) - 1]);
    if (kind === 2) same(deque.popFront(), naive.shift());
    if (kind === 3) same(deque.popBack(), naive.pop());
    if (kind === 4) deque.set(index, (naive[index] = item));
    same([...deque], naive);
  }
});

describe.each([
  ["SortedSet", SortedSet, 3000],
  ["SortedMultiset", SortedMultiset, 40],
  ["SortedMap", SortedMap, 3000],
])("%s", (name, Sorted, span) => {
  const [isMap, hasRepeats] = [name === "SortedMap", name === "SortedMultiset"];
  test.each([
    [0, ascending, Array],
    [1, descending, Array],
    [500, ascending, Int32Array],
    [500, ascending, Array],
  ])("agrees with a sorted array, from %i keys", (n, compare, Kind) => {
    const first = ints(n, -span, span);
    const naive = (hasRepeats ? [...first] : [...new Set(first)]).sort(compare);
    const values = new Map(first.map((key) => [key, 0]));
    const sorted = new Sorted(isMap ? values : Kind.from(first), compare);
    // It grows until buckets split, and then shrinks to nothing.
    for (let step = 0; step < 1500 || naive.length > 0; step++) {
      const key = naive.length > 0 && !int(0, 3) ? pick(naive) : int(-span, span);
      const below = naive.filter((other) => compare(other, key) < 0).length;
      const above = below + naive.filter((other) => other === key).length;
      same(
        [
          sorted.has(key),
          sorted.rank(key),
          sorted.lower(key),
          sorted.floor(key),
          sorted.ceiling(key),
          sorted.higher(key),
          sorted.size,
        ],
        [
          above > below,
          below,
          naive[below - 1],
          naive[above - 1],
          naive[below],
          naive[above],
          naive.length,
        ],
      );
      if (hasRepeats) same(sorted.count(key), above - below);
      if (isMap) same(sorted.get(key), above > below ? values.get(key) : undefined);
      if (naive.length > 0) {
        const k = int(0, naive.length - 1);
        same([sorted.kth(k), sorted.first(), sorted.last()], [naive[k], naive[0], naive.at(-1)]);
        same(sorted.range(key, naive[k]), naive.slice(below, naive.indexOf(naive[k])));
      }
      const kind =
        naive.length === 0 ? 0 : pick(step < 1500 ? [0, 0, 0, 0, 0, 0, 1, 2, 3] : [0, 1, 1, 2, 3]);
      if (kind === 0) {
        values.set(key, step);
        same(
          isMap ? sorted.set(key, step) : sorted.add(key),
          isMap || hasRepeats ? undefined : above === below,
        );
        if (hasRepeats || above === below) naive.splice(below, 0, key);
      }
      if (kind === 1)
        same(sorted.delete(key), naive.splice(below, Math.min(1, above - below)).length > 0);
      if (kind === 2) same(sorted.popFirst(), naive.shift());
      if (kind === 3) same(sorted.popLast(), naive.pop());
      if (step % 100 === 0)
        same([...sorted], isMap ? naive.map((key) => [key, values.get(key)]) : naive);
      if (step % 100 === 0 && isMap)
        same(
          sorted.values(),
          naive.map((key) => values.get(key)),
        );
    }
    expect([sorted.size, sorted.keys(), sorted.floor(0)]).toStrictEqual([0, [], undefined]);
  });
});

test("sorted keys may be strings, BigInts, or objects with a comparison", () => {
  expect([...new SortedSet(["b", "a", "b"])]).toStrictEqual(["a", "b"]);
  expect([...new SortedSet([10n, 9n])]).toStrictEqual([9n, 10n]);
  expect([...new SortedMultiset([2 ** 53 - 1, 0.5, -Infinity])]).toStrictEqual([
    -Infinity,
    0.5,
    2 ** 53 - 1,
  ]);
  const pairs = new SortedMultiset(
    [
      [2, "a"],
      [1, "b"],
    ],
    (a, b) => a[0] - b[0],
  );
  pairs.add([1, "c"]);
  same(pairs.keys().flat(), [1, "b", 1, "c", 2, "a"]);
});

test.each([0, 1, 31, 32, 33, 64, 100])("a Bitset of %i acts as a BigInt does", (size) => {
  const mask = (1n << BigInt(size)) - 1n;
  const sets = [0, 1].map(() => ({ bits: new Bitset(size), naive: 0n }));
  for (let step = 0; step < 600; step++) {
    const [one, other, by, at] = [
      pick(sets),
      pick(sets),
      pick([int(0, 5), int(0, size + 40), 32, 2 ** 40]),
      int(0, Math.max(0, size - 1)),
    ];
    const [bit, shift] = [1n << BigInt(at), BigInt(Math.min(by, 200))];
    const [method, args, next] = pick([
      ...(size
        ? [
            ["set", [at], one.naive | bit],
            ["set", [at, false], one.naive & ~bit],
            ["flip", [at], one.naive ^ bit],
          ]
        : []),
      ["and", [other.bits], one.naive & other.naive],
      ["or", [other.bits], one.naive | other.naive],
      ["xor", [other.bits], one.naive ^ other.naive],
      ["not", [], ~one.naive],
      ["shiftLeft", [by], one.naive << shift],
      ["shiftRight", [by], one.naive >> shift],
      ["orShiftLeft", [by], one.naive | (one.naive << shift)],
    ]);
    Object.assign(one, { bits: one.bits.clone()[method](...args), naive: next & mask });
    const ones = upTo(size).filter((i) => (one.naive >> BigInt(i)) & 1n);
    same(
      [upTo(size).filter((i) => one.bits.get(i)), one.bits.count(), one.bits.ceiling(at)],
      [ones, ones.length, ones.find((i) => i >= at)],
    );
  }
});

test.each([
  [() => new Heap().pop(), /the heap is empty/],
  [() => new FlatHeap().pop(), /the heap is empty/],
  [() => new FlatHeap().push(NaN, 1), /NaN/],
  [() => new Heap().push({}), /pass a compare function/],
  [() => new SortedSet().add(NaN), /no natural order/],
  [() => new SortedSet().first(), /empty/],
  [() => new SortedSet([1]).kth(1), /index 1 is outside \[0, 1\)/],
  [() => new Deque().popBack(), /the deque is empty/],
  [() => new Deque([1]).get(-1), /index -1/],
  [() => new Deque([1]).get(0.5), /index 0.5/],
  [() => new Bitset(3).get(3), /index 3/],
  [() => new Bitset(3).or(new Bitset(4)), /sizes 3 and 4/],
])("%s is an error", (call, message) => expect(call).toThrow(message));
