// A bundle does what its source does under Node.

import { join } from "node:path";
import ts from "typescript";
import { buildBundle } from "../../scripts/bundle/bundle";
import { compile } from "../../scripts/bundle/compile";
import { MEANING } from "../../scripts/bundle/plugins";
import { compileScript } from "../../scripts/program/languages";
import { baseTsconfig } from "../../scripts/program/tsconfig";
import { findTypeErrors } from "../../scripts/program/typecheck";
import { bundlePath } from "../support/pack";
import { runScript } from "../support/processes";
import { toTheEnd, whileOpen } from "../support/stream-styles";
import { folder, judgeSum, sumProblem, templated } from "../support/workspace";

const MODE = '(function () { return this ? "sloppy" : "strict"; })()';
const IMPORTS = {
  "../../node_modules/old/index.js": `total = 010; exports.mode = ${MODE};`,
  "../../node_modules/new/index.js": `"use strict"; exports.mode = ${MODE};`,
  "own.ts": `export const mode = ${MODE};`,
};
const IMPORT_ALL = 'import * as a from "./own"; import b from "old"; import c from "new";';
const PRINT_ALL = `console.log(${MODE}, a.mode, b.mode, c.mode);`;

async function outputOf(source, config = {}, input = "") {
  const problem = sumProblem({ ...IMPORTS, "solution.ts": source, "problem.json": config });
  const { stdout, stderr } = await runScript(await bundlePath(problem), input);
  return (stdout + stderr).trim();
}

describe("each file keeps its mode", () => {
  const PADDING = `function ${"f".repeat(9000)}() { return ${"f".repeat(9000)}; }`;
  test.concurrent.each([
    [`for (x of [010]) with (Math) console.log(${MODE}, abs(x));`, {}, "sloppy 8"],
    [`console.log(${MODE});`, { stackMb: 16 }, "sloppy"],
    [`console.log(${MODE});`, { engine: "deno" }, "strict"],
    [`"use strict"; console.log(${MODE});`, {}, "strict"],
    [`import "fs"; console.log(${MODE});`, {}, "strict"],
    [`import "fs"; console.log(${MODE});`, { stackMb: 16 }, "strict"],
    [`"use strict"; console.log(${MODE}, require("old").mode); return;`, {}, "strict sloppy"],
    [IMPORT_ALL + PRINT_ALL, {}, "strict strict sloppy strict"],
    [`${IMPORT_ALL} await 0; ${PRINT_ALL}`, {}, "strict strict sloppy strict"],
  ])("%s %j", async (source, config, output) => {
    expect(await outputOf(source, config)).toBe(output);
  });

  test("and the entry its exports", async () => {
    const source = `${IMPORT_ALL} export const modes = [${MODE}, a.mode, b.mode, c.mode];`;
    const { dir } = sumProblem({ ...IMPORTS, "solution.ts": source });
    const { code } = await compile(join(dir, "solution.ts"));
    const { stdout } = await runScript(
      folder({ "a.js": `${code}console.log(...module.exports.modes);` }).path("a.js"),
    );
    expect(stdout).toBe("strict strict sloppy strict\n");
  });

  test.each(["", "await 0;"])("and its lines, even when minified: %j", async (more) => {
    const source = `${IMPORT_ALL} ${PRINT_ALL} null.x;\n${PADDING}\n${more} console.log(${"f".repeat(9000)});`;
    const files = { ...IMPORTS, "solution.ts": source, "problem.json": { sourceLimitKb: 8 } };
    expect((await buildBundle(sumProblem(files))).notes).toHaveLength(1);
    expect((await judgeSum(files)).message).toMatch(
      /^TypeError.*\nat solution.ts:1: import \* as a/,
    );
  });
});

test.concurrent.each([{}, { stackMb: 16 }])("import.meta names the bundle: %j", async (config) => {
  const source = `import { createRequire } from "module"; import { fileURLToPath } from "url";
    const require = createRequire(import.meta.url);
    const { filename, dirname } = { filename: import.meta.filename, dirname: import.meta.dirname };
    console.log(require("fs").readFileSync(0, "utf8"), fileURLToPath(import.meta.url) === filename,
      filename === __filename, dirname === __dirname);`;
  expect(await outputOf(source, config, "in")).toBe("in true true true");
});

describe("under stackMb", () => {
  const FILES = { "problem.json": { stackMb: 16 }, "samples/1.in": "21\n", "samples/1.ans": "42" };
  const WAITS = `export default ({ output, send }) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);
    send(21);
    return output.int() === 42 && output.atEnd();
  };`;

  test.concurrent.each(Object.entries({ ...toTheEnd, ...whileOpen }))(
    "%s reads a file",
    async (_, source) => {
      expect((await judgeSum({ ...FILES, "solution.ts": source })).verdict).toBe("AC");
    },
  );

  test.concurrent.each([
    ...Object.entries(whileOpen).map(([name, source]) => [name, source, "AC"]),
    ["a crash", 'process.stdin.on("data", () => null.x);', "RE"],
  ])("%s ends a dialogue", async (_, source, verdict) => {
    const files = { ...FILES, "solution.ts": source, "interactor.ts": WAITS };
    expect((await judgeSum(files)).verdict).toBe(verdict);
  });

  test("a solution may start a thread of its own", async () => {
    const source = `import { isMainThread, parentPort, Worker, workerData } from "worker_threads";
      if (isMainThread) new Worker(__filename, { workerData: 21 }).on("message", console.log);
      else parentPort.postMessage(2 * workerData);`;
    expect(await outputOf(source, { stackMb: 16 })).toBe("42");
  });
});

describe("TypeScript means one thing to check, to an editor and to the build", () => {
  const CLASSES = `
    class Sets { a = new Int32Array(this.n); #b = this.n; constructor(private n: number) {} b = this.#b; }
    class Base { x: number | undefined = 1; y = 2; z = 0; }
    class Child extends Base { x!: number; declare y: number; }
    const same = <T>(method: T, _: unknown): T => method;
    class Marked { @same static four(): number { return 4; } accessor five = 5; }
    export const values = [new Sets(3).a.length, new Sets(3).b, new Child().x, new Child().y,
      Marked.four(), new Marked().five].join("");`;
  const FILES = {
    "plain.js": `class A { x = 1; } class B extends A { x; } exports.x = new B().x;`,
    "tested.ts": `${CLASSES} export const enum E { Six = 6 } if (import.meta.main) console.log(0);`,
    "noisy.ts": 'console.log("unused"); export const unused = 0;',
    "solution.ts": `import * as t from "./tested"; import { unused } from "./noisy";
      import plain = require("./plain.js"); ${CLASSES}
      console.log(values, t.values, t.E.Six, plain.x);`,
  };

  test.concurrent.each([12, 15, 16, 22])("on Node %d", async (node) => {
    const problem = sumProblem({ ...FILES, "problem.json": { node } });
    expect(findTypeErrors(problem)).toEqual([]);
    expect((await runScript(await bundlePath(problem))).stdout).toBe("331245 331245 6 undefined\n");
    const base = ts.readConfigFile(baseTsconfig(12), ts.sys.readFile).config.compilerOptions;
    expect(base.useDefineForClassFields).toBe(MEANING.useDefineForClassFields);
  });

  test("whatever the problem's tsconfig.json says", () => {
    const compilerOptions = { useDefineForClassFields: true, experimentalDecorators: true };
    const tsconfig = { extends: baseTsconfig(22), compilerOptions };
    expect(findTypeErrors(sumProblem({ ...FILES, "tsconfig.json": tsconfig }))).toEqual([]);
  });

  test("and in a role", async () => {
    const { dir, config } = sumProblem(FILES);
    const { code } = await compileScript(join(dir, "solution.ts"), config);
    expect((await runScript(folder({ "a.js": code }).path("a.js"))).stdout).toMatch(/^331245 /);
  });
});

describe("what Node runs, builds", () => {
  test.concurrent.each([
    "const é = 3; if (process.argv[2]) { é = 1; é++; [é] = [1]; for (é of []); } console.log(é);",
    'import { mode } from "./own"; if (process.argv[2]) mode = 1; console.log(3);',
    "var await = 3; console.log(await);",
    "var package = 1, yield = 2; console.log(package + yield); return;",
    'var require = require || process.getBuiltinModule; console.log(require("os") && 3);',
    'import m from "module";\nconst require = m.createRequire(import.meta.url);\nconsole.log(require("old") && 3);',
  ])("%s", async (source) => {
    expect(await outputOf(source)).toBe("3");
  });

  test("an assignment to a constant throws where it stands, in an imported file too", async () => {
    const files = { "a.js": "const a = 1;\na += 2;", "solution.ts": 'import "./a.js";' };
    expect((await judgeSum(files)).message).toBe(
      "TypeError: Assignment to constant variable.\nat a.js:2: a += 2;",
    );
  });

  test.concurrent.each([
    ["", {}],
    ["await 0;", {}],
    ["", { stackMb: 16 }],
  ])("a bundle too: %j %j", async (more, config) => {
    const source = `import { print, readNumber } from "judgepack/lib"; ${more}
      if (require.main === module) print(readNumber()); console.log(typeof import.meta.url);`;
    const problem = sumProblem({ "solution.ts": source, "problem.json": config });
    const solution = await bundlePath(problem);
    const { code } = await buildBundle({ ...problem, solution });
    const { stdout } = await runScript(folder({ "a.js": code }).path("a.js"), "3");
    expect(stdout).toBe("3\nstring\n");
  });
});

test.concurrent.each([
  ["await new Promise(() => {});", {}, 13],
  ["await new Promise(() => {});", { stackMb: 16 }, 13],
  ["setTimeout(() => process.exit()); await new Promise(() => {});", {}, 0],
  ['await new Promise((done) => process.once("beforeExit", done));', {}, 0],
])("%s exits as under Node: %j", async (source, config, code) => {
  const path = await bundlePath(sumProblem({ "solution.ts": source, "problem.json": config }));
  expect((await runScript(path)).code).toBe(code);
});

describe("a top-level name that is used before its declaration", () => {
  test.concurrent.each([
    "main();\nconst M = 7;\nfunction main() { console.log(half()); }\nfunction half() { return M / 2; }",
    "const f = () => M;\nconsole.log(f());\nlet M = 1;",
    "console.log(typeof M);\nclass M {}",
    "class A { static a = M; }\nconst M = 1; console.log(A.a);",
    "console.log(M);\nconst a = 1, [b, M] = process.argv;",
    "const M = [M]; console.log(M);",
    "function f() { M++; }\nf();\nexport let m = 1, M = 0;",
    "const f = () => ({ M });\nf();\nconst [a, { M }] = [1, { M: 2 }];",
    "function f(a = M) { return a; }\nf();\nconst M = 1;",
    "await 0; console.log(M);\nexport const M = 1;",
  ])("throws: %j", async (source) => {
    expect(await outputOf(source)).toContain("ReferenceError: Cannot access 'M'");
  });

  test.each(["__inf", "合計"])("throws for %s, inside quotes in a template", async (name) => {
    const source = `function 主() { console.log(\`"\${${name}}"\`); }\n主();\nconst ${name} = 7;`;
    expect(await outputOf(source)).toContain("ReferenceError");
  });

  test("throws in a minified bundle too, and names its line", async () => {
    const solution = `let ${"a".repeat(2000)} = process.pid;\nf();\nconst M = process.pid;\nfunction f() { console.log(M); }`;
    const { message } = await judgeSum({
      "solution.ts": solution,
      "problem.json": { sourceLimitKb: 2 },
    });
    expect(message).toMatch(/^ReferenceError.*\nat solution.ts:4: function f/);
  });

  test("throws in a circle of imports", async () => {
    const files = {
      "solution.ts": 'import "./part";\nexport const M = process.pid;',
      "part.ts": 'import { M } from "./solution";\nconsole.log(M);',
    };
    expect((await judgeSum(files)).message).toMatch(/^ReferenceError.*\nat part.ts:2/);
  });

  test("is undefined if it is a var, and any other name is as fast as one", async () => {
    const source = `console.log("d" && a); var a = 1; const os = require("os"); os.type({ d: 1 }); const f = () => f && b + new C().c; let b = 1;
      class C { c = c; } const c = 2; function g() { return d; } const d = 3; console.log(f(), g());`;
    expect(await outputOf(source)).toBe("undefined\n3 3");
    const { code } = await buildBundle(sumProblem({ "solution.ts": source }));
    expect(code).not.toMatch(/^let /m);
  });
});

test("an import that is commented out clashes with nothing", async () => {
  const imports =
    'import {\n gcd,\n // readNumber,\n} from "judgepack/lib";\n/*\nimport { print } from "judgepack/lib";\n*/\n';
  expect(await outputOf(imports + templated("print(gcd(6, 9));"))).toBe("3");
});

test.concurrent.each([
  [
    "a.mjs",
    'import { realpathSync as real } from "fs"; import { fileURLToPath } from "url"; if (real(process.argv[1]) === real(fileURLToPath(import.meta.url)))',
  ],
  ["a.mjs", "const [, script] = process.argv; if (import.meta.url.includes(script))"],
  ["a.mjs", 'import { argv } from "node:process"; if (argv[1] === import.meta.filename)'],
  ["a.cjs", "const me = __filename; if (process.argv[1] === me)"],
  ["a.cjs", "if (require.main.filename === __filename)"],
])("the imported %s fails %s", async (name, start) => {
  const files = {
    [name]: `${start} console.log("self-test");`,
    "solution.ts": `import "./${name}"; console.log(3);`,
  };
  expect((await judgeSum(files)).verdict).toBe("AC");
});
