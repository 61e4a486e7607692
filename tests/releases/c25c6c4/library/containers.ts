import { ascending, Bitset, type Compare, Deque, descending, FlatHeap, Heap } from "judgepack/lib";
import { popcount, print, SortedMap, SortedMultiset, SortedSet } from "judgepack/lib";

const byLength: Compare<string> = (a, b) => a.length - b.length;
print(ascending(1, 2), ascending("b", "a"), descending(1n, 2n), descending(3, 3), popcount(-1));

const heap: Heap = new Heap();
for (const item of [5, 1, 3]) heap.push(item);
print(heap.peek(), heap.pop(), heap.size);
print(
  new Heap([5, 9, 1], descending).pop(),
  new Heap<string>(new Set(["ccc", "a"]), byLength).pop(),
);

const flat: FlatHeap = new FlatHeap();
flat.push(2.5, 10);
flat.push(-1, 20);
print(flat.peekPriority(), flat.peek(), flat.pop(), flat.size);

const deque: Deque<string> = new Deque(["b", "c"]);
deque.pushFront("a");
deque.pushBack("d");
deque.set(1, "B");
print([...deque], deque.get(1), deque.front(), deque.back(), deque.popFront(), deque.popBack());
const queue: Deque = new Deque();
print(deque.size, queue.size);

const set: SortedSet = new SortedSet([30, 10, 20, 10, 50]);
const multiset: SortedMultiset = new SortedMultiset(Int32Array.of(20, 20, 10, 30, 50));
const map: SortedMap = new SortedMap([
  [30, 3],
  [10, 1],
  [20, 2],
  [50, 5],
]);
const added: boolean[] = [set.add(40), set.add(40)];
multiset.add(20);
map.set(40, 4);
const value: number | undefined = map.get(25);
print(added.map(String), multiset.count(20), map.get(20) ?? "none", String(value));
const entries: [number, number][] = map.entries();
print([...set], [...multiset], [...map].join(";"), entries.join(";"), map.values());
for (const keys of [set, multiset, map]) {
  const near = [keys.floor(25), keys.ceiling(25), keys.lower(10), keys.higher(30)];
  print(keys.size, keys.first(), keys.last(), keys.kth(1), keys.rank(30), near.map(String));
  print([keys.has(20), keys.delete(20), keys.delete(21)].map(String), keys.range(10, 50));
  print(keys.popFirst(), keys.popLast(), keys.keys());
}
print(new SortedSet<string>(["bb", "a", "cc"], byLength).keys(), new SortedSet().size);
print(new SortedMultiset<bigint>([1n, 2n], descending).keys(), new SortedMultiset().size);
print(
  new SortedMap<string, bigint>(
    [
      ["bb", 1n],
      ["a", 2n],
    ],
    byLength,
  ).values(),
  new SortedMap().size,
);

const bits: Bitset = new Bitset(70).set(0).set(33).set(5, true).set(5, false).flip(69);
const other: Bitset = bits.clone().shiftLeft(33).orShiftLeft(1);
print(bits.size, String(bits.get(33)), bits.count(), bits.ceiling(0) ?? -1, bits.ceiling(1) ?? -1, other.ceiling(68) ?? -1);
for (const result of [bits.clone().and(other), bits.clone().or(other), bits.clone().xor(other)])
  print(result.count(), result.not().shiftRight(32).count());
