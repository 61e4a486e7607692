// Every way of writing goes through one buffer, and the template and the library share their input.

import { buildBundle } from "../../scripts/bundle/bundle";
import { findTypeErrors } from "../../scripts/program/typecheck";
import { assertAccepted, bundlePath } from "../support/pack";
import { runScript, start } from "../support/processes";
import { IS_UNIX } from "../support/tools";
import { judgeSum, sumProblem, templated } from "../support/workspace";

const withLibrary = (body) => `import { print } from "judgepack/lib";\n${body}`;

const LONG = "x".repeat(300_000);
const MIXED = `
  const long = "x".repeat(${LONG.length}), { log } = console;
  log(long);
  print(1);
  process.stdout.write(long + "\\n");
  print(2);
  console.log(3);
  print(long);
  // Only the writes after the first hundred are gathered.
  const fs = require("fs"), file = fs.openSync("/dev/stdout", "w");
  for (let i = 0; i < 50; i++) {
    fs.writeSync(1, "é\\n");
    print(4);
    fs.writeFileSync("/dev/stdout", "5\\n");
    process.stdout.write(Buffer.from("6\\n"));
    fs.appendFileSync(1, "7\\n");
    console.info(8);
    fs.writeSync(file, Buffer.from("..9\\n."), 2, 2);
    console.log(10);
  }
  fs.closeSync(file);
  process.exit();`;
const EXPECTED = [LONG, 1, LONG, 2, 3, LONG, "é\n4\n5\n6\n7\n8\n9\n10\n".repeat(50)].join("\n");

test.each([
  ["the template", templated(MIXED), {}],
  ["the library", withLibrary(MIXED), {}],
  ["a large stack", templated(MIXED), { stackMb: 64 }],
  ["top-level await", withLibrary(`await 0;${MIXED}`), {}],
  ["a minified bundle", withLibrary(MIXED), { sourceLimitKb: 7 }],
])("lines keep their order in a file and in a slow pipe, with %s", async (_, source, config) => {
  const files = { "solution.ts": source, "problem.json": config, "samples/1.ans": EXPECTED };
  expect((await judgeSum(files)).verdict).toBe("AC");
  if (!IS_UNIX) return;
  // Opening Node's own stream on a pipe makes it non-blocking.
  const line = `"$0" -e 'process.stdout; require(process.argv[1])' "$1" | (sleep 0.3; cat)`;
  const bundle = await bundlePath(sumProblem(files));
  const { stdout } = await start("sh", ["-c", line, process.execPath, bundle]).done;
  expect(stdout === EXPECTED).toBe(true);
});

test("process.stdout alone counts, and works as a stream", async () => {
  const body = `print(1);
    process.stdout._handle.setBlocking(true);
    process.stdout.write(Buffer.from("2\\n"), () => { print(3); process.stdout.end("4\\n"); });`;
  const bundle = await bundlePath(sumProblem({ "solution.ts": templated(body) }));
  expect(await runScript(bundle)).toEqual({ code: 0, stdout: "1\n2\n3\n4\n", stderr: "" });
});

test("a function that shares its name with one of console's changes nothing", async () => {
  const body = "const group = (n) => n; print(1); console.log(group(2)); print(3);";
  expect((await run(withLibrary(body))).stdout).toBe("1\n2\n3\n");
});

test.each(["console.log(...values)", 'require("fs").writeFileSync(1, `${values}\\n`)'])(
  "the template's debug, edited to %s, keeps its place",
  async (call) => {
    const source = templated("print(1); debug(2); print(3);").replace(
      /if \(io_isDebugging\).*/,
      () => call,
    );
    expect((await run(source)).stdout).toBe("1\n2\n3\n");
  },
);

test("a mixed solution stays strict, and its errors name their line", async () => {
  const source = withLibrary("print(1);\nconsole.log(2);\nundeclared = 3;");
  expect((await judgeSum({ "solution.ts": source })).message).toMatch(
    /ReferenceError.*\nat solution.ts:4: undeclared = 3;/,
  );
});

const codeOf = async (source) => (await buildBundle(sumProblem({ "solution.ts": source }))).code;

test("a bundle holds only the helpers that it needs", async () => {
  expect(await codeOf(templated("print(readNumber()); debug(2); console.error(3);"))).not.toContain(
    "Added by",
  );
  expect(await codeOf("console.log(1);")).not.toMatch(/stdout|intercept|Worker/);
});

const MANY = "for (let i = 0; i < 300; i++) console.log(i);";
const COUNTED = Array.from({ length: 300 }, (_, i) => `${i}\n`).join("");
const run = async (source, input) =>
  runScript(await bundlePath(sumProblem({ "solution.ts": source })), input);

test.each([
  ["", 0],
  ["process.exit(3);", 3],
  ['throw new Error("oh");', 1],
  ["Promise.reject(1);", 1],
  ["process.reallyExit(4);", 4],
  ...(IS_UNIX ? [['process.kill(process.pid, "SIGKILL");', null]] : []),
])("gathered lines are sent at the end %j", async (ending, code) => {
  expect(await run(MANY + ending)).toMatchObject({ code, stdout: COUNTED });
});

test("lines that are printed at the exit are sent too", async () => {
  expect((await run(`${MANY} process.on("exit", () => { ${MANY} });`)).stdout).toBe(
    COUNTED + COUNTED,
  );
});

test("many lines take few system calls", async () => {
  const spy = `const fs = require("fs"), { writeSync } = fs; let calls = 0;
    fs.writeSync = (...args) => (calls++, writeSync(...args));
    process.on("exit", () => console.error(calls));`;
  const body =
    'for (let i = 0; i < 2e4; i++) console.log(i), print(i), process.stdout.write("a"), require("fs").writeSync(1, "b");';
  const path = await bundlePath(
    sumProblem({ "solution.ts": withLibrary(body) }),
    (code) => `{ ${spy} }\n${code}`,
  );
  expect(Number((await runScript(path)).stderr)).toBeLessThan(200);
});

test.each([
  `for (const values of [[], [""], [-0], [1.5, "a", NaN], [1n], ["%d%%", 5], ["50%"], [1, "%s", 2], [null, [1, [2]], { a: "b" }], ["😀".repeat(3e4)], ["\\ud83d"]])
    console.log(...values);`,
  'console.group("a"); console.log("b"); console.groupEnd();',
  'process.stdout.cork(); process.stdout.write(Buffer.from("a")); process.stdout.write("b"); console.log("c"); process.stdout.uncork();',
  'const { write } = process.stdout; process.stdout.write = (text) => write.call(process.stdout, "<" + text); console.log(1);',
  'require("fs").writeSync(1, "6869", null, "hex"); console.log(require("fs").writeSync(1, "é"));',
])("output is as Node's own: %s", async (body) => {
  const own = await start(process.execPath, ["-e", MANY + body]).done;
  expect(await run(MANY + body)).toEqual(own);
});

test.each([
  'fs.createWriteStream("/dev/stdout").end("a")',
  'fs.createWriteStream("/dev/stdout").on("open", function () { this.end("a"); })',
  'fs.createWriteStream("/dev/stdout").on("ready", function () { this.end("a"); })',
  'const out = fs.createWriteStream("/dev/stdout"); Promise.resolve().then(() => out.on("open", () => out.end("a")))',
  'fs.createWriteStream("/dev/stdout").close(() => fs.writeSync(1, "a"))',
  'fs.createWriteStream("/dev/stdout", "hex").write("61")',
  'fs.createWriteStream("", { fd: 1 }).on("open", () => console.log("b")).write("a")',
  'fs.writeFile("/dev/stdout", "a", () => {})',
  'fs.writeFileSync(1, Buffer.from("a"), "utf8")',
  'fs.writeSync(1, Buffer.from("a"), null, "utf8")',
  'fs.writeFileSync(1, "61", "hex")',
  'fs.promises.appendFile("/dev/stdout", "a")',
])("%s adds to the output", async (call) =>
  expect((await run(`const fs = require("fs"); ${MANY} ${call};`)).stdout).toBe(`${COUNTED}a`),
);

const ECHOES = `export default ({ output, send }) => {
  for (let i = 0; i < 300; i++) { if (output.int() !== i) return false; send(i + 1); }
  return true;
};`;
const onLine = (say) => `${say}(0); require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => (line === "300" ? process.exit() : ${say}(+line)));`;
const byReadSync = (say) => `const bytes = Buffer.alloc(9);
  for (let n = 0; n < 300; n = +bytes.toString("utf8", 0, require("fs").readSync(0, bytes))) ${say}(n);`;

test.each([
  ["console.log and readline", onLine("console.log")],
  ["print and readline", withLibrary(onLine("print"))],
  ["console.log and readSync", byReadSync("console.log")],
  ["print and readSync", withLibrary(byReadSync("print"))],
  [
    "console.log and the template's readers",
    templated("for (let n = 0; n < 300; n = readNumber()) console.log(n);"),
  ],
])("a long dialogue needs no flush with %s", async (_, source) => {
  assertAccepted(await judgeSum({ "solution.ts": source, "interactor.ts": ECHOES }));
});

test.each([
  [
    "the library",
    'import { print, readWord } from "judgepack/lib";',
    "import { echo } from './echo';",
  ],
  ["a second template", templated(""), "import { echo } from './echo';"],
  [
    "a file that is required late",
    'import { print, readWord } from "judgepack/lib";',
    "const echo = () => require('./echo').echo();",
  ],
])("the template shares its input and its output with %s", async (_, other, opening) => {
  const files = {
    "echo.ts": `${other} export function echo(): void { print(readWord()); }`,
    "solution.ts": `${opening} const inputAt = 0; ${templated("print(readNumber()); echo(); print(readNumber() + inputAt); echo();")}`,
    "samples/1.in": "1 two 3 four",
    "samples/1.ans": "1\ntwo\n3\nfour\n",
  };
  assertAccepted(await judgeSum(files));
});

describe("a clash with the template", () => {
  const importing = (name) => `import { ${name} } from "judgepack/lib";`;

  test("is refused with the reason", async () => {
    await expect(codeOf(templated("") + importing("readNumber"))).rejects.toThrow(
      /^solution.ts:\d+:\d+: .*The template has its own readNumber: /,
    );
    const [error] = findTypeErrors(
      sumProblem({ "solution.ts": importing("print") + templated("") }),
    );
    expect(error).toMatch(/'print'\. The template has its own print: /);
  });

  test("is the only clash that is blamed on it", async () => {
    const twice = (name) => `let ${name}; let ${name};`;
    await expect(codeOf(twice("print"))).rejects.toThrow(/already been declared$/);
    await expect(codeOf(twice("mine") + templated(""))).rejects.toThrow(/already been declared$/);
  });
});
