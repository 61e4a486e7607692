// A role in Python is always a program, so one that would do nothing is refused.

import { testWith } from "../support/tools";
import { judgeSum } from "../support/workspace";

const CHECK = "def check(*args):\n    sys.exit(1)\n";

testWith("python3").each([
  ["checker.py", CHECK],
  ["checker.py", `"""Notes."""\nimport sys\nsys.setrecursionlimit(9999)\nMOD = 10**9\n${CHECK}`],
  ["checker.py", "class Checker:\n    def check(self): pass\n"],
  ["interactor.py", CHECK],
  ["v/__main__.py", CHECK, { checker: "v" }],
])("%s that only defines functions fails: %j", async (...[name, source, config = {}]) => {
  expect(await judgeSum({ [name]: source, "problem.json": config })).toMatchObject({
    verdict: "FAIL",
    message: expect.stringMatching(/\.py only defines functions/),
  });
});

testWith("python3").each([
  `${CHECK}check()`,
  `${CHECK}result = check()`,
  `${CHECK}if True: raise SystemExit(1)`,
  `${CHECK}@check\ndef main(): pass`,
  "class Main:\n    sys.exit(1)",
])("a checker that does its work is run: %j", async (source) => {
  expect((await judgeSum({ "checker.py": `import sys\n${source}\n` })).verdict).toBe("WA");
});
