import { buildBundle } from "../scripts/build/bundle";
import { judgepack } from "./support/processes";
import { SUM, sumFolder, sumProblem } from "./support/workspace";

const build = (source, config = {}) =>
  buildBundle(sumProblem({ "solution.ts": source, "problem.json": config, "other.ts": "" }));

test("a bundle is headed by its problem, and is the same wherever and however it was saved", async () => {
  const config = { title: "A + B", url: "https://example.com/a" };
  const { code } = await build(SUM, config);
  expect(code).toMatch(/^\/\/ Problem: A \+ B\n\/\/ Link: https:\/\/example.com\/a\n/);
  expect((await build(`\ufeff${SUM.replaceAll("\n", "\r\n")}`, config)).code).toBe(code);
});

test("new syntax and the node: prefix are rewritten for Node 12", async () => {
  const { code } = await build(
    `import { writeSync } from "node:fs"; writeSync(1, process.argv[5]?.trim() ?? String(2n ** 70n));`,
  );
  expect(code).not.toMatch(/node:|\?\.|\?\?|Math\.pow/);
});

test.each([
  [
    'import fc from "fast-check"; console.log(fc);',
    /solution.ts:1:16: .*only Node's built-ins, not "fast-check"/,
  ],
  ['import { unused } from "./other";', /only Node's built-ins, not ".\/other"/],
  ['require("./other");', /only Node's built-ins/],
  ['try { require("left-pad"); } catch {}', /only Node's built-ins/],
  ["require(process.argv[2]);", /not a string literal/],
  ["import(process.argv[2]);", /not a string literal/],
  ["\nconst = 1;", /^solution.ts:2:7: /],
  [`console.log("${"x".repeat(70_000)}");`, /the bundle is 70\d+ bytes/],
])("build error %#", async (source, message) => {
  await expect(build(source)).rejects.toThrow(message);
});

describe("what old runtimes lack", () => {
  test.each([
    ["[1].at(-1)", ".at"],
    ['(process.argv as any)?.["at"](0)', ".at"],
    ["let at = 1; console.log([at].at(at++))", ".at"],
    ['"a".replaceAll("a", "b")', ".replaceAll"],
    ["structuredClone({})", "structuredClone"],
    ["globalThis.structuredClone({})", "structuredClone"],
    ["[[1]].map(structuredClone)", "structuredClone"],
    ['Object.hasOwn({}, "a")', "Object.hasOwn"],
    ["[1].findLast(Boolean)", ".findLast"],
    ["[1].toSorted()", ".toSorted"],
    ['import "node:readline/promises"', '"readline/promises"'],
  ])("%s fails the build", async (source, feature) => {
    await expect(build(`// a comment\n${source};`)).rejects.toThrow(
      `solution.ts:2: ${feature} needs Node`,
    );
  });

  test.each([
    'console.log("x.at(0) structuredClone(x)")',
    "class List { at(i) { return i; } } console.log(new List().at(0))",
    "class Sets { union = () => 1; } console.log(new Sets().union())",
    "class Sets { union = () => this.#find(); #find() {} } console.log(new Sets().union())",
    "Array.prototype.at = function (i) { return this[i]; }; console.log([1].at(0))",
    "function structuredClone(x) { return x; } console.log(structuredClone(1), structuredClone)",
  ])("%s is the program's own", async (source) => {
    expect((await build(source)).code).toContain("console.log");
  });

  test("a problem can name a newer Node", async () => {
    expect((await build('"a".replaceAll("a", "b");', { node: 15 })).code).toContain("replaceAll");
    await expect(build("[1].at(0);", { node: 15 })).rejects.toThrow("built for Node 15");
    expect((await build("console.log([1].at(0));", { node: 99 })).code).toContain(".at(0)");
  });
});

test("build writes dist/, and --check fails once it is out of date", async () => {
  const { root, read, write } = sumFolder();
  expect((await judgepack(root, ["build"])).code).toBe(0);
  const built = read("dist/sum.js");
  expect((await judgepack(root, ["build", "--check"])).code).toBe(0);
  write("problems/sum/solution.ts", "console.log(3);");
  expect(await judgepack(root, ["build", "--check"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/out of date/),
  });
  write("problems/sum/solution.ts", "[3].at(0);");
  expect(await judgepack(root, ["build"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^sum: solution.ts:1: /),
  });
  expect(read("dist/sum.js")).toBe(built);
});
