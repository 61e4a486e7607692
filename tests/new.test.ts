import { readdirSync } from "node:fs";
import { identify, slugify } from "../scripts/scaffold/ids";
import { expectSetupError, judgepack, start } from "./support/processes";
import { folder } from "./support/workspace";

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
  ["https://codeforces.com/contest/327", undefined],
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
  expect((await judgepack(root, ["test"])).stdout).toMatch(
    /FAIL.*\n.*checker.ts:\d+ failed: .*fill it in/,
  );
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
