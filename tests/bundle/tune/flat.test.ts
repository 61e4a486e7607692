import { expectUses } from "./compare";

test("flat gives the same array, for any values", () => {
  const body = `const holed = (items) => (delete items[int(0, 3)], items);
    const value = (depth) => depth < 2 && int(0, 1) ? list(depth + 1)
      : pick([int(-9, 9), -0, NaN, 0.5, 1n, "", "ab", null, undefined, Int32Array.of(1, 2), { length: 1, 0: 1 }]);
    const list = (depth) => pick([(items) => items, holed, Object.freeze])(times(int(0, 5), () => value(depth)));
    const own = { flat: () => "mine" };
    for (const rows of [...times(400, () => list(0)), own, Object.assign([[1]], own), null, "ab", Int32Array.of(1)])
      show(() => rows.flat());`;
  return expectUses(body, "flatten", 1);
});

test("a result of the library's still sorts by value", () => {
  const body = `import { prefixSums } from "judgepack/lib";
    show(() => [...prefixSums([10, -1]).map((sum) => [sum]).flat().sort()]);`;
  return expectUses(body, "flatten", 1);
});

test("a depth keeps the original call", () =>
  expectUses("show(() => [[[1]]].flat(2));", "flatten", 0));
