// A bundle does what its source does under Node.

import { buildBundle } from "../scripts/program/bundle";
import { bundlePath } from "./support/pack";
import { runScript } from "./support/processes";
import { judgeSum, sumProblem } from "./support/workspace";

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
