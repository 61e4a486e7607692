// Whether a script is called as a function or run as a program.

import { chmodSync } from "node:fs";
import { join } from "node:path";
import { openBrute } from "../../scripts/roles/brute";
import { openGenerator } from "../../scripts/roles/generator";
import { openValidator } from "../../scripts/roles/validator";
import { runnable, testWith } from "../support/tools";
import { judgeProblem, SUM, sumProblem } from "../support/workspace";

const CHECK = '({ output, answer }) => output.int() === answer.int() || "called"';
const COMPARE = `
  const [, output, answer] = process.argv.slice(2).map((path) => readFileSync(path, "utf8"));
  if (output !== answer) { console.error("ran"); process.exitCode = 1; }`;
const IMPORT_FS = 'import { readFileSync } from "node:fs";';
const ADVICE = /no work when run, so it must export a function as its default/;

/** What a wrong solution gets. */
async function judgeWrong(files) {
  const problem = sumProblem({ "solution.ts": "console.log(999)", ...files });
  for (const name of Object.keys(files)) chmodSync(join(problem.dir, name), 0o755);
  const [{ verdict, message }] = await judgeProblem(problem);
  return `${verdict} ${message}`;
}

describe("a checker", () => {
  test.concurrent.each([
    ["checker.js", `require("assert"); module.exports = ${CHECK};`],
    ["checker.js", `exports.default = ${CHECK};`],
    ["checker.mjs", `export default ${CHECK};`],
    ["checker.cjs", `module.exports = ${CHECK};`],
    ["checker.ts", `const check = ${CHECK}; export { check as default };`],
    ["checker.ts", `export = ${CHECK};`],
    ["checker.ts", `await 0; export const unused = 1; export default ${CHECK};`],
    ["checker.ts", `process.argv.includes("-v"); process.stdin.isTTY; export default ${CHECK};`],
    ["checker.ts", `require("fs").readFileSync(0); export default ${CHECK};`],
    ["checker.ts", `require("fs").readFileSync(__filename); export default ${CHECK};`],
    ["checker.ts", `setInterval(() => {}, 50); export default ${CHECK};`],
    ["checker.js", `if (require.main === module) process.exit(0); module.exports = ${CHECK};`],
    ["checker.ts", `export default ${CHECK}; if (require.main === module) process.exit(1);`],
  ])("%s is called: %s", async (name, source) => {
    expect(await judgeWrong({ [name]: source })).toBe("WA called");
  });

  test.concurrent.each(
    runnable([
      `${IMPORT_FS} export const helper = () => 1; ${COMPARE}`,
      `${IMPORT_FS} export default function main() { ${COMPARE} } main();`,
      `${IMPORT_FS} export default function main() { ${COMPARE} } setTimeout(main, 30);`,
      `${IMPORT_FS} setTimeout(() => { ${COMPARE} }, 1200);`,
      `${IMPORT_FS} export function main() { ${COMPARE} } if (require.main === module) main();`,
      `${IMPORT_FS} export function main() { ${COMPARE} }
     if (require("url").fileURLToPath(import.meta.url) === process.argv[1]) main();`,
      `import { readFile } from "node:fs/promises"; export default 1;
     await readFile(process.argv[2]); console.error("ran"); process.exitCode = 1;`,
      'export const x = 1; console.error("ran"); process.exit(1);',
      'console.error("ran"); process.exitCode = 1;',
      'import "./real";',
      'import "./real"; export const helper = 1;',
      `if (require("fs").existsSync(process.argv[2])) require("./real");`,
      `const { status } = require("child_process").spawnSync("cmp", process.argv.slice(3));
     if (status === 1) { console.error("ran"); process.exitCode = 1; }`,
    ]),
  )("is run: %s", async (source) => {
    const files = { "checker.ts": source, "real.ts": IMPORT_FS + COMPARE };
    expect(await judgeWrong(files)).toBe("WA ran");
  });

  test.concurrent.each([
    "",
    `import "node:fs"; const check = ${CHECK};`,
    `console.log("loaded"); export const check = ${CHECK};`,
    `process.exitCode = 0; export const check = ${CHECK};`,
    `${IMPORT_FS} const args = process.argv.slice(2); function main() { ${COMPARE} }`,
  ])("that does nothing accepts nothing: %s", async (source) => {
    const result = await judgeWrong({ "checker.ts": source });
    expect(result).toMatch(/^FAIL checker.ts failed/);
    expect(result).toMatch(ADVICE);
  });

  test.concurrent.each([
    [
      "checker.cjs",
      `if (Date.now() < 0) require("absent"); module.exports = ${CHECK};`,
      /^FAIL .*absent/,
    ],
    [
      "checker.mjs",
      `if (Date.now() < 0) import("absent"); export default ${CHECK};`,
      /^FAIL .*absent/,
    ],
    [
      "checker.cjs",
      `require(["./a", "json"].join(".")); module.exports = ${CHECK};`,
      /^WA called$/,
    ],
  ])("%s that only Node can load is still no program: %s", async (name, source, result) => {
    expect(await judgeWrong({ [name]: source, "a.json": "1" })).toMatch(result);
  });

  test("in Kattis's protocol is run if it reads the output first", async () => {
    const files = {
      "problem.json": { protocol: "kattis" },
      "checker.js":
        'process.stdin.resume().on("end", () => { console.error("ran"); process.exit(43); });',
    };
    expect(await judgeWrong(files)).toBe("WA ran");
  });

  test("is told which line it lacks", async () => {
    expect(await judgeWrong({ "checker.ts": `export const n = 1, check = ${CHECK};` })).toMatch(
      /add "export default check"$/,
    );
  });

  test.concurrent.each([
    'import check from "./common.cjs"; export default (readers) => check(readers);',
    'import check from "package"; export const other = 1; export default check;',
    'import check from "./common.cjs"; await 0; export default check;',
    'export { default } from "./common.cjs"; export * from "package";',
    'import * as all from "./module"; export default all.check;',
    'const { check } = require("./module"); export default check;',
  ])("is called when it imports CommonJS: %s", async (source) => {
    const files = {
      "checker.ts": source,
      "common.cjs": `module.exports = ${CHECK};`,
      "../../node_modules/package/index.js": `module.exports = ${CHECK};`,
      "module.ts": 'export { default as check } from "./common.cjs";',
    };
    expect(await judgeWrong(files)).toBe("WA called");
  });

  test.concurrent.each([
    `import "./other"; export default ${CHECK};`,
    `import "./other"; await 0; export default ${CHECK};`,
    `import "./common.cjs"; export default ${CHECK};`,
    `require("./other"); module.exports = ${CHECK};`,
    `import "./other"; ${IMPORT_FS} ${COMPARE}`,
  ])("is not taken for a program because a file that it imports exits: %s", async (source) => {
    const files = {
      "checker.ts": source,
      "other.ts": "process.exit(0); export {};",
      "common.cjs": "module.exports = 1; process.exit(0);",
    };
    expect(await judgeWrong(files)).toMatch(/^FAIL .*exited without returning/);
  });

  test.concurrent.each([
    ["check.js", "check.js"],
    ["check.mjs", "check.mjs"],
    ["check.ts", "check.ts"],
    ["check.js", ["node", "--no-warnings", "check.js"]],
    ["check.js", ["./check.js"]],
  ])("%s is called when it is named as %j", async (name, checker) => {
    const source = `#!/usr/bin/env node\nexport default ${CHECK};`;
    expect(await judgeWrong({ "problem.json": { checker }, [name]: source })).toBe("WA called");
  });

  test.concurrent.each(
    runnable([
      ["check.js", 'require("./" + "real.cjs");'],
      [
        "check.js",
        'try { require("absent"); } catch {} require("./real.cjs"); if (0) require("no");',
      ],
      [
        ["node", "check.js", "--on"],
        'if (process.argv.splice(2, 1)[0] === "--on") require("./real.cjs");',
      ],
      [["node", "-r", "./check.js", "real.cjs"], ""],
      [["sh", "run", "check.js"], ""],
    ]),
  )("named as %j is run by its own command: %s", async (checker, source) => {
    const files = {
      "problem.json": { checker },
      "check.js": source,
      "real.cjs": `const { readFileSync } = require("fs"); ${COMPARE}`,
      run: 'shift; exec node real.cjs "$@"',
    };
    expect(await judgeWrong(files)).toBe("WA ran");
  });

  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const NODE = `#!/usr/bin/env node\nconst { readFileSync } = require("fs"); ${COMPARE}`;
  const SHELL = '#!/bin/sh\nif ! cmp -s "$2" "$3"\nthen cat "$(dirname "$0")/why"; exit 1\nfi\n';
  const WINDOWS_SHELL = SHELL.replaceAll("\n", "\r\n");
  test.concurrent.each(
    runnable([
      ["check.js", utf16(NODE)],
      ["check.mjs", utf16(IMPORT_FS + COMPARE)],
      ["check", NODE.replaceAll("\n", "\r\n")],
      [["node", "check.js", "-a"], utf16(`process.argv.splice(2, 1); ${NODE.replace(/.*/, "")}`)],
      ["check.sh", WINDOWS_SHELL],
      [["sh", "-e", "check.sh"], WINDOWS_SHELL],
      [["sh", "check.sh", "-a"], utf16(`shift\r\n${WINDOWS_SHELL}`)],
    ]),
  )("named as %j is run, though it was saved on Windows", async (checker, source) => {
    const name = [checker].flat().find((word) => word.startsWith("check"));
    const files = { "problem.json": { checker }, [name]: source, why: "ran" };
    expect(await judgeWrong(files)).toBe("WA ran");
  });

  testWith("python3").each([
    ["check.py", "check.py"],
    ["check", "check"],
    ["check.py", ["./check.py"]],
    ["check.py", ["python3", "-B", "check.py"]],
  ])("%s, in Python that does nothing and named as %j, accepts nothing", async (name, checker) => {
    const source = "#!/usr/bin/env python3\ndef check(a, b, c):\n    return False\n";
    const files = { "problem.json": { checker }, [name]: source };
    expect(await judgeWrong(files)).toMatch(/^FAIL .*only defines functions/);
  });
});

test.concurrent.each([
  ['import "node:fs"; export function interact() { return true; }', ADVICE],
  ['module.exports = ({ output }) => output.int() === 3 || "called";', /^WA called$/],
  [
    'export const x = 1; process.stdin.on("data", () => { console.error("ran"); process.exit(1); });',
    /^WA ran$/,
  ],
])("the interactor %s", async (source, result) => {
  expect(await judgeWrong({ "interactor.ts": source })).toMatch(result);
});

/** What a role gives, or the message with which it fails. */
async function using(opened, use) {
  const role = await opened;
  try {
    return String(await use(role));
  } catch (error) {
    return error.message;
  } finally {
    role.close();
  }
}

test.concurrent.each([
  ['import "node:fs"; function validate() {}', ADVICE],
  ["export function validate() { return true; }", ADVICE],
  ['module.exports = () => "called";', /^called$/],
  ['export const LIMIT = 5; require("fs").readFileSync("/dev/stdin");', /^true$/],
  ['export const LIMIT = 5; require("fs").createReadStream("", { fd: 0 }).resume();', /^true$/],
  ['require("./reads");', /^true$/],
  ['require("./reads"); module.exports = () => "called";', /^called$/],
  ['import "./reads"; await 0; export default () => "called";', /^called$/],
  ['import "./parses"; export default () => "called";', /^parses.js:1 failed/],
  ['import "./solution"; export function validate() {}', ADVICE],
  ['if (require("./reads").includes("0")) throw 1; module.exports = { MAX: 5 };', /^true$/],
  ['require("./parses"); if (require.main !== module) throw 1;', /^true$/],
  ['const text = require("./reads"); if (require.main === module && !text) throw 1;', /^true$/],
])("the validator %s", async (source, result) => {
  const files = {
    "validator.ts": source,
    "reads.js": 'module.exports = require("fs").readFileSync(0, "utf8");',
    "solution.ts": 'require("./reads");',
    "parses.js": 'require("./reads").match(/1/).length;',
  };
  const opened = openValidator(sumProblem(files));
  expect(await using(opened, (role) => role.validate(Buffer.from("1 2\n")))).toMatch(result);
});

test.concurrent.each([
  ['export function brute() { return "x"; }', ADVICE, {}],
  ['console.log("loaded"); export function brute() { return "x"; }', ADVICE, {}],
  ["function brute() {}", ADVICE, {}],
  ['import "./solution"; export default () => "called";', /^called\n$/, {}],
  ['require("./solution"); module.exports = () => "called";', /^called\n$/, {}],
  ['import "./listens"; export default () => "called";', /^called\n$/, {}],
  ['import "./solution"; export function brute() {}', ADVICE, {}],
  ['import { text } from "./io"; export const n = text.length; console.log(n);', /^4\n$/, {}],
  [
    'import "./listens"; export const n = 1; process.on("exit", () => console.log(n));',
    /^1\n$/,
    {},
  ],
  [`export default () => "called"; ${SUM}`, /^3\n$/, {}],
  ['console.log("ran");', /^ran\n$/, {}],
  [
    'export default 1; console.log(require("fs").readFileSync("a.in", "utf8").length);',
    /^4\n$/,
    { inputFile: "a.in" },
  ],
])("the brute force %s", async (source, result, settings) => {
  const problem = sumProblem({
    "brute.ts": source,
    "solution.ts": 'require("fs").readFileSync(0);',
    "io.ts": 'export const text = require("fs").readFileSync(0, "utf8");',
    "listens.ts": 'process.stdin.on("data", () => {});',
    "problem.json": settings,
  });
  const opened = openBrute(problem, 20_000);
  expect(await using(opened, (role) => role.solve(Buffer.from("1 2\n")))).toMatch(result);
});

test.concurrent.each([
  ['export function generate() { return "1"; }', ADVICE],
  ['export default function make() { return "ran"; } console.log(make());', /^ran\n$/],
  ['import { print } from "judgepack/lib"; export const N = 1; print("ran");', /^ran\n$/],
  ['console.log(""); export default ({ fc }) => ({ one: fc.constant("called") });', /^called\n$/],
])("the generator %s", async (source, result) => {
  const opened = openGenerator(sumProblem({ "generator.ts": source }));
  const draw = async (role) => role.draw((await role.shapes())[0], 1);
  expect(await using(opened, draw)).toMatch(result);
});
