// What holds for all the rewrites together.

import { buildBundle } from "../../../scripts/bundle/bundle";
import { judgeSum, sumProblem, templated } from "../../support/workspace";
import { compare } from "./compare";

const HABITS = `const rows = "3 4\\n1 2".split("\\n").map((line) => line.split(" ").map(Number)), q = [...Array(3).keys()], seen = new Set();
  for (const [a, b] of rows.sort((a, b) => a[0] - b[0])) seen.add(q.shift() + "," + a);
  show(() => [rows, seen.size, q.length]);`;
const HELPERS = ["splitToNumbers", "toQueue", "makeArray", "firstItems", "sortByKeys", "packKey"];
const usedIn = (code) => HELPERS.filter((name) => new RegExp(`${name}\\d*\\(`).test(code));

test.each([
  ["on Node 12", "", {}],
  ["with top-level await", "await 0;", {}],
  ["beside the library", 'import { Heap } from "judgepack/lib"; new Heap();', {}],
  ["beside the template", templated("print(1);"), {}],
  [
    "beside members of the user's own",
    "Array.prototype.sum = () => 0; Math.gcd = () => 0; const { max } = Math;",
    {},
  ],
  [
    "beside a class that can be iterated",
    "class Bag { *[Symbol.iterator]() {} } [...new Bag()];",
    {},
  ],
  [
    "beside the helpers' own names",
    `const ${HELPERS.map((name) => `${name} = process.pid`)}, Int32Array = process.pid;`,
    {},
  ],
])("they all apply %s", async (_, opening, config) => {
  expect(usedIn(await compare(opening + HABITS, config))).toEqual(HELPERS);
});

test.each([
  'Array.from = () => "mine";',
  "Array.prototype.shift = () => 9;",
  "Array.prototype.flat = () => 9;",
  'for (const name of ["sort"]) Array.prototype[name] = function () { return this; };',
  "const { prototype } = Array; prototype.shift = () => 9;",
  "const A = Array; A.isArray = () => false;",
  "Object.assign(Set.prototype, { add: console.log });",
  'Object.defineProperty([].constructor.prototype, "shift", { value: () => 9 });',
  "Array.prototype[Symbol.iterator] = function* () { yield [7, 8]; };",
  "const { values } = []; class Odd extends Array { [Symbol.iterator]() { return values.call([]); } } new Odd();",
  "globalThis.Number = () => 9;",
  "Number = () => 9;",
  'eval("q.pop()" && "");',
  'require("worker_threads");',
  `console.log(${Array(5000).fill("seed").join(" + ")});`,
])("none applies beside case %#", async (opening) => {
  expect(usedIn(await compare(opening + HABITS))).toEqual([]);
});

test("an error names its own line, in a rewritten expression that spans lines", async () => {
  const source = `const rows = Array.from(
    { length: 2 },
    (_, i) => "1 x"
      .split(" ").map(Number)
      .missing(i));`;
  expect((await judgeSum({ "solution.ts": source })).message).toMatch(
    /\nat solution.ts:5: \.missing\(i\)/,
  );
});

test("a bundle holds only the helpers that it uses", async () => {
  const { code } = await buildBundle(sumProblem());
  expect(code).toContain("function splitToNumbers");
  expect(code).not.toMatch(/splitToBigInts|separatorsOf|acorn|Queue|sortBy/);
});

test("the checked run sees the untuned code", async () => {
  const { buildChecked } = await import("../../../scripts/checked/build");
  expect((await buildChecked(sumProblem())).code).not.toContain("splitToNumbers");
});
