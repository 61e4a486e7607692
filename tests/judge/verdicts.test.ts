import { until } from "../support/processes";
import { runnable } from "../support/tools";
import { folder, judgeProblem, judgeSum, SUM, sumProblem } from "../support/workspace";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const solution = (source, config) => ({ "solution.ts": source, "problem.json": config });
const SHOW_INPUT = `console.log(JSON.stringify(require("fs").readFileSync(0, "utf8")))`;

test.concurrent.each([
  ["an answer with CRLF", { "samples/1.ans": "3\r\n" }],
  ["an answer with a trailing space", { "samples/1.ans": "3 \n" }],
  ["an answer with a byte order mark", { "samples/1.ans": "\ufeff3" }],
  [
    "an answer in UTF-16, compared exactly",
    { "samples/1.ans": utf16("3\r\n"), "problem.json": { compare: "exact" } },
  ],
  [
    "CRLF on both sides, compared exactly",
    { ...solution('console.log("3\\r")', { compare: "exact" }), "samples/1.ans": "3\r\n" },
  ],
  [
    "another case of letters, where that is allowed",
    { ...solution('console.log("Yes")', { ignoreCase: true }), "samples/1.ans": "YES" },
  ],
  ["an answer in .out", { "samples/1.ans": undefined, "samples/1.out": "3\n" }],
  ...["\ufeffé\r\n", "é\r\x1a", utf16("é\r\n"), utf16("é\r\n").swap16()].map((input, i) => [
    `an input saved on Windows (${i + 1})`,
    { ...solution(SHOW_INPUT), "samples/1.in": input, "samples/1.ans": '"é\\n"' },
  ]),
  ["reading /dev/stdin", solution(SUM.replace("(0,", '("/dev/stdin",'))],
  ["writing /dev/stdout", solution('require("fs").writeFileSync("/dev/stdout", "3")')],
  [
    "not reading a large input",
    { ...solution("console.log(3)"), "samples/1.in": "1 ".repeat(5e6) },
  ],
  [
    "asking whether it is the main module",
    solution('if (eval("require.main === module")) console.log(3)'),
  ],
  ["printing to stderr", solution('console.error("x".repeat(1e6)); console.log(3)')],
  [
    "sleeping past the time limit",
    solution("setTimeout(() => console.log(3), 1200)", { timeLimitMs: 1000 }),
  ],
])("AC: %s", async (_, files) => {
  expect(await judgeSum(files)).toMatchObject({ verdict: "AC", message: "" });
});

const FLOAT = { compare: "float", tolerance: 1e-6 };

test.concurrent.each(
  runnable([
    [
      "WA",
      "an extra blank line first",
      solution('console.log("\\n3")'),
      /only white space differs/,
    ],
    [
      "WA",
      "NaN under a tolerance",
      { ...solution("console.log(NaN)", FLOAT), "samples/1.ans": "0.5" },
      /got "NaN"/,
    ],
    [
      "TLE",
      "a loop after wrong output",
      solution("console.log(4); for (;;);", { timeLimitMs: 200 }),
      /200 ms of CPU time\n.*npx judgepack profile sum$/,
    ],
    [
      "TLE",
      "work in an exit listener",
      solution(
        'console.log(3); process.on("exit", () => { while (process.cpuUsage().user < 6e5); })',
        { timeLimitMs: 200 },
      ),
      /CPU/,
    ],
    [
      "TLE",
      "waiting for ever",
      solution("setInterval(() => {}, 1e6)", { timeLimitMs: 300 }),
      /still running/,
    ],
    [
      "RE",
      "a crash after wrong output",
      solution("console.log(4);\ntype T = any;\n\n(null as T).x;"),
      /^TypeError: .*\nat solution.ts:4: \(null as T\)\.x;$/,
    ],
    [
      "RE",
      "a crash inside Node",
      solution('\nrequire("fs").readFileSync("/no/such/file");'),
      /ENOENT.*\nat solution.ts:2/,
    ],
    [
      "RE",
      "a rejected promise",
      solution('async function f() {\n throw new Error("no");\n}\nf();'),
      /^Error: no\nat solution.ts:2/,
    ],
    [
      "RE",
      "an error class of its own",
      solution('class Oops extends Error { name = "Oops"; }\nthrow new Oops("no");'),
      /no\nat solution.ts:2/,
    ],
    ["RE", "a thrown string", solution('\n\nthrow "no";'), /^uncaught no\nat solution.ts:3/],
    [
      "RE",
      "a stack overflow",
      solution("const f = (n) => 1 + f(n + 1);\nf(0);"),
      /solution.ts:1.*\n.*set "stackMb": 256 in problem.json/,
    ],
    [
      "RE",
      "an exit code after right output",
      solution('console.log(3); console.error("why"); process.exit(7)'),
      /^exit code 7\nwhy$/,
    ],
    ["RE", "a signal", solution('process.kill(process.pid, "SIGKILL")'), /killed by SIGKILL/],
    [
      "MLE",
      "filling 300 MB",
      solution("Buffer.alloc(300 << 20, 1); console.log(3)", { timeLimitMs: 20_000 }),
      /256 MB/,
    ],
    [
      "MLE",
      "filling memory for ever",
      solution("for (const a = []; ; ) a.push(Buffer.alloc(1e6, 1));", {
        timeLimitMs: 20_000,
        memoryLimitMb: 100,
      }),
      /100 MB/,
    ],
    [
      "OLE",
      "endless printing",
      solution('for (const line = "x".repeat(1e4); ; ) require("fs").writeSync(1, line);', {
        timeLimitMs: 20_000,
      }),
      /^printed more than 64 MB$/,
    ],
    ["CE", "a syntax error", solution("let = ;"), /^solution.ts:1:/],
    ["CE", "no solution", solution(undefined), /solution.ts is missing/],
    ["FAIL", "no answer and no checker", { "samples/1.ans": undefined }, /no answer/],
    ["FAIL", "an answer with no input", { "samples/1.in": undefined }, /1.in is missing/],
    ["FAIL", "no cases", { "samples/1.in": undefined, "samples/1.ans": undefined }, /no cases/],
    [
      "FAIL",
      "an empty sample",
      { ...solution(""), "samples/1.in": "", "samples/1.ans": "" },
      /sample is empty/,
    ],
    [
      "FAIL",
      "an interactive problem",
      { "problem.json": { unsupported: "interactive" } },
      /is interactive/,
    ],
  ]),
)("%s: %s", async (verdict, _, files, message) => {
  expect(await judgeSum(files)).toMatchObject({ verdict, message: expect.stringMatching(message) });
});

test.each([
  'for (;;) console.log("x".repeat(1000));',
  'for (;;) process.stdout.write("x".repeat(1 << 16));',
  'for (;;) process.stdout.write("x".repeat(1 << 20));',
])("OLE, and not MLE from queued writes: %s", async (source) => {
  expect((await judgeSum(solution(source, { timeLimitMs: 20_000 }))).verdict).toBe("OLE");
});

test.each([
  'process.stdout.write("x".repeat(1 << 20)); console.log("x")',
  'for (let i = 0; i < 1 << 10; i++) process.stdout.write("x".repeat(1 << 10)); console.log("x"); process.exit()',
])("a large output arrives whole: %s", async (source) => {
  expect(
    (await judgeSum({ ...solution(source), "samples/1.ans": "x".repeat(2 ** 20 + 1) })).verdict,
  ).toBe("AC");
});

test("a case does not see the files of the one before", async () => {
  const source =
    'const fs = require("fs"); console.log(fs.readdirSync(".").length + 3); fs.writeFileSync("mine", "")';
  const results = await judgeProblem(
    sumProblem({ ...solution(source), "cases/2.in": "1", "cases/2.ans": "3" }),
  );
  expect(results.map(({ verdict }) => verdict)).toEqual(["AC", "AC"]);
});

test("a harness that is held up causes no TLE", async () => {
  const marks = folder();
  const source = `const fs = require("fs"); fs.writeFileSync(${JSON.stringify(marks.path("started"))}, "");
    setTimeout(() => fs.writeSync(1, "3" + " ".repeat(1e5)), 200);`;
  const result = judgeSum(solution(source, { timeLimitMs: 400 }));
  await until(() => marks.has("started"));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 4500);
  expect((await result).verdict).toBe("AC");
});

test("a child does not repeat its parent's memory", async () => {
  const source = `globalThis.ballast = Buffer.alloc(130 << 20, 1);
    for (let i = 0; i < 200; i++) require("child_process").spawnSync("true");
    console.log(3);`;
  expect((await judgeSum(solution(source, { timeLimitMs: 60_000 }))).verdict).toBe("AC");
});

test("endless debug prints are kept short, and a crash after them is still explained", async () => {
  const source =
    'console.error("first");\nfor (let i = 0; i < 4e4; i++) require("fs").writeSync(2, "x".repeat(999) + "\\n");\nnull.x;';
  const { message, stderr } = await judgeSum(solution(source, { timeLimitMs: 60_000 }));
  expect(message).toMatch(/^TypeError.*\nat solution.ts:3/);
  expect(stderr).toMatch(/^first\n/);
  expect(stderr.length).toBeLessThan(17_000);
});

test.each([
  [{ "cases/B.IN": "1", "cases/B.ANS": "2" }, "WA cases/B"],
  [{ "cases/b.in.txt": "1", "cases/b.Out": "2" }, "WA cases/b"],
  [{ "cases/b.in": "1", "cases/b.IN": "1" }, "FAIL cases/b"],
  [{ "cases/input1.txt": "1" }, "FAIL cases/input1.txt"],
  [{ "cases/b.inp": "1" }, "FAIL cases/b.inp"],
])("no file that looks like a case is skipped: %j", async (files, row) => {
  const results = await judgeProblem(sumProblem({ ...files, "cases/notes.txt": "" }));
  expect(results.map((result) => `${result.verdict} ${result.case}`)).toEqual([
    "AC samples/1",
    row,
  ]);
});

test("a small solution judged from a large process shows its own memory", async () => {
  const ballast = Buffer.alloc(400 << 20, 1);
  const { verdict, memoryMb, timeMs } = await judgeSum({});
  expect(process.memoryUsage().rss).toBeGreaterThan(ballast.length);
  expect(verdict).toBe("AC");
  expect(memoryMb).toBeGreaterThan(10);
  expect(memoryMb).toBeLessThan(100);
  expect(timeMs).toBeGreaterThan(0);
});

test("cases come in counting order, samples first", async () => {
  const names = ["cases/b 10", "cases/b 9", "cases/group/a"];
  const files = Object.fromEntries(
    names.flatMap((name) => [
      [`${name}.in`, "1"],
      [`${name}.ans`, "1"],
    ]),
  );
  const results = await judgeProblem(sumProblem(files));
  expect(results.map((result) => `${result.verdict} ${result.case}`)).toEqual([
    "AC samples/1",
    "AC cases/b 9",
    "AC cases/b 10",
    "AC cases/group/a",
  ]);
});
