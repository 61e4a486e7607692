// The loop of a contest: seeing what went wrong, adding cases, and naming things briefly.

import { setTimeout as sleep } from "node:timers/promises";
import { expectSetupError, judgepack } from "../support/processes";
import { folder, SUM, sumFolder, templated } from "../support/workspace";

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

test("add waits for a brute force as long as the problem says", async () => {
  const brute = `setTimeout(() => {${SUM}}, 3000); process.exitCode = 0;`;
  const { root } = sumFolder({
    "brute.js": `require("fs").readSync(0, Buffer.alloc(1)); ${brute}`,
    "problem.json": { roleLimitMs: 200 },
  });
  expect((await judgepack(root, ["add", "sum"], { input: " 4 5" })).stdout).toContain("too large");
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
  write("problems/y-4b/solution.ts", "");
  expectSetupError(await judgepack(root, ["test", "4b"]), /"4b" could be x-4b or y-4b/);
});

describe("a contest's own names", () => {
  const { root, write } = folder();
  const run = (typed) => judgepack(root, ["run", typed]);
  beforeAll(async () => {
    const ids = [
      "atcoder-abc301-e",
      "atcoder-abc299-e",
      "cf-7f",
      "cf-1900f",
      "cf-20f",
      "maze",
      "x-g",
      "cf-5g",
      "y1-ex",
      "x1-ex",
    ];
    for (const id of [...ids, "atcoder-abc300-e", "tree", "sum", "drum"]) {
      write(`problems/${id}/solution.ts`, `console.log("${id}")`);
      await sleep(20);
    }
    // Work on an older problem does not make it the newest.
    write("problems/atcoder-abc301-e/cases/1.in", "");
  });

  test.each([
    ["e", "atcoder-abc300-e"],
    ["F", "cf-20f"],
    ["g", "cf-5g"],
    ["Ex", "x1-ex"],
  ])("the letter %s means the problem created last", async (letter, id) => {
    expect(await run(letter)).toEqual({
      code: 0,
      stdout: `${id}\n`,
      stderr: `"${letter}" fits several problems, so it means ${id}, which was created last\n`,
    });
  });

  test("the last letter of a word is no problem's letter", async () => {
    expectSetupError(await run("m"), /"m" could be drum or sum/);
  });

  test.each([
    ["abc301_e", "atcoder-abc301-e"],
    ["ABC299E", "atcoder-abc299-e"],
    ["CF1900F", "cf-1900f"],
    ["1900/F", "cf-1900f"],
  ])("%s is a spelling of %s", async (typed, id) => {
    expect(await run(typed)).toEqual({ code: 0, stdout: `${id}\n`, stderr: "" });
  });

  test.each([
    ["abc299_e", "atcoder-abc299-e"],
    ["x1_ex", "x1-ex"],
    ["CF1900F", "cf-1900f"],
    ["20/F", "cf-20f"],
    ["ABC301E", "atcoder-abc301-e"],
    ["7f", "cf-7f"],
  ])("new adds to %s under its judge's spelling", async (typed, id) => {
    expect((await judgepack(root, ["new", typed, "--checker"])).stdout).toContain(
      `created problems/${id}/checker.ts`,
    );
    expectSetupError(await judgepack(root, ["new", typed]), new RegExp(`${id} already exists`));
  });
});
