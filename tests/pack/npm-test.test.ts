// `npm test` as a user meets it, on a folder of problems that are right, wrong and broken.

import { dirname, join } from "node:path";
import { scripts } from "../../package.json";
import { PACKAGE_DIR } from "../../scripts/base/paths";
import { timeLimitOf } from "../support/pack";
import { under } from "../support/packages";
import { start } from "../support/processes";
import { folder, SUM } from "../support/workspace";

const RIGHT = { "solution.ts": SUM, "samples/1.in": "1\n\n2\n", "samples/1.ans": "3\n" };
const PROBLEMS = {
  ...under("problems/right", { ...RIGHT, "cases/big.in": "9 9", "cases/big.ans": "18" }),
  ...under("problems/wrong", { ...RIGHT, "solution.ts": "console.log(4);" }),
  ...under("problems/unbuilt", { ...RIGHT, "solution.ts": "let = ;" }),
  ...under("problems/misset", { ...RIGHT, "problem.json": { speed: 1 } }),
  ...under("problems/unchecked", { ...RIGHT, "problem.json": { checker: "gone.cpp" } }),
  ...under("problems/fresh", { ...RIGHT, "samples/1.in": "", "samples/1.ans": "" }),
};

/** Runs the script in a folder of its own, where npm would run it in the clone. */
async function npmTest(...options) {
  const made = folder({ ...PROBLEMS, "package.json": {} });
  const [, ...words] = scripts.test.split(" ");
  const args = [
    join(dirname(require.resolve("jest/package.json")), "bin", "jest.js"),
    ...words.map((word) => (word.startsWith("tests/") ? join(PACKAGE_DIR, word) : word)),
    ...["--config", join(PACKAGE_DIR, "jest.config.js"), ...options],
  ];
  const { code, stderr } = await start(process.execPath, args, { cwd: made.root }).done;
  const rows = [...stderr.matchAll(/^ {2}([✓√✕×]) (.*?)( \(.*s\))?$/gm)];
  const results = rows.map(([, mark, name]) => `${/[✓√]/.test(mark) ? "pass" : "fail"} ${name}`);
  return { ...made, code, stderr, results: results.sort() };
}

test("each case is a test, and each problem fails alone, with its cause and no stack", async () => {
  const { code, stderr, results, read } = await npmTest();
  expect(results).toEqual([
    "fail fresh has a case",
    "fail misset can be read",
    "fail unbuilt samples/1",
    "fail unchecked samples/1",
    "fail wrong samples/1",
    "pass right cases/big",
    "pass right samples/1",
  ]);
  expect(stderr.replace(/^ +/gm, "")).toContain(
    '● wrong samples/1\n\nWA\n\nline 1: expected "3", got "4"\nInput\n1\n\n2\nExpected\n3\nActual\n4\n',
  );
  for (const cause of [/CE\s+solution.ts:1:/, /key "speed"/, /no file "gone.cpp"/, /no cases/])
    expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(read("dist/wrong.js")).toContain("console.log(4)");
  expect(code).toBe(1);
});

test("-t builds and judges only the problem that it names", async () => {
  const { code, results, has } = await npmTest("-t", "right");
  expect(results).toEqual(["pass right cases/big", "pass right samples/1"]);
  expect([code, has("dist/right.js"), has("dist/wrong.js")]).toEqual([0, true, false]);
});

test("only the pack's own slow boards get more time than their limit", () => {
  const limitOf = (id, name) => timeLimitOf({ id, config: { timeLimitMs: 1 } }, name);
  expect(limitOf("hdu-4090", "cases/hard-1")).toBe(5);
  expect(limitOf("hdu-4090", "cases/random-200")).toBeUndefined();
  expect(limitOf("mine", "cases/hard-1")).toBeUndefined();
});
