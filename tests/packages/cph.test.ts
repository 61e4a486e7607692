import { readdirSync } from "node:fs";
import { judgepack } from "../support/processes";
import { folder } from "../support/workspace";

const prob = (fields) => ({
  name: "Sum",
  timeLimit: 900,
  memoryLimit: 99,
  tests: [{ id: 7, input: "1 2", output: "3" }],
  srcPath: "/a.cpp",
  ...fields,
});

async function importCph(files) {
  const workspace = folder();
  const result = await judgepack(workspace.root, ["import", folder(files).root]);
  return { ...workspace, result, ids: () => readdirSync(workspace.path("problems")).sort() };
}

test("each .prob file becomes a problem, named by its link or else by its title", async () => {
  const url = "https://codeforces.com/contest/1/problems";
  const { ids, read, result } = await importCph({
    ".cph/.a.cpp_1.prob": prob({ name: "A. Apples", url }),
    ".cph/.b.cpp_2.prob": prob({ name: "B. Boats", url }),
    ".cph/.c.cpp_3.prob": prob({ name: "Local: c", url: "/c.cpp" }),
    "d.prob": Buffer.from(`\ufeff${JSON.stringify(prob({ name: "Non-Local: d" }))}\r\n`, "utf16le"),
    "old/e.prob": prob({ name: "e" }),
    "f.prob.bak": prob({ name: "f" }),
  });
  expect(ids()).toEqual(["c", "cf-1a", "cf-1b", "non-local-d"]);
  expect(JSON.parse(read("problems/cf-1b/problem.json"))).toEqual({
    title: "B. Boats",
    url: "https://codeforces.com/contest/1/problem/B",
    timeLimitMs: 900,
    memoryLimitMb: 99,
    node: 15,
  });
  expect(["in", "ans"].map((end) => read(`problems/c/samples/1.${end}`))).toEqual(["1 2\n", "3\n"]);
  expect(result.stdout + result.stderr).not.toMatch(/time limit|checker/);
});

test.each([
  [{ timeLimit: 0 }, /the file .*time limit/],
  [{ customCheckerPath: "/check.py" }, /its custom checker is left out/],
])("%j gets a note", async (fields, note) => {
  expect((await importCph({ "a.prob": prob(fields) })).result).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(note),
  });
});

test.each([
  ["{", / \.cph\/b\.prob is not JSON: /],
  [{ name: "b" }, / \.cph\/b\.prob is not a problem: tests is missing/],
])("the damaged file %j is named, and the other is imported", async (contents, message) => {
  const { result, ids } = await importCph({ ".cph/a.prob": prob(), ".cph/b.prob": contents });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(ids()).toEqual(["sum"]);
});
