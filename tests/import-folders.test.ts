// The folders that online-judge-tools, atcoder-cli and cph keep.

import { readdirSync } from "node:fs";
import { importAndJudge, under } from "./support/packages";
import { judgepack } from "./support/processes";
import { folder } from "./support/workspace";

test.each(["test", "tests"])("a folder with %s/", async (name) => {
  const files = under(name, {
    "sample-1.in": "1 2",
    "sample-1.out": "3",
    "mine.in": "2 2",
    "mine.out": "4",
  });
  const { rows, said } = await importAndJudge(files, ".");
  expect(rows).toEqual(["AC samples/sample-1", "AC cases/mine"]);
  expect(said).toContain("no time limit");
});

test("cph", async () => {
  const prob = (name, url) => ({
    name,
    url,
    timeLimit: 900,
    memoryLimit: 99,
    tests: [{ id: 7, input: "1 2", output: "3" }],
    srcPath: "/a.cpp",
  });
  const files = {
    ".cph/.a.cpp_1.prob": prob("A", "https://codeforces.com/contest/1/problem/A"),
    ".cph/.b.cpp_2.prob": prob("Local: b", "/b.cpp"),
  };
  const { settings, rows } = await importAndJudge(files, ".cph/.a.cpp_1.prob");
  expect([settings.timeLimitMs, settings.node, rows]).toEqual([900, 15, ["AC samples/1"]]);
  const { root, path } = folder();
  await judgepack(root, ["import", folder(files).root]);
  expect(readdirSync(path("problems"))).toEqual(["b", "cf-1a"]);
});
