// A solution that overflows its stack runs again with a large one.

import { buildBundle } from "../../scripts/bundle/bundle";
import { DEEP, toTheEnd, whileOpen } from "../support/deep-programs";
import { assertAccepted, bundlePath } from "../support/pack";
import { KEEP_OPEN, runScript, start } from "../support/processes";
import { judgeSum, sumProblem, templated } from "../support/workspace";

const bundleOf = (source, config = {}) =>
  bundlePath(sumProblem({ "solution.ts": source, "problem.json": config }));
const run = async (body, input = "") => runScript(await bundleOf(DEEP + body), input);
const OVERFLOW = expect.stringContaining("Maximum call stack size exceeded");

test.concurrent.each(Object.entries({ ...toTheEnd, ...whileOpen }))(
  "%s works with a file and with a pipe",
  async (id, source) => {
    assertAccepted(
      await judgeSum({
        "solution.ts": source,
        "samples/1.in": "21\n",
        "samples/1.ans": "start\n42\n",
      }),
    );
    const { child, done } = start(process.execPath, [await bundleOf(source)], { input: KEEP_OPEN });
    child.stdin[id in whileOpen ? "write" : "end"]("21\n");
    expect(await done).toEqual({ code: 0, stdout: "start\n42\n", stderr: "" });
  },
);

const ECHOES = `export default ({ output, send }) => {
  for (let i = 0; i < 300; i++) { if (output.int() !== i) return false; send(i + 1); }
  return true;
};`;

test.each([
  [
    "the template",
    DEEP +
      templated("for (let n = 0; n < 300; n = readNumber()) print(n === 200 ? twice(100) : n);"),
  ],
  [
    "readline",
    `${DEEP} const lines = require("readline").createInterface({ input: process.stdin });
    for (let n = 0; n < 300; n = +(await new Promise((resolve) => lines.once("line", resolve)))) console.log(n === 200 ? twice(100) : n);
    process.exit();`,
  ],
])("a dialogue goes on where it was, with %s", async (_, source) => {
  assertAccepted(await judgeSum({ "solution.ts": source, "interactor.ts": ECHOES }));
});

test("what is printed within the recursion comes once", async () => {
  const { stdout } = await run(
    "const say = (n: number): void => { console.log(n); if (n < 2e5) say(n + 1); }; say(0);",
  );
  expect(stdout === Array.from({ length: 2e5 + 1 }, (_, n) => `${n}\n`).join("")).toBe(true);
});

test.each([
  ["something else", "console.log(Math.random()); twice(1); console.log('end');", /^0\.\d+\n$/],
  [
    "something else, late",
    "console.log('a'.repeat(2e6) + Math.random()); twice(1); console.log('end');",
    /a0\.\d+\n$/,
  ],
  ["less", "if (!process.env.JUDGEPACK_SECOND_RUN) console.log('first'); twice(1);", /^first\n$/],
])("a second run that prints %s is stopped, and the overflow stands", async (_, body, first) => {
  const { code, stdout, stderr } = await run(body);
  expect({ code, stdout: stdout.slice(-99), stderr }).toEqual({
    code: 1,
    stdout: expect.stringMatching(first),
    stderr: OVERFLOW,
  });
});

test("random numbers that are not yet sent do no harm", async () => {
  expect(await run("const x = Math.random(); twice(1); console.log(x - x);")).toMatchObject({
    code: 0,
    stdout: "0\n",
  });
});

test("a solution that appends to a file is not run twice, and its own catch works", async () => {
  const source = `${DEEP} fs.appendFileSync("out.txt", "3"); try { twice(1); } catch { fs.appendFileSync("out.txt", "4"); }`;
  assertAccepted(
    await judgeSum({
      "solution.ts": source,
      "problem.json": { outputFile: "out.txt" },
      "samples/1.ans": "34",
    }),
  );
});

test("the second run ends as the solution does", async () => {
  expect((await run("twice(1); process.exit(7);")).code).toBe(7);
  expect((await run('twice(1); process.on("exit", () => (process.exitCode = 8));')).code).toBe(8);
  const { message, stderr } = await judgeSum({
    "solution.ts": `${DEEP} twice(1);\nthrow new Error("late");`,
  });
  expect([message, stderr]).toEqual([
    expect.stringMatching(/^Error: late\nat solution.ts:4: throw/),
    expect.stringContaining("runs again"),
  ]);
});

test("other errors still reach catch and finally", async () => {
  const body = `try { try { new Array(-1); } finally { console.log("finally"); } } catch ({ name }) { console.log(name); }
    Promise.reject(1).catch(console.log).finally(() => console.log(twice(0.5)));`;
  expect((await run(body)).stdout).toBe("finally\nRangeError\n1\n1\n");
});

test.each([
  ["print", 'import { print as say } from "judgepack/lib"; main();'],
  ["a stream", 'const say = console.log; process.stdin.on("end", main).resume();'],
])("the first run's memory is given back, with %s", async (_, opening) => {
  const source = `${DEEP} let big: Int32Array; ${opening}
    function main() { big = new Int32Array(5e7).fill(1); say(3); down(1e5 + big[0]); }`;
  const result = await judgeSum({
    "solution.ts": source,
    "problem.json": { memoryLimitMb: 380, timeLimitMs: 20_000 },
  });
  assertAccepted(result);
});

async function mayRunTwice(source, config = {}) {
  const { code } = await buildBundle(sumProblem({ "solution.ts": source, "problem.json": config }));
  return code.includes("rerunOnOverflow");
}

test.each([
  "function a() { b(); } function b() { a(); } a();",
  "let go; go = (v) => v.forEach((u) => go(u)); go([]);",
  "class Tree { size(v) { return this.size(v); } } new Tree().size(1);",
  "class Chain { constructor(n) { this.next = new Chain(n); } } new Chain(1);",
  "const o = { f() { const { f } = this; f(); } }; o.f();",
  "((self) => self(self))((self) => self(self));",
  "const o = { a() { this[process.title](); } }; o.a();",
  'import { memoize } from "judgepack/lib"; function ways(n) { return cached(n); } const cached = memoize(ways); cached(1);',
  "class List { *[Symbol.iterator]() { yield* this.next; } } [...new List()];",
  "class Item { toString() { return `${this.next}`; } } String(new Item());",
])("it sees the recursion in %s", async (source) => expect(await mayRunTwice(source)).toBe(true));

test.each([
  "function prompt() { return 1; } prompt();",
  "const dfs = { open: [] }; dfs.open.push(1);",
  'console.log("Bun", "Deno");',
  'const out = require("fs").createWriteStream("a"); out.write("");',
])("%s is no bar to a second run", async (source) =>
  expect(await mayRunTwice(`${DEEP} twice(1); ${source}`)).toBe(true),
);

test.each([
  ...[
    "prompt();",
    "Deno.stdin;",
    "globalThis.Bun.stdin;",
    "const all = globalThis; all.Deno.stdin;",
    "const { Deno } = globalThis; Deno.stdin;",
    "fs.read(0, twice);",
    '{ const fd = 0, myfs = require("fs"); myfs.read(fd, twice); }',
    'import * as files from "fs"; files.read(0, twice);',
    'const files = await import("fs"); files.read(0, twice);',
    'const files = require("fs").promises; files.open("a");',
  ].map((use) => [use, `${DEEP} twice(1); ${use}`, {}]),
  [
    "no recursion",
    "function a() { b(); } function b() {} let [x, y] = [1, 2]; x = y; y = x; a();",
    {},
  ],
  [
    "only the template's and the library's",
    `import { factorize } from "judgepack/lib"; ${templated("print(factorize(9), readLine());")}`,
    {},
  ],
  ["stackMb", `${DEEP} twice(1);`, { stackMb: 64 }],
  ["a judge's large stack", `${DEEP} twice(1);`, { judgeStackMb: 1024 }],
  ["a child process", `${DEEP} require("child_process"); twice(1);`, {}],
  [
    "one file for input and output",
    `${DEEP} twice(1);`,
    { inputFile: "a.txt", outputFile: "a.txt" },
  ],
])("a solution with %s gets no second run", async (_, source, config) =>
  expect(await mayRunTwice(source, config)).toBe(false),
);

test("a solution that stays shallow starts no thread", async () => {
  const { stdout } = await run(
    'down(100); setTimeout(() => console.log(process.moduleLoadList.includes("NativeModule worker_threads")));',
  );
  expect(stdout).toBe("false\n");
});
