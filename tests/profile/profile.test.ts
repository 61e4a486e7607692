import { chmodSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectSetupError, judgepack, LAUNCHER, start } from "../support/processes";
import { testWith } from "../support/tools";
import { folder, sumFolder } from "../support/workspace";

/** Line 3 does nearly all of the work, and V8 inlines `mix` into `main`. */
const MIX = `type Unused = number;
function mix(x: number): number {
  return Math.sqrt(((x * 48271.5) % 2147483647) % 1000003.5) % 7.5;
}`;
const hot = (loop = "let i = 0; i < 5e6; i++", after = "") => `${MIX}
function main(): void {
  let total = 0, count = 1e9;
  for (${loop}) total += mix(count++);
  console.log("the output", total);
  ${after}
}
main();`;
const ENDLESS = hot(";;");
const ROOMY = { timeLimitMs: 30_000 };
const HOTTEST_FUNCTION = /Function\n +\S+% +\S+% +mix +solution\.ts:2\n/;
const HOTTEST_LINE = /Line\n +\S+% +solution\.ts:3 +return Math\.sqrt/;

async function profile(files, ...args) {
  const workspace = sumFolder({ "problem.json": ROOMY, ...files });
  return { ...(await judgepack(workspace.root, ["profile", "sum", ...args])), workspace };
}

test("names the hottest function and line, though inlined, and keeps the output out", async () => {
  const { stdout, stderr, code, workspace } = await profile({ "solution.ts": hot() });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).toMatch(/^sum samples\/1 \(the only case\)\nRan for \d+ ms\. Peak memory: /);
  expect(stdout).toMatch(HOTTEST_FUNCTION);
  expect(stdout).toMatch(HOTTEST_LINE);
  expect(stdout).toMatch(/% +\(garbage collection\)\n/);
  expect(stdout).not.toMatch(/^the output/m);
  expect(workspace.has("dist")).toBe(false);
});

test("names the line of a second segment tree's callback, and a kernel in one row", async () => {
  const { stdout } = await profile({
    "problem.json": { ...ROOMY, node: 20 },
    "solution.ts": `${MIX}
      import { matrixPower, SegmentTree } from "judgepack/lib";
      new SegmentTree(9, { identity: 0, combine: Math.max });
      const tree = new SegmentTree(1000, { identity: 0, combine: (a, b) => mix(a + b + 1e9) });
      for (let i = 0; i < 5e5; i++) tree.set(i % 1000, i);
      matrixPower(Array(200).fill(Array(200).fill(1)), 2 ** 20, 101);`,
  });
  expect(stdout).toMatch(/% +solution\.ts:3 +return Math\.sqrt/);
  expect(stdout).toMatch(/% +\(WebAssembly\) +from \w+\n/);
  expect(stdout).not.toMatch(/wasm|(rise|pull) +built in/i);
});

test("counts garbage collection, built-in calls and peak memory", async () => {
  const { stdout } = await profile({
    "problem.json": { ...ROOMY, memoryLimitMb: 1024 },
    "solution.ts": `const block = Buffer.alloc(200 << 20, 1), kept = [];
      for (let i = 0; i < 1e6; i++) kept.push({ i });
      for (let i = 0; i < 2e4; i++) console.log(block[i]);`,
  });
  expect(parseFloat(/(\S+)% +\(garbage collection\)/.exec(stdout)[1])).toBeGreaterThan(0);
  expect(stdout).toMatch(/alloc +built in, from \(top level\)/);
  expect(parseFloat(/Peak memory: (\S+)/.exec(stdout)[1])).toBeGreaterThan(230);
});

const sharesIn = (stdout, row) =>
  new RegExp(`^(.*)% +${row}`, "m").exec(stdout)[1].split("%").map(Number);

test("a line gets the time of its console.log, and a caller's total holds what it called", async () => {
  const { stdout } = await profile({
    "solution.ts": `function main() {
        console.log("start");
        for (let i = 0; i < 1e5; i++) console.log({ i });
      }
      main();`,
  });
  expect(sharesIn(stdout, "solution.ts:3 ")[0]).toBeGreaterThan(50);
  const [self, total] = sharesIn(stdout, "main ");
  expect(total - self).toBeGreaterThan(50);
});

test("waiting has a row, and a function that bundling renamed keeps its name", async () => {
  const { stdout } = await profile({
    "part.ts": "function mix() { return 1; }\nexport const one = mix();",
    "solution.ts": `import { one } from "./part"; ${hot(undefined, "setTimeout(() => one, 1000);")}`,
  });
  expect(stdout).toMatch(/% +\(waiting\)\n/);
  expect(stdout).toMatch(/% +mix +solution\.ts:2\n/);
});

testWith("linux")("a stack that the system refuses is named", async () => {
  const { root } = sumFolder({
    "solution.ts": "const f = (n) => n && f(n - 1) + 1; f(1e6);",
    "problem.json": { stackMb: 256 },
  });
  const args = [
    "-c",
    'ulimit -s 8192; exec "$@"',
    "sh",
    process.execPath,
    LAUNCHER,
    "profile",
    "sum",
  ];
  expect((await start("sh", args, { cwd: root }).done).stdout).toMatch(
    /no profile: .* ulimit -H -s/,
  );
});

const DEEP = "const depth = (n: number): number => (n ? depth(n - 1) + 1 : 0); depth(3e5);";

test.each([
  ["process.exit", hot(undefined, "process.exit(0);"), {}, 0, /Ran for/],
  ["a crash", hot(undefined, "null.x;"), {}, 1, /RE: TypeError.*\nat solution\.ts:9/],
  ["an exit listener", hot().replace(/main\(\);$/, 'process.on("exit", main);'), {}, 0, /Ran for/],
  ["a top-level await", `${hot()}\nawait 0;`, {}, 0, /Ran for/],
  ["an endless loop", ENDLESS, { timeLimitMs: 400 }, 0, /Stopped after .* still running/],
  ["stackMb", hot(undefined, DEEP), { stackMb: 128 }, 0, /Ran for/],
  ["judgeStackMb", hot(undefined, DEEP), { judgeStackMb: 128 }, 0, /Ran for/],
  ["an endless loop under stackMb", ENDLESS, { stackMb: 64, timeLimitMs: 400 }, 0, /Stopped/],
  [
    "a minified bundle",
    `${hot()}\nlet ${"a".repeat(2000)} = main;`,
    { sourceLimitKb: 1 },
    0,
    /Ran/,
  ],
])("reports with %s", async (_, solution, config, exitCode, pattern) => {
  const { stdout, code } = await profile({
    "solution.ts": solution,
    "problem.json": { ...ROOMY, ...config },
  });
  expect(stdout).toMatch(pattern);
  expect(stdout).toMatch(HOTTEST_LINE);
  expect(code).toBe(exitCode);
});

test.each([
  ["memory", "const all = []; for (;;) all.push(new Array(1e5).fill(1));", { memoryLimitMb: 64 }],
  ["output", 'for (;;) require("fs").writeSync(1, "x".repeat(999));', { outputLimitMb: 1 }],
  [
    "output",
    'for (;;) require("fs").appendFileSync("a", "x".repeat(999));',
    { outputLimitMb: 1, outputFile: "a" },
  ],
])("stops a run that passes the %s limit, and reports", async (limit, solution, config) => {
  const { stdout } = await profile({
    "solution.ts": solution,
    "problem.json": { ...ROOMY, ...config },
  });
  expect(stdout).toMatch(new RegExp(`Stopped after .* past the ${limit} limit[^]*Self +Total`));
});

testWith("unix")("says so when there can be no profile", async () => {
  const killed = await profile({ "solution.ts": 'process.kill(process.pid, "SIGKILL");' });
  expect(killed).toMatchObject({ code: 1, stdout: expect.stringMatching(/no profile: .* killed/) });
  const solution = 'require("child_process").execSync("sleep 60");';
  const stuck = await profile({ "solution.ts": solution }, "--seconds", "1");
  expect(stuck).toMatchObject({ code: 1, stdout: expect.stringMatching(/cannot be interrupted/) });
});

test("names imported files and the library, in the report and in a saved profile", async () => {
  const { stdout, workspace } = await profile(
    {
      "my mix.ts": `${MIX}\nexport function spin() { let t = 0; for (let i = 0; i < 3e6; i++) t += mix(i); return t; }`,
      "solution.ts": `import { Heap } from "judgepack/lib";
        import { spin } from "./my mix";
        const heap = new Heap<number>((a, b) => a - b);
        for (let i = 0; i < 5e5; i++) heap.push((i * 7919) % 100003);
        while (heap.size) heap.pop();
        console.log(spin());`,
    },
    "--save",
    "out put.cpuprofile",
  );
  expect(stdout).toMatch(/mix +my mix\.ts:2\n/);
  expect(stdout).toMatch(/Heap\.\w+ +judgepack:lib\/\S*heap\.ts:\d+\n/);
  const { nodes, samples } = JSON.parse(workspace.read("out put.cpuprofile"));
  const url = pathToFileURL(workspace.path("problems/sum/my mix.ts")).href;
  const frames = nodes.map(({ callFrame }) => callFrame);
  expect(frames).toContainEqual(
    expect.objectContaining({ functionName: "spin", url, lineNumber: 4 }),
  );
  expect(frames.some(({ url }) => /^file:.*\/library\/.*heap\.ts$/.test(url))).toBe(true);
  const ticks = nodes.flatMap((node) => (node.callFrame.url === url ? node.positionTicks : []));
  expect(ticks.sort((a, b) => b.ticks - a.ticks)[0].line).toBe(3);
  const files = frames.filter(({ url }) => url.endsWith(".ts"));
  const countOf = (key) => new Set(files.map((frame) => frame[key])).size;
  expect(countOf("scriptId")).toBe(countOf("url"));
  expect(samples.length).toBeGreaterThan(0);
});

test("--save replaces a file only with --force", async () => {
  const { root, write, read } = sumFolder();
  write("mine", "my text");
  const save = (...args) => judgepack(root, ["profile", "sum", "--save", ...args]);
  expectSetupError(await save("mine"), /"mine" already exists; add --force/);
  expectSetupError(await save("problems", "--force"), /is a folder/);
  expectSetupError(await save("new/"), /is a folder/);
  expect(read("mine")).toBe("my text");
  expect((await save("mine", "--force")).code).toBe(0);
  expect(JSON.parse(read("mine"))).toHaveProperty("nodes");
});

/** Works for as many steps as its input says. */
const counted = (file = "0") =>
  hot(`let i = Number(require("fs").readFileSync(${file}, "utf8")); i > 0; i--`);

test("with no input named, takes the slowest case, and not the largest", async () => {
  const files = { "solution.ts": counted(), "samples/1.in": "00000001", "cases/slow.in": "2e7" };
  expect((await profile(files)).stdout).toMatch(/^sum cases\/slow \(the slowest of 2 cases\)/);
  const endless = { ...files, "cases/slow.in": "1e15", "problem.json": { timeLimitMs: 1000 } };
  const { stdout } = await profile(endless, "--seconds", "0.2");
  expect(stdout).toMatch(/^sum cases\/slow \(a case that gets TLE\)/);
});

test("takes a case, a file, standard input or a shape", async () => {
  const { root, path, write } = sumFolder({
    "problem.json": ROOMY,
    "solution.ts": 'throw new Error("read " + require("fs").readFileSync(0, "utf8"));',
    "generator.ts":
      'export default ({ fc }) => ({ small: fc.constant("few"), big: fc.constant("many") });',
  });
  write("in put.txt", "a file");
  const run = async (cwd, ...args) =>
    (await judgepack(cwd, ["profile", ...args], { input: "piped" })).stdout;
  expect(await run(root, "sum", "1")).toMatch(/^sum samples\/1\n[^]*read 1 2/);
  expect(await run(root, "sum", "in put.txt")).toMatch(/^sum in put.txt\n[^]*read a file/);
  expect(await run(root, "sum", "-")).toMatch(/read piped/);
  expect(await run(path("problems/sum"), "small")).toMatch(/^sum shapes\/small\n[^]*read few/);
  const refused = (name) => judgepack(root, ["profile", "sum", name]);
  expectSetupError(await refused("nope"), /no file, case or shape is called "nope".*shapes\/big/);
  expectSetupError(await refused("shapes/*"), /could be any of shapes\/small, shapes\/big/);
  write("problems/sum/samples/1.in", "");
  write("problems/sum/samples/1.ans", "");
  expect(await run(root, "sum")).toMatch(/^sum shapes\/big \(the largest shape\)[^]*read many/);
});

test("a problem with no input at all gets one line", async () => {
  const { root } = folder({ "problems/a/solution.ts": "" });
  expectSetupError(await judgepack(root, ["profile", "a"]), /a has no case to profile/);
});

test("gives a problem its input file", async () => {
  const { stdout } = await profile({
    "problem.json": { ...ROOMY, inputFile: "in.txt", outputFile: "out.txt" },
    "solution.ts": counted('"in.txt"'),
    "samples/1.in": "5e6",
  });
  expect(stdout).toMatch(HOTTEST_LINE);
});

test("profiles against the interactor, even after it has rejected the solution", async () => {
  const { stdout, code } = await profile({
    "interactor.cjs": 'console.log(2e7); console.error("too many queries"); process.exitCode = 1;',
    "solution.ts": counted(),
  });
  expect(stdout).toMatch(/WA: .*too many queries/);
  expect(stdout).toMatch(HOTTEST_LINE);
  expect(code).toBe(1);
});

testWith("unix")("Node stands in for Deno, and --runtime must be a Node", async () => {
  const { stderr, code, workspace } = await profile({ "problem.json": { engine: "deno" } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/Node stands in/) });
  const withRuntime = (script) => {
    workspace.write("engine", `#!/bin/sh\n${script}`);
    chmodSync(workspace.path("engine"), 0o755);
    return judgepack(workspace.root, ["profile", "sum", "--runtime", "./engine"]);
  };
  expectSetupError(await withRuntime("echo deno 2.0.0"), /profile needs Node, and this is deno/);
  workspace.write("problems/sum/solution.ts", "throw new Error(process.env.MARK);");
  const wrapped = await withRuntime(`MARK=wrapped exec "${process.execPath}" "$@"`);
  expect(wrapped.stdout).toMatch(/Error: wrapped/);
});

test("a rewritten line gets the time of its helper", async () => {
  const { stdout } = await profile({
    "solution.ts": `const pairs = Array.from({ length: 2e5 }, (_, i) => [(i * 7919) % 100003, i]);
      for (let round = 0; round < 20; round++)
        pairs.slice().sort((a, b) => a[0] - b[0]);`,
  });
  expect(stdout).toMatch(/sortByKeys +added by the bundler/);
  expect(sharesIn(stdout, "solution.ts:3 ")[0]).toBeGreaterThan(30);
  expect(stdout).not.toContain("argsort");
});

test("a hot line that the build cannot mend gets advice", async () => {
  const { stdout } = await profile({
    "solution.ts": `const rows = Array.from({ length: 1000 }, () => [1, 2, 3]);
      for (let i = 0; i < 1e8; i++) rows[i % 1000][i % 3] ^= i & 7;`,
  });
  expect(stdout).toMatch(/^solution.ts:2: an array for each row .* flatTable/m);
});
