// A bundle does what its source does under Node.

import { join } from "node:path";
import { buildBundle } from "../../scripts/bundle/bundle";
import { compile } from "../../scripts/bundle/compile";
import { bundlePath } from "../support/pack";
import { runScript } from "../support/processes";
import { toTheEnd, whileOpen } from "../support/stream-styles";
import { folder, judgeSum, sumProblem } from "../support/workspace";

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

  test.each([false, true])("and the entry its exports, with minify %s", async (minify) => {
    const source = `${IMPORT_ALL} export const modes = [${MODE}, a.mode, b.mode, c.mode];`;
    const { dir } = sumProblem({ ...IMPORTS, "solution.ts": source });
    const { code } = await compile(join(dir, "solution.ts"), { minify });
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
