import { readdirSync } from "node:fs";
import { listCases } from "../../scripts/problem/cases";
import { slugify } from "../../scripts/problem/names";
import { identify } from "../../scripts/problem/judges";
import { expectSetupError, judgepack, start } from "../support/processes";
import { folder, SUM, sumProblem } from "../support/workspace";

test.each([
  ["https://codeforces.com/problemset/problem/327/D", "cf-327d"],
  ["https://m1.codeforces.com/contest/327/problem/d/?locale=ru#top", "cf-327d"],
  ["https://codeforces.com/contest/1850/problem/E2", "cf-1850e2"],
  ["https://codeforces.com/gym/102001/problem/A", "cf-102001a"],
  ["https://codeforces.com/contest/921/problem/01", "cf-921-01"],
  ["https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en", "atcoder-abc300-a"],
  ["https://open.kattis.com/contests/x1/problems/hello", "kattis-hello"],
  ["http://acm.hdu.edu.cn/showproblem.php?pid=4090", "hdu-4090"],
  ["https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=800", "hdu-800-1001"],
  ["https://codeforces.com/problemsets/acmsguru/problem/99999/123", "cf-acmsguru-123"],
  ["https://codeforces.com/group/aB3x/contest/219158/problem/AA", "cf-219158aa"],
  [
    "https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/273169/problem/A",
    "cf-273169a",
  ],
  ["https://codeforces.com/problemset/gymProblem/102001/A", "cf-102001a"],
  ["http://codeforc.es/contest/4/problem/A", "cf-4a"],
  ["https://m2.codeforces.ml/contest/4/problem/A", "cf-4a"],
  ["https://codeforces.net/contest/4/problem/A", "cf-4a"],
  ["https://open.kattis.com/challenge/x7", "kattis-x7"],
  ["https://acm.hdu.edu.cn/contest/problem?cid=1150&pid=1001", "hdu-1150-1001"],
  ["https://judge.yosupo.jp/problem/two_sat", "yosupo-two-sat"],
  ["https://dmoj.ca/problem/ccc20s1", "dmoj-ccc20s1"],
  ["https://www.acmicpc.net/problem/1000", "boj-1000"],
  ["https://www.acmicpc.net/contest/problem/12/3", "boj-12-3"],
  ["https://stack.acmicpc.net/problem/preview/77", "boj-preview-77"],
  ["https://www.luogu.com.cn/problem/P1001", "luogu-p1001"],
  ["https://cses.fi/problemset/task/1068/", "cses-1068"],
  ["https://www.cses.fi/213/task/A", "cses-213-a"],
  ["https://www.luogu.com.cn/problem/list", undefined],
  ["https://codeforces.com/contest/327/D", "cf-327d"],
  ["https://codeforces.com/contest/327", undefined],
  ["https://codeforces.com/contest/327/problems", undefined],
  ["https://codeforces.com/gym/102001/standings", undefined],
  ["https://codeforces.com/contest/327/submission/12345", undefined],
  ["https://notcodeforces.com/contest/327/problem/D", undefined],
  ["http://acm.hdu.edu.cn/showproblem.php?pid=../x", undefined],
])("%s is %s", (url, id) => {
  expect(identify(url)?.id).toBe(id);
});

test.each([
  ["A. Two Sum!", "a-two-sum"],
  ["Б. Башни", "б-башни"],
  ["两数之和", "两数之和"],
  ["../../etc", "etc"],
  ["🎈", "problem"],
  ["CON", "problem-con"],
])("the name %j becomes %s", (name, id) => {
  expect(slugify(name)).toBe(id);
});

test("the empty sample of a new problem does not fail a run that has an added case", async () => {
  const { root, write } = folder({ "in.txt": "1 2\n", "out.txt": "3\n" });
  await judgepack(root, ["new", "a"]);
  write("problems/a/solution.ts", SUM);
  await judgepack(root, ["add", "a", "in.txt", "out.txt"]);
  for (const command of ["test", "verify"]) {
    const { code, stdout } = await judgepack(root, [command]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/\b1 case\b/)]);
  }
});

test.each([
  ["white space as editors save it", { "samples/2.in": "\ufeff \r\n", "samples/2.ans": "\n" }, []],
  ["no answer", { "samples/2.in": "" }, []],
  ["an answer", { "samples/2.in": "", "samples/2.ans": "0" }, ["samples/2"]],
  ["an input", { "samples/2.in": "0", "samples/2.ans": "" }, ["samples/2"]],
  ["its mark", { "samples/2.in": "", "samples/2.ans": "", "samples/2.empty": "" }, ["samples/2"]],
  ["its input missing", { "samples/2.ans": "" }, ["samples/2"]],
  ["two inputs", { "samples/2.in": "", "samples/2.in.txt": "1" }, ["samples/2"]],
  ["its place under cases/", { "cases/2.in": "", "cases/2.ans": "" }, ["cases/2"]],
])("whether an empty sample is a case, with %s", (_, files, listed) => {
  expect(listCases(sumProblem(files)).map(({ name }) => name)).toEqual(["samples/1", ...listed]);
});

test("a new problem builds and type-checks, and nothing passes until it is filled in", async () => {
  const { root, read, write } = folder();
  const url = "https://codeforces.com/contest/4/problem/A";
  expect((await judgepack(root, ["new", url, "--checker", "--stress"])).code).toBe(0);
  expect(JSON.parse(read("problems/cf-4a/problem.json"))).toEqual({
    title: "cf-4a",
    url,
    timeLimitMs: 2000,
    memoryLimitMb: 256,
    node: 15,
  });
  expect(
    await start(process.execPath, [require.resolve("typescript/bin/tsc")], { cwd: root }).done,
  ).toMatchObject({ code: 0, stdout: "" });

  expect((await judgepack(root, ["test"])).stdout).toMatch(/FAIL.*\n.*sample is empty/);
  write("problems/cf-4a/samples/1.in", "8\n");
  // The checker is still its starting point, so outputs are compared as if there were none.
  write("problems/cf-4a/samples/1.ans", "YES\n");
  expect((await judgepack(root, ["test"])).stdout).toMatch(/WA.*\n.*expected "YES", got the end/);
  expectSetupError(await judgepack(root, ["stress"]), /generator.ts:\d+ failed: .*fill it in/);
});

test("new adds helpers to a problem, and never overwrites", async () => {
  const mine = {
    "tsconfig.json": "mine",
    "problems/a/solution.ts": "mine",
    "problems/a/brute.ts": "mine",
  };
  const { root, path, read } = folder(mine);
  expectSetupError(await judgepack(root, ["new", "a"]), /already exists/);
  expect((await judgepack(path("problems/a"), ["new", "a", "--stress"])).code).toBe(0);
  expect((await judgepack(root, ["new", "b"])).code).toBe(0);
  expect(readdirSync(path("problems/a"))).toEqual([
    "brute.ts",
    "generator.ts",
    "solution.ts",
    "validator.ts",
  ]);
  expect(Object.keys(mine).map(read)).toEqual(["mine", "mine", "mine"]);
});

test.each([
  ["../up", /cannot be an id/],
  ["two words", /as in "two-words"/],
  ["https://example.com/problem/1", /give an id instead/],
])("new %j is refused", async (name, message) => {
  const { root } = folder();
  expectSetupError(await judgepack(root, ["new", name]), message);
  expect(readdirSync(root)).toEqual([]);
});

test("new takes several links, and writes each judge's conditions", async () => {
  const { root, read } = folder();
  const links = [
    "https://atcoder.jp/contests/x/tasks/x_a",
    "https://open.kattis.com/problems/b",
    "https://judge.yosupo.jp/problem/c",
    "https://www.acmicpc.net/problem/4",
  ];
  expect((await judgepack(root, ["new", ...links, "plain"])).code).toBe(0);
  const ids = ["atcoder-x-a", "kattis-b", "yosupo-c", "boj-4", "plain"];
  expect(ids.map((id) => JSON.parse(read(`problems/${id}/problem.json`)))).toMatchObject([
    { node: 22, judgeStackMb: 1024, sourceLimitKb: 512 },
    { node: 18, compare: "tokens", ignoreCase: true, sourceLimitKb: 128, outputLimitMb: 8 },
    { engine: "deno", memoryLimitMb: 1024, sourceLimitKb: 1024 },
    { node: 16, judgeStackMb: 64 },
    { title: "plain" },
  ]);
});

test("a workspace's template.ts replaces ours, and its imports still work", async () => {
  const { root } = folder({
    "template.ts": 'import { hi } from "./shared/hi";\nconsole.log(hi);',
    "shared/hi.ts": 'export const hi = "hello";',
  });
  await judgepack(root, ["new", "a"]);
  expect(await judgepack(root, ["run", "a"])).toMatchObject({ code: 0, stdout: "hello\n" });
});

test("new adds no second file for a role, and finds a problem by its ending", async () => {
  const { root, path } = folder({ "problems/cf-2000a/brute.cpp": "" });
  expect((await judgepack(root, ["new", "2000a", "--stress"])).code).toBe(0);
  expect(readdirSync(path("problems/cf-2000a"))).toEqual([
    "brute.cpp",
    "generator.ts",
    "validator.ts",
  ]);
});

test.each([
  [["cf-1z", "cf-2a"], ["--stress"], "cf-1z"],
  [["quiz", "xyz"], ["--checker"], "quiz, xyz"],
  [[..."abcdef"].map((id) => `${id}z`), ["--stress"], "az, bz, cz, dz, ez and 1 more"],
  [["cf-1z"], [], undefined],
  [["cf-2a"], ["--stress"], undefined],
])("beside %j, new z %j makes z and names %s", async (ids, options, named) => {
  const files = ids.map((id) => [`problems/${id}/solution.ts`, ""]);
  const { root, path, has } = folder(Object.fromEntries(files));
  expect(await judgepack(root, ["new", "z", ...options])).toMatchObject({
    code: 0,
    stderr: named ? `z is a new problem; to add to another, give its whole id: ${named}\n` : "",
  });
  expect(has("problems/z/solution.ts")).toBe(true);
  expect(readdirSync(path(`problems/${ids[0]}`))).toEqual(["solution.ts"]);
});
