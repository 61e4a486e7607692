import {
  ascending,
  descending,
  lowerBound,
  nextPermutation,
  Random,
  upperBound,
} from "../../scripts/library";

test("pairs are ordered item by item", () => {
  const random = new Random(1);
  const pairs = Array.from({ length: 300 }, () => [random.int(-12, 12), random.int(-12, 12)]);
  const sorted = [...pairs].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  expect([...pairs].sort(ascending)).toEqual(sorted);
  expect([...pairs].sort(descending)).toEqual([...sorted].reverse());
  for (const pair of pairs)
    expect(lowerBound(sorted, pair)).toBe(sorted.findIndex((each) => `${each}` === `${pair}`));
});

test.each([
  [[9], [9, 0]],
  [
    [[1], [9]],
    [[1], [10]],
  ],
  [
    [1n, 9],
    [1, 10],
  ],
  [Int32Array.of(9), Int32Array.of(10)],
  [9, 10],
])("case %# has its first value before its second", (a, b) => {
  expect([ascending(a, b), ascending(b, a), descending(a, b)]).toEqual([-1, 1, 1]);
});

test.each([
  [() => ascending({}, {}), "has no natural order"],
  [() => ascending(5, [5]), "an array and 5 have no order"],
  [() => descending(5, [5]), "an array and 5 have no order"],
  [() => lowerBound([], [1, NaN]), "NaN has no natural order"],
])("%s is refused", (call, message) => expect(call).toThrow(message));

test("a comparison's NaN is a tie", () => {
  const subtract = (a, b) => a - b;
  const items = [1, Infinity, Infinity];
  expect([lowerBound(items, Infinity, subtract), upperBound(items, Infinity, subtract)]).toEqual([
    1, 3,
  ]);
  nextPermutation(items, subtract);
  expect(items).toEqual([Infinity, 1, Infinity]);
  const low = [-Infinity, 1, -Infinity];
  nextPermutation(low, subtract);
  expect(low).toEqual([1, -Infinity, -Infinity]);
});
