// The loop of a contest: seeing what went wrong, adding cases, and naming things briefly.

import { expectSetupError, judgepack } from "./support/processes";
import { SUM, sumFolder, templated } from "./support/workspace";

const DEBUGGED = templated('const a = readNumber(); debug("a is", a); print(a + readNumber());');
const unindented = async (...args) => (await judgepack(...args)).stdout.replace(/^ +/gm, "");

test("a failed case shows its texts, and --verbose shows them for all", async () => {
  const { root } = sumFolder({
    "solution.ts": DEBUGGED,
    "cases/off.in": "2 2\n",
    "cases/off.ans": "5\n",
    "cases/open.in": `4 4\n${"\n0".repeat(99)}`,
  });
  const text = await unindented(root, ["test"]);
  expect(text).toContain("Input\n2 2\nExpected\n5\nActual\n4\nStderr\na is 2\n");
  expect(text).toMatch(/no answer.*\nInput\n4 4\n\n(0\n){8}… \(\d+ more bytes\)\nActual\n8\n/);
  expect(text).not.toContain("a is 1");
  expect(await unindented(root, ["test", "--verbose"])).toContain("Actual\n3\nStderr\na is 1\n");
  expect(JSON.parse((await judgepack(root, ["test", "--json"])).stdout)[0].stderr).toBe("a is 1\n");
});

test("add stores a case from standard input or files, and never replaces one", async () => {
  const { root, path, read, write, has } = sumFolder({
    "brute.ts": SUM,
    "validator.ts": "export default (input) => input.int() + input.int() < 99;",
  });
  const stored = (name) =>
    ["in", "ans"].map((ending) => read(`problems/sum/cases/${name}.${ending}`));
  expect((await judgepack(root, ["add", "sum"], { input: "4 5\r\n" })).stdout).toContain(
    "from brute.ts:\n  9",
  );
  expect(stored("1")).toEqual(["4 5\n", "9\n"]);
  expect((await judgepack(root, ["add", "sum"], { input: "4 5\n" })).stdout).toContain(
    "Already stored",
  );
  write("my in", "1 1\n");
  write("my answer", "two\n");
  expect(
    (
      await judgepack(path("problems/sum"), [
        "add",
        "../../my in",
        "../../my answer",
        "--name",
        "odd",
      ])
    ).code,
  ).toBe(0);
  expect(stored("odd")).toEqual(["1 1\n", "two\n"]);
  expectSetupError(
    await judgepack(root, ["add", "sum", "my in", "--name", "odd"]),
    /already exists/,
  );
  expectSetupError(
    await judgepack(root, ["add", "sum"], { input: "99 1" }),
    /validator.ts rejects/,
  );
  expectSetupError(await judgepack(root, ["add", "sum", "my in", "--name", "../up"]), /cannot be/);
  expect(has("problems/sum/cases/2.in")).toBe(false);
});

test("a path or a unique ending names a problem, and run takes a case's name", async () => {
  const { root, path, write } = sumFolder();
  for (const id of ["cf-4a", "cf-14a", "cf-24b", "x-4b"])
    write(`problems/${id}/solution.ts`, `console.log("${id}")`);
  const run = async (cwd, ...args) => (await judgepack(cwd, ["run", ...args])).stdout.trim();
  expect(await run(root, "4A")).toBe("cf-4a");
  expect(await run(root, "problems/cf-14a/solution.ts")).toBe("cf-14a");
  expect(await run(path("problems/sum"), "../x-4b")).toBe("x-4b");
  expect([
    await run(root, "um", "samples/1"),
    await run(path("problems/sum"), "1"),
    await run(root, "problems/sum/samples/1.in"),
  ]).toEqual(["3", "3", "3"]);
  expectSetupError(await judgepack(root, ["test", "b"]), /"b" could be cf-24b or x-4b/);
});

describe("verify", () => {
  const FOLDER = {
    "validator.ts": "export default (input) => input.int() + input.int() < 9;",
    "wrong/zero.ts": "// Verdict: WA\nconsole.log(0)",
  };

  test("passes a folder that holds together", async () => {
    expect(await judgepack(sumFolder(FOLDER).root, ["verify"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/zero.ts: WA on samples\/1\n3 checks: all hold/),
    });
  });

  test("judges or names every source in wrong/, however it was saved", async () => {
    const { root } = sumFolder({
      "wrong/a.mjs": 'import "node:fs";\n// Verdict: WA',
      "wrong/b.cjs": "\ufeff// Verdict: RE\r\nnull.x",
      "wrong/c.ts": Buffer.from("\ufeff// Verdict: WA\r\n", "utf16le"),
      "wrong/d.java": "// Verdict: WA",
      "wrong/e.swift": "",
      "wrong/notes.txt": "",
      "wrong/README": "",
      "wrong/part.h": "",
    });
    const { code, stdout } = await judgepack(root, ["verify"]);
    expect(stdout.split("\n").slice(3)).toEqual([
      "  ok   wrong/a.mjs: WA on samples/1",
      "  ok   wrong/b.cjs: RE on samples/1",
      "  ok   wrong/c.ts: WA on samples/1",
      "  skip wrong/d.java: judgepack does not run this language",
      "  skip wrong/e.swift: judgepack does not run this language",
      "5 checks: all hold",
      "",
    ]);
    expect(code).toBe(0);
  });

  test.each([
    [{ "cases/big.in": "5 5", "cases/big.ans": "10" }, /FAIL validator.*\n.*cases\/big/],
    [{ "samples/1.ans": "4" }, /FAIL solution.*\n.*samples\/1: WA/],
    [{ "wrong/right.ts": `// Verdict: WA\n${SUM}` }, /FAIL wrong\/right.ts: never gets WA\n.*AC/],
    [{ "wrong/silent.ts": "" }, /FAIL wrong\/silent.ts: states no verdict/],
  ])("fails with %j", async (files, message) => {
    expect(await judgepack(sumFolder({ ...FOLDER, ...files }).root, ["verify"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(message),
    });
  });
});
