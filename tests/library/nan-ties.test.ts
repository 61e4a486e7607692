// Infinity - Infinity is NaN, which Array#sort takes for a tie.

import { Heap, SortedMap, SortedMultiset, SortedSet } from "../../scripts/library";

const falling = (a, b) => b - a;

test("a sorted set holds an infinity once", () => {
  const set = new SortedSet([Infinity, 1, Infinity], falling);
  expect([set.add(Infinity), set.keys(), set.higher(Infinity)]).toEqual([false, [Infinity, 1], 1]);
});

test("a sorted multiset counts and deletes an infinity", () => {
  const keys = new SortedMultiset([Infinity, 1, Infinity], falling);
  expect([keys.count(Infinity), keys.delete(Infinity), keys.size]).toEqual([2, true, 2]);
});

test("a sorted map finds an infinity", () => {
  expect(new SortedMap([[Infinity, 7]], falling).get(Infinity)).toBe(7);
});

test("a heap takes NaN as it takes 0", () => {
  const drain = (tie) => {
    const heap = new Heap([1, 2, 3, 4], () => tie);
    return [heap.pop(), heap.pop(), heap.pop(), heap.pop()];
  };
  expect(drain(NaN)).toEqual(drain(0));
});
