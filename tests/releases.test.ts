// Workspaces as releases made them, with every kind of role and every key of problem.json that each
// had. They are never edited. The verdicts below are those releases' own, but for the problem `script`:
// its checker accepts any output, so its AC was for a wrong answer.

import { cpSync } from "node:fs";
import { join } from "node:path";
import { judgepack } from "./support/processes";
import { testWith } from "./support/tools";
import { contentsOf, folder } from "./support/workspace";

testWith("unix")(
  "version 0.1.0's is judged, stressed and timed as before, and left unchanged",
  async () => {
    const { root, path, write } = folder();
    cpSync(join(__dirname, "format-1"), root, { recursive: true });
    const results = JSON.parse((await judgepack(root, ["test", "--json"])).stdout);
    expect(Object.fromEntries(results.map(({ problem, verdict }) => [problem, verdict]))).toEqual({
      "cf-4a": "AC",
      command: "AC",
      exact: "WA",
      files: "FAIL",
      float: "AC",
      interactive: "FAIL",
      kattis: "WA",
      plain: "AC",
      script: "FAIL",
      tokens: "AC",
    });
    expect((await judgepack(root, ["stress", "cf-4a", "--runs", "3"])).code).toBe(0);
    expect((await judgepack(root, ["bench", "cf-4a", "float", "--runs", "1"])).code).toBe(0);
    expect(contentsOf(path("problems"))).toEqual(
      contentsOf(join(__dirname, "format-1", "problems")),
    );
    // This is the changelog's step for such a problem.
    write("problems/script/problem.json", { checker: "check.js", anyOutput: true });
    expect((await judgepack(root, ["test", "script"])).code).toBe(0);
  },
);

testWith(
  "unix",
  "g++",
  "python3",
)("so is the workspace of commit c25c6c4", async () => {
  const stored = join(__dirname, "releases", "c25c6c4", "workspace");
  const { root, path } = folder();
  cpSync(stored, root, { recursive: true });
  const results = JSON.parse((await judgepack(root, ["test", "--json"])).stdout);
  expect(results.map((each) => `${each.problem} ${each.case} ${each.verdict}`)).toEqual([
    "any-case samples/1 AC",
    "atcoder-abc300-a samples/1 AC",
    "cf-1a samples/1 AC",
    "dialogue samples/1 AC",
    "dialogue cases/odd WA",
    "files samples/1 AC",
    "flags cases/loose/1 AC",
    "flags cases/strict/1 WA",
    "functions samples/1 AC",
    "functions cases/added AC",
    "named samples/1 AC",
    "named cases/off WA",
    "programs samples/1 AC",
    "programs cases/deep/off WA",
    "scripted samples/1 AC",
    "scripted cases/1 WA",
    "talk cases/1 AC",
  ]);
  for (const command of [
    "verify functions",
    "stress functions --runs 2",
    "stress programs --runs 2",
    "bench functions --runs 1 --case samples/1",
  ])
    expect(await judgepack(root, command.split(" "))).toMatchObject({ code: 0 });
  expect(contentsOf(path("problems"))).toEqual(contentsOf(join(stored, "problems")));
});
