import * as lib from "../../scripts/library";

const MOD = 998244353;
const automaton = () => new lib.AhoCorasick(["a", "aa", "ab", "b"]);
const FIELDS = ["nodeOf", "link", "depth", "order", "matches"];

test.each([
  () => lib.prefixSums([1, 2]),
  () => lib.slidingMin([1, 2], 1),
  () => lib.slidingMax([1, 2], 1),
  () => lib.prefixFunction("aab"),
  () => lib.palindromeLengths("aab"),
  () => automaton().countEach("aab"),
  () => automaton().transitions("ab"),
  ...FIELDS.map((field) => () => automaton()[field]),
  ...["convolutionMod", "xorConvolution", "orConvolution", "andConvolution"].map(
    (name) => () => lib[name]([1, 2], [3], MOD),
  ),
  () => lib.seriesInverse([1, 2], 3, MOD),
  () => lib.seriesQuotient([1], [1, 2], 3, MOD),
  () => lib.seriesLog([1, 2], 3, MOD),
  () => lib.seriesExp([0, 2], 3, MOD),
  () => lib.seriesPow([1, 2], 2, 3, MOD),
  () => lib.seriesPow([1, 2], 9, 3, MOD),
  () => lib.seriesPow([0, 2], 9, 3, MOD),
  () => lib.polynomialDivision([7, 3, 1], [1, 1], MOD).quotient,
  () => lib.polynomialDivision([7, 3, 1], [1, 1], MOD).remainder,
  () => lib.findRecurrence([1, 2, 4, 8], MOD),
  () => lib.convolution([1, 2], [3, 4]),
  () => lib.suffixArray("banana"),
  () => lib.lcpArray("banana"),
  () => lib.zFunction("banana"),
  () => lib.compress([5, 3, 9]).ranks,
])("case %#, %s, is a typed array that maps like an array", (call) => {
  expect(ArrayBuffer.isView(call())).toBe(true);
  for (const list of [
    call(),
    call().slice(1),
    call().subarray(1),
    call().toReversed(),
    call().toSorted(),
    call().with(0, 1),
  ])
    for (const toItem of [(value, i) => value * 5e9 + i / 2, String])
      expect([...list.map(toItem)]).toStrictEqual([...list].map(toItem));
});

test("a result's with is as a typed array's", () => {
  const sums = lib.prefixSums([1, 2]);
  expect([...sums.with(-1, 9), ...sums.with(1 / 2, 8), ...sums]).toEqual([
    0, 1, 9, 8, 1, 3, 0, 1, 3,
  ]);
  expect(() => sums.with(3, 0)).toThrow(RangeError);
});

test("what a result's map gives is an array, and sorts by value unless told otherwise", () => {
  const mapped = () => lib.prefixSums([10, -1, 91]).map((sum) => sum);
  expect(Array.isArray(mapped())).toBe(true);
  expect([...mapped().sort()]).toEqual([0, 9, 10, 100]);
  expect([...mapped().toSorted()]).toEqual([0, 9, 10, 100]);
  expect([...mapped().toReversed().sort()]).toEqual([0, 9, 10, 100]);
  expect([...mapped().with(0, 2).sort()]).toEqual([2, 9, 10, 100]);
  expect([...mapped().filter(Boolean).sort()]).toEqual([9, 10, 100]);
  expect([...mapped().sort(lib.descending)]).toEqual([100, 10, 9, 0]);
});

test.each(FIELDS)("changing an automaton's %s spoils nothing", (field) => {
  const answers = (each) => {
    const found = [];
    each.forEachMatch("aabab", (...match) => found.push(match));
    return [found, each.countEach("aabab"), each.transitions("ab")];
  };
  const changed = automaton();
  expect(changed[field].reverse()).toBe(changed[field]);
  expect(answers(changed)).toEqual(answers(automaton()));
});

test("changing bigDijkstra's parents spoils no path", () => {
  const graph = new lib.Graph(2);
  graph.addEdge(0, 1);
  const { parent, pathTo } = lib.bigDijkstra(graph, 0);
  parent.fill(-1);
  expect(pathTo(1)).toEqual([0, 1]);
});
