// Imports, large stacks and types: what a hard problem needs of a bundle.

import { buildBundle } from "../../scripts/bundle/bundle";
import { baseTsconfig } from "../../scripts/program/tsconfig";
import { bundlePath } from "../support/pack";
import { judgepack, runScript, start } from "../support/processes";
import { folder, judgeSum, SUM, sumFolder, sumProblem } from "../support/workspace";

describe("imports", () => {
  const SHARED = {
    "../../shared/math.ts":
      'export const unused = () => "never";\nexport function add(a, b) {\n  return a.x.y + b;\n}\nif (import.meta.main) console.log("self-test");',
    "../../node_modules/three/package.json": { main: "index.js" },
    "../../node_modules/three/index.js": "module.exports = 3;",
  };

  test("of files and packages make one script, without unused code", async () => {
    const source =
      'import { add } from "../../shared/math"; import three from "three";\nif (import.meta.main) console.log(add({ x: { y: 0 } }, three));';
    const problem = sumProblem({ ...SHARED, "solution.ts": source });
    expect((await buildBundle(problem)).code).not.toContain("never");
    expect((await runScript(await bundlePath(problem))).stdout).toBe("3\n");
  });

  describe.each([
    ["a.ts", "export {};"],
    ["a.ts", ""],
    ["a.js", "export {};"],
    ["a.cjs", "exports.a = 1;"],
    ["a.mjs", ""],
  ])("such as %s with %j are not the main module, and the solution is", (name, mode) => {
    const TESTS = `console.log([
      require.main === module, module === require.main, require.main == module, !module.parent,
      process.mainModule === module, module.id === ".", require.main.filename === module.filename,
      process.argv[1] === __filename, __filename == require.main.filename,
      require("path").resolve(__filename) === require("path").resolve(process.argv[1]),
      import.meta.main, (({ main }) => main)(import.meta), import.meta.filename === process.argv[1],
      process.argv[1] === require("url").fileURLToPath(import.meta.url),
    ].map(Number).join(""));`;

    test.concurrent.each([
      ["", {}],
      ["await 0;", {}],
      ["", { stackMb: 16 }],
      ["await 0;", { stackMb: 16, node: 22 }],
    ])("%j %j", async (more, config) => {
      const files = { [name]: mode + TESTS, "solution.ts": `import "./${name}"; ${more}${TESTS}` };
      const path = await bundlePath(sumProblem({ ...files, "problem.json": config }));
      expect(await runScript(path)).toMatchObject({
        stdout: `${"0".repeat(14)}\n${"1".repeat(14)}\n`,
      });
    });
  });

  test.each([
    ["const module = { parent: 3 }; export default module.parent;"],
    ["export default ((module: any) => module.parent)({ parent: 3 });"],
    ['export default "import.meta.url".length - 12;'],
    ["export default `import.meta.main`.length - 13;"],
    ["export default /module.parent/.source.length - 10;"],
    ['export default "__filename === x".length - 13;'],
    ['const __filename: any = 3; export default __filename === 3 ? 3 : "changed";'],
    ['export default require("fs").existsSync(__filename) ? 3 : "no such file";'],
    ['export default require("fs").existsSync(__filename) === true ? 3 : "no such file";'],
  ])("keep what only looks like a test for the main module: %s", async (source) => {
    const files = { "a.ts": source, "solution.ts": 'import a from "./a"; console.log(a);' };
    expect((await judgeSum(files)).verdict).toBe("AC");
  });

  test("may ask whether there is a __filename, which Deno lacks", async () => {
    const problem = sumProblem({
      "a.js": 'console.log(typeof __filename !== "undefined");',
      "solution.ts": 'import "./a.js";',
    });
    const { path } = folder({ "main.mjs": (await buildBundle(problem)).code });
    const ran = await start(process.execPath, [path("main.mjs")]).done;
    expect([ran.stdout, ran.stderr]).toEqual(["false\n", ""]);
  });

  test.each(["k.js", "k.json"])("as text are not taken for code: %s", async (name) => {
    const source = `import text from "./${name}" with { type: "text" }; console.log(text.length - 12);`;
    const result = await judgeSum({ [name]: '"module.parent"', "solution.ts": source });
    expect(result.verdict).toBe("AC");
  });

  test("are named in a syntax error", async () => {
    const problem = sumProblem({
      "../../shared/bad.ts": "import.meta.main;\nlet let;;)",
      "solution.ts": 'import "../../shared/bad";',
    });
    await expect(buildBundle(problem)).rejects.toThrow(/^..\/..\/shared\/bad.ts:2:/);
  });

  test("that mix modes leave no mark of the build in the bundle", async () => {
    const problem = sumProblem({ ...SHARED, "solution.ts": 'import three from "three"; three;' });
    expect((await buildBundle(problem)).code).not.toMatch(/judgepack-mark|StartsHere/);
  });

  test("are named in a crash", async () => {
    const { message } = await judgeSum({
      ...SHARED,
      "solution.ts": 'import { add } from "../../shared/math";\nadd(1, 2);',
    });
    expect(message.split("\n").slice(1)).toEqual([
      "at ../../shared/math.ts:3: return a.x.y + b;",
      "at solution.ts:2: add(1, 2);",
    ]);
  });

  test("a bundle over the source limit is minified, with a note", async () => {
    const long = "n".repeat(1000);
    const source = `function f(${long}) { return ${long} + ${long}; }\nconsole.log(f(process.argv.length - 0.5));`;
    const { root, read } = sumFolder({
      "solution.ts": source,
      "problem.json": { sourceLimitKb: 2 },
    });
    expect(await judgepack(root, ["test"])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/minified.*2 KB/),
    });
    expect(read("dist/sum.js").length).toBeLessThan(2048);
  });

  test("a bundle with no room for the rewrites goes without them, with a note", async () => {
    const { root } = sumFolder({ "problem.json": { sourceLimitKb: 2 } });
    expect(await judgepack(root, ["test"])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("no room for the rewrites"),
    });
  });
});

test("a bundle keeps the syntax that its Node has", async () => {
  const source = "class A { #n = 3; get() { return this.#n; } } console.log(new A().get());";
  const build = async (node) =>
    (await buildBundle(sumProblem({ "solution.ts": source, "problem.json": { node } }))).code;
  expect(await build(15)).toContain("this.#n");
  expect(await build(12)).not.toContain("this.#n");
});

test("top-level await works, and its errors have their lines", async () => {
  const source =
    'import { readFile } from "node:fs/promises";\nexport const text = await readFile("/dev/stdin", "utf8");\nconsole.log(text.length - 1);';
  const judge = (more) => judgeSum({ "solution.ts": source + more, "problem.json": { node: 22 } });
  expect((await judge("")).verdict).toBe("AC");
  expect((await judge("\nnull.x;")).message).toMatch(/^TypeError.*\nat solution.ts:4/);
});

test("a bundle also runs as an ES module", async () => {
  const { root, path } = sumFolder({
    "../../package.json": { type: "module" },
    "solution.ts": `if (require.main === module) {${SUM}}`,
  });
  await judgepack(root, ["build"]);
  const expected = process.getBuiltinModule ? "3\n" : "";
  expect((await runScript(path("dist/sum.js"), "1 2")).stdout).toBe(expected);
});

describe("deep recursion", () => {
  const DEEP = "const depth = (n) => (n ? 1 + depth(n - 1) : 0);\n";
  const config = { stackMb: 256, memoryLimitMb: 1024, timeLimitMs: 20_000 };
  const run = async (source, input) =>
    runScript(
      await bundlePath(sumProblem({ "solution.ts": DEEP + source, "problem.json": config })),
      input,
    );

  test("stackMb gives a million frames with no flags, and keeps the order of output and the exit code", async () => {
    const source =
      'console.log(depth(1e6)); require("fs").writeSync(1, "b\\n"); process.stdout.write("c".repeat(1e6)); console.error("e"); process.exit(7);';
    expect(await run(source)).toEqual({
      code: 7,
      stdout: `1000000\nb\n${"c".repeat(1e6)}`,
      stderr: "e\n",
    });
  });

  test("standard input can be read as a stream", async () => {
    const source =
      'require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(depth(Number(line))));';
    expect((await run(source, "5\n100000\n")).stdout).toBe("5\n100000\n");
  });

  test("it works where the bundle is no file", async () => {
    const { code } = await buildBundle(
      sumProblem({ "solution.ts": `${DEEP}console.log(depth(1e5));`, "problem.json": config }),
    );
    expect((await start(process.execPath, ["-e", code]).done).stdout).toBe("100000\n");
  });

  test.each([
    ["RE", "\nnull.x;", config, /^TypeError.*\nat solution.ts:3/],
    ["RE", "depth(1e7);", { ...config, stackMb: 8 }, /solution.ts:1.*\n.*raise "stackMb" from 8/],
    ["TLE", "for (;;);", { ...config, timeLimitMs: 500 }, /CPU/],
    [
      "AC",
      "console.log(depth(1e6) * 3e-6);",
      { ...config, stackMb: undefined, judgeStackMb: 1024 },
      /^$/,
    ],
  ])("%s: %j", async (verdict, source, settings, message) => {
    expect(
      await judgeSum({ "solution.ts": DEEP + source, "problem.json": settings }),
    ).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });
});

describe("check", () => {
  test("goes by the problem's Node, follows imports, and agrees with an editor", async () => {
    const { root, write, path } = sumFolder({
      "problem.json": { node: 15 },
      "solution.ts":
        'import { n } from "./n";\nimport { print } from "judgepack/lib";\nprint([n].at(0) ?? "a".replaceAll("a", "b"));',
      "n.ts": 'export const n: number = "3";',
    });
    const { code, stdout } = await judgepack(root, ["check"]);
    expect(stdout).toMatch(
      /^problems\/sum\/n.ts:1:14: .*\nproblems\/sum\/solution.ts:3:11: Property 'at'.*\nsum: 2 errors for Node 15\n$/,
    );
    expect(code).toBe(1);
    const tsc = await start(process.execPath, [require.resolve("typescript/bin/tsc")], {
      cwd: path("problems/sum"),
    }).done;
    expect(tsc.stdout.match(/^\S+/gm)).toEqual(["n.ts(1,14):", "solution.ts(3,11):"]);

    write("problems/sum/problem.json", { node: 22 });
    write(
      "problems/sum/n.ts",
      "export const n = await Promise.resolve(new Set([1]).union(new Set()).size);",
    );
    expect(await judgepack(root, ["check"])).toMatchObject({
      code: 0,
      stdout: "sum: no errors for Node 22\n",
    });
  });

  test("holds only the user's own files to a stricter setting", async () => {
    const { root } = sumFolder({
      "tsconfig.json": {
        extends: baseTsconfig(12),
        compilerOptions: { noUncheckedIndexedAccess: true },
      },
      "solution.ts":
        'import { print, readNumbers } from "judgepack/lib";\nprint(readNumbers(1)[0] + 1);',
    });
    expect((await judgepack(root, ["check"])).stdout).toMatch(
      /^problems\/sum\/solution.ts:2:7: .*\nsum: 1 error for Node 12\n$/,
    );
  });

  test("test does not check types, and copy only warns", async () => {
    const { root, read } = sumFolder({ "solution.ts": "const n: string = 3; console.log(n);" });
    expect((await judgepack(root, ["test"])).code).toBe(0);
    expect(await judgepack(root, ["copy", "sum"])).toEqual({
      code: 0,
      stdout: read("dist/sum.js"),
      stderr: expect.stringMatching(/solution.ts:1:7: .*\nwarning: 1 type error/),
    });
  });
});
