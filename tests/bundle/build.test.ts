import esbuild from "esbuild";
import { buildBundle } from "../../scripts/bundle/bundle";
import { featuresToHide } from "../../scripts/bundle/node-features";
import { library } from "../../scripts/bundle/plugins";
import { judgepack } from "../support/processes";
import { folder, judgeSum, SUM, sumFolder, sumProblem, templated } from "../support/workspace";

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
  ['import { x } from "./missing"; x();', /^solution.ts:1:19: Could not resolve ".\/missing"/],
  ["const a = 1; ({ a } = {});", /^solution.ts:1:17: Cannot assign to "a"/],
  ['import { prnt } from "judgepack/lib"; prnt();', /No matching export in "judgepack\/lib" /],
  ["\nconst = 1;", /^solution.ts:2:7: /],
  [
    `console.log("${"x".repeat(70_000)}");`,
    /the bundle is 7\d+ bytes even when minified.*largest parts: solution.ts \(68.4 KB\)/,
  ],
])("build error %#", async (source, message) => {
  await expect(build(source)).rejects.toThrow(message);
});

test.each([
  ['try { require("left-pad"); } catch {}', /^solution.ts:1:15: Could not resolve "left-pad": /],
  ['if (process.argv[2]) import("./gone");', /^solution.ts:1:29: Could not resolve ".\/gone": /],
  ["if (process.argv[2]) require(process.argv[2]);", /not a string literal: a judge may lack/],
  ["if (process.argv[2]) import(process.argv[2]);", /not a string literal: a judge may lack/],
])("%s builds, with a note", async (source, note) => {
  expect((await build(source)).notes).toEqual([expect.stringMatching(note)]);
  expect((await judgeSum({ "solution.ts": `${source} console.log(3);` })).verdict).toBe("AC");
});

describe("what old runtimes lack", () => {
  const OWN_REQUIRE = 'const load = require("module").createRequire(__filename);';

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
    ['import { prefixSums } from "judgepack/lib"; [prefixSums([1])].toSorted()', ".toSorted"],
    ['import "node:readline/promises"', '"readline/promises"'],
    ['if (process.argv.length > 9) "a b".split(" ").at(0)', ".at"],
    ["try { process.exit() } catch { [1].at(0) }", ".at"],
    ["try { [1].at(0) } finally {}", ".at"],
    ["new Set().union(new Set())", ".union"],
    ["crypto.randomUUID()", "crypto"],
    ['import { rmSync } from "node:fs"; rmSync("x")', "fs.rmSync"],
    ['import fs from "fs"; fs.cpSync("x", "y")', "fs.cpSync"],
    ['require("os").availableParallelism()', "os.availableParallelism"],
    ['new RegExp("3", "d").test("")', "the flag /d"],
    ['console.log((atob) => atob); atob("")', "atob"],
    ['console.log((atob) => atob); globalThis.atob("")', "atob"],
    ['console.log(() => { const os = require("os"); os.machine() }, (os) => os)', "os.machine"],
  ])("%s fails the build", async (source, feature) => {
    await expect(build(`// a comment\n${source};`)).rejects.toThrow(
      `solution.ts:2: ${feature} needs Node`,
    );
  });

  test.each([
    'console.log("x.at(0) structuredClone(x)")',
    "class List { at(i) { return i; } } console.log(new List().at(0))",
    "class List extends Array { at(i) { return i; } } console.log(new List().at(0))",
    "class Sets { union = () => 1; } console.log(new Sets().union())",
    "class Sets { union = () => this.#find(); #find() {} } console.log(new Sets().union())",
    "Array.prototype.at = function (i) { return this[i]; }; console.log([1].at(0))",
    "function structuredClone(x) { return x; } console.log(structuredClone(1), structuredClone)",
    'if (typeof structuredClone === "function") console.log(structuredClone(1))',
    'if (typeof Iterator === "function") console.log(Iterator.from([]))',
    'if ("hasOwn" in Object) console.log(Object.hasOwn({}, 1))',
    "globalThis.structuredClone ??= (x) => x; console.log(structuredClone(1))",
    'Object.defineProperty(Array.prototype, "at", { value() {} }); console.log([1].at(0))',
    "Object.assign(Object, { hasOwn() {} }); console.log(Object.hasOwn({}, 1))",
    "Array.prototype.at ??= function (i) { return this[i]; }; console.log([1].at(0))",
    "console.log([1].at?.(0), [].at ? [1].at(0) : 1)",
    "console.log(new WebAssembly.Memory({ initial: 1 }).grow(1), process.stdin.destroy())",
    'require("util"); console.debug(); console.log(1)',
    "const o = { at: (i) => i }; console.log(o.at(0))",
    "try { console.log([1].at(0)) } catch {}",
    "console.log(Object.keys({}).map(String), [...new Map().keys()].map(String))",
    'import crypto from "crypto"; console.log(crypto.randomBytes(1))',
    'import { type Reader } from "judgepack"; console.log(1)',
  ])("%s is the program's own", async (source) => {
    expect((await build(source)).code).toContain("console.log");
  });

  test("a regular expression's new flag fails the build", async () => {
    await expect(build('console.log(/3/d.test(""));', { node: 15 })).rejects.toThrow(
      /^solution.ts:1:.*flag "d"/,
    );
  });

  test("a call that is made only if it exists is allowed where that syntax is kept", async () => {
    expect((await build("console.log([1].with?.(0));", { node: 18 })).code).toContain(".with?.(0)");
  });

  test.each([
    ["const last = (a) => a.at(-1); console.log(last({ at: () => 1 }) + last([2]));", ".at", 16],
    ["const { hasOwn } = Object; console.log(2 + hasOwn([0], 0));", "Object.hasOwn", 16],
    ["process.stdin.toArray().then(() => console.log(3));", ".toArray", 17],
  ])("%s fails when it runs, as it would there", async (source, feature, since) => {
    const judge = (node) => judgeSum({ "solution.ts": source, "problem.json": { node } });
    expect(await judge(15)).toMatchObject({
      verdict: "RE",
      message: expect.stringMatching(`at solution.ts:1: .*\n${feature} needs Node ${since}, `),
    });
    expect((await judge(18)).verdict).toBe("AC");
  });

  test.each([
    ['try { require("stream/consumers"); console.log(3); } catch {}', "WA", /got the end|nothing/],
    [`${OWN_REQUIRE} load("stream/consumers"); console.log(3);`, "RE", /consumers" needs Node 16/],
    [
      `${OWN_REQUIRE} load("node:fs"); console.log(3);`,
      "RE",
      /Node 15 does not know .* write "fs"/,
    ],
  ])("%s finds no such module, as it would not there", async (source, verdict, message) => {
    const judge = (node) => judgeSum({ "solution.ts": source, "problem.json": { node } });
    expect(await judge(15)).toMatchObject({ verdict, message: expect.stringMatching(message) });
    expect((await judge(16)).verdict).toBe("AC");
  });

  test("a number with no map is not blamed on the judge's Node", async () => {
    const { message } = await judgeSum({ "solution.ts": "process.argv.length.map(String);" });
    expect(message).toMatch(/map is not a function\nat solution.ts:1: .*$/);
  });

  test("a static function is suspected only if its owner is named", () => {
    expect(featuresToHide("Buffer.from([])", 12)).toEqual([]);
    expect(featuresToHide("Iterator.from([])", 12)).toContain("Iterator.from");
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

test("a build reads only the library's topics that are imported by name, or else all", async () => {
  const topicsRead = async (source) => {
    const read = new Set();
    const note = ({ path }) => void read.add(path.split("/")[1]);
    const spy = { name: "spy", setup: (build) => build.onLoad({ filter: /^lib/ }, note) };
    const stdin = { contents: source, sourcefile: "a.ts", loader: "ts" };
    const resolveDir = folder({ "a.ts": source }).root;
    const plugins = [spy, library];
    await esbuild.build({
      stdin: { ...stdin, resolveDir },
      plugins,
      bundle: true,
      platform: "node",
      write: false,
    });
    return read;
  };
  const named = await topicsRead('import { Heap as H, print } from "judgepack/lib"; print(H);');
  expect([named.has("containers"), named.has("graphs")]).toEqual([true, false]);
  expect(await topicsRead('import * as all from "judgepack/lib"; all.print(1);')).toContain(
    "graphs",
  );
});

test("an import that the template would hide fails the build", async () => {
  await expect(
    build(`\nimport { print } from "./other";\n${templated("print(1);")}`),
  ).rejects.toThrow(/^solution.ts:2: .* The template has its own print: /);
  await build(`import { print as show } from "judgepack/lib";\n${templated("show(1);")}`);
});
