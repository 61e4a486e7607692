import { ownCopy } from "../../scripts/library/ranges/own-copy";
import { assertAccepted } from "../support/pack";
import { judgeSum } from "../support/workspace";

afterEach(() => jest.restoreAllMocks());

test("each set of callbacks gets its own copy, and the first gets the function itself", () => {
  const code = (callback) => callback(6, 7);
  const makeSum = () => (a, b) => a + b;
  const copies = [[makeSum()], [Math.min], [Math.max], [Math.max, Math.min]].map((callbacks) =>
    ownCopy(code, callbacks),
  );
  expect([copies[0], new Set(copies).size]).toEqual([code, 4]);
  expect(copies.map((copy) => copy(makeSum()))).toEqual([13, 13, 13, 13]);
  // A tree for each test case makes the same callback again, and compiles nothing more.
  expect(ownCopy(code, [makeSum()])).toBe(code);
  expect(ownCopy(code, [Math.min])).toBe(copies[1]);
});

test("no two copies have one text, and there are at most 64", () => {
  const code = () => 1;
  const callbacks = Array.from({ length: 100 }, (_, i) => new Function(`return ${i}`));
  const compile = jest.spyOn(globalThis, "Function").mockImplementation(function () {
    return () => code;
  });
  for (const callback of callbacks) ownCopy(code, [callback]);
  const texts = compile.mock.calls.flat();
  compile.mockRestore();
  expect([texts.length, new Set(texts).size]).toEqual([63, 63]);
});

describe("every kind of tree works from a copy", () => {
  const source = (
    opening,
  ) => `import { FlatLazySegmentTree, FlatSegmentTree, LazySegmentTree, MinMaxTree, print, SegmentTree, SumTree } from "judgepack/lib";
    ${opening}
    const values = [3, 1, 4, 1, 5];
    const least = new SegmentTree(values, { identity: Infinity, combine: Math.min });
    const most = new SegmentTree(values, { identity: 0, combine: Math.max });
    const sums = new LazySegmentTree(values, { identity: 0, combine: (a, b) => a + b, apply: (t: number, x, n) => x + t * n, compose: (a, b) => a + b });
    const peaks = new LazySegmentTree(values, { identity: 0, combine: Math.max, apply: (t: number, x) => x * t, compose: (a, b) => a * b });
    const products = new FlatSegmentTree(values, { identity: [1], combine: (d, to, l, r) => void (d[to] = d[l] * d[r]) });
    const bits = new FlatLazySegmentTree(values, { identity: [0], tagWidth: 1, combine: (d, to, l, r) => void (d[to] = d[l] | d[r]),
      apply: (d, at, t, tag) => void (d[at] |= t[tag]), compose: (t, to, newer, older) => void (t[to] = t[newer] | t[older]) });
    const ready = [new SumTree(values), new MinMaxTree(values)] as const;
    for (const to of [4, 2]) {
      sums.apply(0, to, 10), peaks.apply(0, to, 2), bits.apply(0, to, [4 * to]);
      for (const tree of ready) tree.add(0, to, 1);
    }
    most.set(1, 9);
    print(least.query(2, 3), most.query(), sums.query(1, 4), peaks.get(0), products.query(), bits.query(1, 3), ready[0].sum(1), ready[1].min());`;
  const FORBID = "globalThis.Function = function () { throw new EvalError(); } as never;";

  test.each([
    ["for Node 12", "", {}],
    ["when minified", "", { node: 22, sourceLimitKb: 20 }],
    ["or, where code may not be made from text, from the original", FORBID, {}],
  ])("%s", async (_, opening, config) => {
    const files = {
      "solution.ts": source(opening),
      "samples/1.ans": "4 9 46 12 60 29 15 2",
      "problem.json": config,
    };
    assertAccepted(await judgeSum(files));
  });
});
