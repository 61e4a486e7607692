import { chmodSync } from "node:fs";
import { join } from "node:path";
import { testWith } from "../support/tools";
import { judgeProblem, judgeSum, sumProblem } from "../support/workspace";

describe("checker.ts", () => {
  const NO_ANSWER = { "samples/1.ans": undefined };
  test.each([
    ["AC", "({ input, output }) => input.int() + input.int() === output.int()", NO_ANSWER, /^$/],
    ["AC", "async ({ answer, output }) => answer.int() === output.int()", {}, /^$/],
    ["WA", '() => "too small"', {}, /^too small$/],
    ["WA", "() => false", {}, /no reason/],
    [
      "WA",
      "({ output }) => output.int(0, 2)",
      {},
      /^output line 1: expected an integer from 0 to 2/,
    ],
    ["FAIL", "({ answer }) => answer.int(0, 2)", {}, /answer line 1: expected/],
    ["FAIL", "({ answer }) => answer.int() > 0", NO_ANSWER, /no answer/],
    ["FAIL", '() => {\n throw new Error("oops"); }', {}, /^checker.ts:2 failed: oops$/],
    ["FAIL", "() => {}", {}, /must return true or a reason/],
    ["FAIL", "() => process.exit(0)", {}, /exited without returning/],
    ["FAIL", "42", {}, /must export a function/],
    ["FAIL", "(", {}, /checker.ts does not build/],
  ])("%s from %j", async (verdict, checker, files, message) => {
    const result = await judgeSum({ "checker.ts": `export default ${checker};`, ...files });
    expect(result).toMatchObject({ verdict, message: expect.stringMatching(message) });
  });

  test("its globals start afresh for each case", async () => {
    const checker =
      "let calls = 0; export default ({ output }) => output.int() > 0 && ++calls === 1;";
    const results = await judgeProblem(sumProblem({ "checker.ts": checker, "cases/2.in": "1" }));
    expect(results.map(({ verdict }) => verdict)).toEqual(["AC", "AC"]);
  });
});

describe("a testlib checker", () => {
  testWith("unix").each([
    ["AC", 'test "$(cat "$@")" = "$(printf "1 2\\n3\\nthree")"', /^$/],
    ["WA", "echo differs >&2; exit 1", /^differs$/],
    ["WA", "echo format >&2; exit 2", /^format$/],
    ["FAIL", "echo jury >&2; exit 3", /exit code 3\): jury/],
    ["FAIL", "kill -SEGV $$", /SIGSEGV/],
  ])("%s from %j", async (verdict, script, message) => {
    const problem = sumProblem({
      "problem.json": { checker: "my $check" },
      "my $check": `#!/bin/sh\n${script}\n`,
      "samples/1.ans": "three\r\n",
    });
    chmodSync(join(problem.dir, "my $check"), 0o755);
    expect(await judgeProblem(problem)).toMatchObject([
      { verdict, message: expect.stringMatching(message) },
    ]);
  });

  testWith("unix")("can be a command with arguments", async () => {
    const files = {
      "problem.json": { checker: ["sh", "my check.sh", "extra"], anyOutput: true },
      "my check.sh": 'test "$1 $#" = "extra 4"',
    };
    expect((await judgeSum(files)).verdict).toBe("AC");
  });

  test("that throws is FAIL, although Node exits with 1", async () => {
    const files = {
      "problem.json": { checker: "check.js" },
      "check.js": 'throw new Error("oops");',
    };
    expect(await judgeSum(files)).toMatchObject({
      verdict: "FAIL",
      message: expect.stringContaining("Error: oops"),
    });
  });

  test.each([
    [{}, /there is no file "check"/],
    [{ check: "" }, /"check" is not executable/],
    [{ "checker.ts": "" }, /keep one/],
  ])("is a set-up error with %j", async (files, message) => {
    await expect(judgeSum({ "problem.json": { checker: "check" }, ...files })).rejects.toThrow(
      message,
    );
  });
});
