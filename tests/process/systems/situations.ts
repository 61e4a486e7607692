// Situations that must get the same verdict on every system. A row is the verdict, a name, the
// files of a problem whose sample is `1 2` and `3`, and what else the result must match.

import { toTheEnd, whileOpen } from "../../support/stream-styles.js";
import { SUM, templated } from "../../support/workspace";

const FS = 'const fs = require("fs");';
const ADD = "const add = (text) => String(text).trim().split(' ').reduce((a, b) => a + +b, 0);";
export const DEPTH = "const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));";
const DEEP = `${DEPTH} console.log(depth(1e6) - 999997);`;
const FILL = "const kept = []; for (let i = 0; i < 60; i++) kept.push(Buffer.alloc(1e7, 1));";
const say = (text) => `require("fs").writeSync(1, "${text}\\n");`;
const message = (pattern) => ({ message: expect.stringMatching(pattern) });
const below = (most) => ({ asymmetricMatch: (value) => value > 0 && value < most });

/** The limits are wide unless a row is about them. */
export const problem = (solution, settings = {}, others = {}) => ({
  "solution.ts": solution,
  "problem.json": { timeLimitMs: 20_000, memoryLimitMb: 1024, ...settings },
  ...others,
});

/** For a checker that shows only that it can run. */
const ANY_OUTPUT = { anyOutput: true };

/** The interactor sends 21, and wants 42. */
export const DOUBLER = `export default ({ output, send }) => (send(21), output.int() === 42 || "not 42");`;
const dialogue = (solution, settings, interactor = DOUBLER) =>
  problem(solution, settings, { "interactor.ts": interactor });
const DOUBLE = templated("print(2 * readNumber());");
const STRICT_LINES = `let text = ""; process.stdin.on("data", (more) => { if (!(text += more).includes("\\n")) return; console.log(text === "21\\n" ? 42 : 0); process.exit(); });`;
const DEEP_CPP =
  "int depth(int n) { volatile int pad[4] = {n}; return n ? depth(n - 1) + 1 + pad[1] : 0; }";

const limits = [
  ["AC", "a right solution", problem(SUM), { timeMs: below(20_000), memoryMb: below(300) }],
  ["WA", "a wrong one", problem("console.log(4)")],
  [
    "TLE",
    "an endless loop",
    problem("for (;;);", { timeLimitMs: 1000 }),
    { ...message(/1000 ms of CPU/), timeMs: below(3500) },
  ],
  [
    "TLE",
    "an endless loop with a large stack",
    problem("for (;;);", { timeLimitMs: 1000, judgeStackMb: 256 }),
    message(/of CPU/),
  ],
  [
    "TLE",
    "an endless wait",
    problem("setInterval(() => {}, 1000)", { timeLimitMs: 1000 }),
    message(/still running/),
  ],
  [
    "AC",
    "a sleep past the limit",
    problem("setTimeout(() => console.log(3), 2500)", { timeLimitMs: 1000 }),
  ],
  [
    "MLE",
    "filling memory and then looping",
    problem(`${FILL} for (;;) kept[0][0]++;`, { memoryLimitMb: 300 }),
  ],
  [
    "MLE",
    "filling memory and then ending",
    problem(`${FILL} console.log(3);`, { memoryLimitMb: 300 }),
  ],
  ["OLE", "endless output", problem(templated("for (;;) print(1e15);"), { outputLimitMb: 1 })],
  [
    "AC",
    "40 MB on standard error",
    problem(
      `${FS} for (let i = 0; i < 20; i++) fs.writeSync(2, "x".repeat(2e6)); setTimeout(() => console.log(3), 500);`,
    ),
  ],
];

const crashes = [
  [
    "RE",
    "an uncaught error",
    problem("\nnull.x;"),
    message(/^TypeError.*\nat solution.ts:2: null.x;$/),
  ],
  [
    "RE",
    "the same with a large stack",
    problem("\nnull.x;", { judgeStackMb: 256 }),
    message(/^TypeError.*\nat solution.ts:2: null.x;$/),
  ],
  ["RE", "a thrown string", problem('throw "oops";'), message(/^uncaught oops\nat solution.ts:1/)],
  [
    "RE",
    "an exit code",
    problem("process.exit(7)", { judgeStackMb: 256 }),
    message(/^exit code 7$/),
  ],
  [
    "AC",
    "exiting after one large write",
    problem('console.log("3" + " ".repeat(1e5)); process.exit();', { judgeStackMb: 256 }),
  ],
  ["CE", "a syntax error", problem("let = ;"), message(/solution.ts:1/)],
];

const stacks = [
  ["AC", "deep recursion", problem(DEEP)],
  [
    "RE",
    "endless recursion",
    problem("const f = (n) => 1 + f(n); f(1);"),
    message(/Maximum call stack/),
  ],
  ["AC", "deep recursion under judgeStackMb", problem(DEEP, { judgeStackMb: 256 })],
  ["AC", "deep recursion under a small judgeStackMb", problem(DEEP, { judgeStackMb: 8 })],
  ["AC", "deep recursion under stackMb", problem(DEEP, { stackMb: 256 })],
  ["AC", "deep recursion under both", problem(DEEP, { stackMb: 256, judgeStackMb: 64 })],
  [
    "AC",
    "a checker function that recurses",
    problem(
      SUM,
      {},
      {
        "checker.ts": `${DEPTH} export default ({ output }) => depth(2e5) > output.int() || "no";`,
      },
    ),
  ],
  [
    "AC",
    "a checker program that recurses",
    problem(SUM, ANY_OUTPUT, {
      "checker.ts": `${FS} ${DEPTH} fs.readFileSync(process.argv[3]); depth(2e6);`,
    }),
  ],
  [
    "FAIL",
    "a checker program that throws",
    problem(SUM, {}, { "checker.ts": `${FS} fs.readFileSync(process.argv[3]).x.y;` }),
    message(/TypeError/),
  ],
  [
    "AC",
    "a C++ checker that recurses",
    problem(SUM, ANY_OUTPUT, {
      "checker.cpp": `${DEEP_CPP} int main() { return depth(500000) != 500000; }`,
    }),
  ],
];

const reading = (body, settings) => problem(`${FS} ${ADD} ${body}`, settings);
const streams = [
  ...[{}, { judgeStackMb: 256 }, { stackMb: 64 }].map((settings) => [
    "AC",
    `/dev/stdin with ${JSON.stringify(settings)}`,
    reading('console.log(add(fs.readFileSync("/dev/stdin", "utf8")));', settings),
  ]),
  [
    "AC",
    "/dev/stdin as a stream",
    reading('fs.createReadStream("/dev/stdin").on("data", (text) => console.log(add(text)));'),
  ],
  [
    "AC",
    "/dev/stdin by a promise",
    reading('console.log(add(await fs.promises.readFile("/dev/stdin")));'),
  ],
  [
    "AC",
    "/dev/stdin by a handle",
    reading('console.log(add(await (await fs.promises.open("/dev/stdin")).readFile()));'),
  ],
  [
    "AC",
    "/dev/stdin by its size",
    reading(
      'const bytes = Buffer.alloc(fs.statSync("/dev/stdin").size); fs.readSync(fs.openSync("/dev/stdin", "r"), bytes); console.log(add(bytes));',
    ),
  ],
  [
    "AC",
    "/dev/stdout",
    reading('fs.accessSync("/dev/stdout"); fs.writeFileSync("/dev/stdout", "3");'),
  ],
  [
    "AC",
    "choosing the input by the platform",
    reading(
      'console.log(add(fs.readFileSync(process.platform === "linux" ? "/dev/stdin" : "input.txt")));',
    ),
  ],
  ["AC", "os.EOL", problem('process.stdout.write(3 + require("os").EOL)', { compare: "exact" })],
  [
    "AC",
    "named files",
    problem(templated("print(readNumber() + readNumber());"), {
      inputFile: "sum.in",
      outputFile: "sum.out",
    }),
  ],
  [
    "WA",
    "an output file in capitals",
    problem(`${FS} fs.writeFileSync("SUM.OUT", "3");`, { outputFile: "sum.out" }),
    message(/sum.out is missing/),
  ],
  [
    "WA",
    "a missing output file",
    problem("console.log(3)", { outputFile: "sum.out" }),
    message(/sum.out is missing/),
  ],
];

const python = (text) => problem(SUM, ANY_OUTPUT, { "checker.py": text });
const roles = [
  [
    "WA",
    "a checker program that exports its main function",
    problem(
      SUM,
      {},
      {
        "checker.ts": `${FS} export function main() { fs.readFileSync(process.argv[3]); process.exitCode = 1; } main();`,
      },
    ),
  ],
  [
    "WA",
    "a command that starts with a script",
    problem(SUM, { checker: ["./c.py"] }, { "c.py": "#!/usr/bin/env python3\nexit(1)" }),
  ],
  [
    "WA",
    "a Python checker's reason",
    python("import sys\nsys.exit('нет\\nno')"),
    message(/^нет\nno$/),
  ],
  [
    "AC",
    "a checker that needs more than to append",
    python("import os\nos.ftruncate(1, 0)\nos.ftruncate(2, 0)"),
  ],
  ["FAIL", "a Python checker's crash", python("print(1 // 0)"), message(/ZeroDivisionError/)],
  [
    "AC",
    "python3 in a command",
    problem(SUM, { ...ANY_OUTPUT, checker: ["python3", "c.py"] }, { "c.py": "pass" }),
  ],
  [
    "FAIL",
    "a C++ checker's crash",
    problem(
      SUM,
      {},
      { "checker.cpp": "int main(int n, char**) { *(volatile int*)(long long)n = 0; }" },
    ),
    message(/SIGSEGV/),
  ],
];

const dialogues = [
  ["AC", "a dialogue", dialogue(DOUBLE)],
  [
    "AC",
    "a dialogue of 3,000 turns",
    dialogue(
      templated("for (let n; (n = readNumber()); ) print(n);"),
      {},
      "export default ({ output, send }) => { for (let n = 3000; n > 0; n--) send(n), output.int(n, n); send(0); return true; };",
    ),
  ],
  ["WA", "a wrong message", dialogue(say(1)), message(/^not 42$/)],
  ["WA", "a wrong message and then a crash", dialogue(`${say(1)} null.x;`), message(/^not 42$/)],
  ["WA", "a wrong message and then a loop", dialogue(`${say(1)} for (;;);`), message(/^not 42$/)],
  ["WA", "an early end", dialogue(""), message(/found the end/)],
  ["RE", "a crash before any message", dialogue("null.x;"), message(/TypeError/)],
  ["RE", "a crash after the right message", dialogue(`${say(42)} null.x;`), message(/TypeError/)],
  ["TLE", "a loop in a dialogue", dialogue("for (;;);", { timeLimitMs: 1000 }), message(/of CPU/)],
  [
    "TLE",
    "both sides waiting",
    dialogue('require("fs").readFileSync("/dev/stdin")', { timeLimitMs: 600_000 }),
    message(/both waiting/),
  ],
  [
    "TLE",
    "an exit that waits for a read",
    dialogue(
      `${FS} fs.read(0, Buffer.alloc(9), 0, 9, null, () => {}); process.exit();`,
      { timeLimitMs: 1000 },
      "export default ({ output }) => output.atEnd();",
    ),
  ],
  [
    "TLE",
    "never reading the replies",
    dialogue(
      templated("for (;;) print(1e15);"),
      { timeLimitMs: 600_000 },
      "export default ({ output, send }) => { for (;;) send(output.word()); };",
    ),
    message(/full pipe/),
  ],
  [
    "AC",
    "an interactor that thinks for long",
    dialogue(
      DOUBLE,
      { timeLimitMs: 1000 },
      DOUBLER.replace("send(21)", "think(), $&") +
        "function think() { for (const end = Date.now() + 7000; Date.now() < end; ); }",
    ),
  ],
  [
    "FAIL",
    "an interactor that throws",
    dialogue("null.y;", {}, "export default () =>\nnull.x;"),
    message(/^interactor.ts:2 failed/),
  ],
  [
    "AC",
    "a Python interactor's line ends",
    problem(STRICT_LINES, {}, { "interactor.py": "print(21, flush=True)\nexit(input() != '42')" }),
  ],
  [
    "WA",
    "a slow Python interactor, and a crash after a wrong message",
    problem(
      `${say(1)} null.x;`,
      {},
      {
        "interactor.py":
          "import time\nend = time.time() + 0.6\nwhile time.time() < end: pass\nexit(input() != '42')",
      },
    ),
  ],
  [
    "AC",
    "a C++ interactor that closes its output",
    problem(
      'console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"));',
      {},
      {
        "interactor.cpp":
          '#include <bits/stdc++.h>\nint main() { int n; puts("21"); fclose(stdout); std::cin >> n; return n != 42; }',
      },
    ),
  ],
  ...Object.entries(whileOpen).map(([style, text]) => [
    "AC",
    `a dialogue with a large stack, by ${style}`,
    dialogue(text, { judgeStackMb: 256 }),
  ]),
  ...Object.entries(toTheEnd).map(([style, text]) => [
    "AC",
    `reading with a large stack, by ${style}`,
    problem(text, { judgeStackMb: 256 }, { "samples/1.in": "21", "samples/1.ans": "42" }),
  ]),
];

export const SITUATIONS = [...limits, ...crashes, ...stacks, ...streams, ...roles, ...dialogues];
