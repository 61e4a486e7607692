// tests/format-1 is a workspace as version 0.1.0 made it, with every role and every key of
// problem.json that it had. The verdicts below are that version's. Neither may ever change.

import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { judgepack } from "./support/processes";
import { folder } from "./support/workspace";

function contentsOf(dir) {
  const files = readdirSync(dir, { recursive: true }).filter((name) =>
    statSync(join(dir, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(dir, name), "latin1")]));
}

test("it is judged, stressed and timed as before, and left unchanged", async () => {
  const { root, path } = folder();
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
    script: "AC",
    tokens: "AC",
  });
  expect((await judgepack(root, ["stress", "cf-4a", "--runs", "3"])).code).toBe(0);
  expect((await judgepack(root, ["bench", "cf-4a", "float", "--runs", "1"])).code).toBe(0);
  expect(contentsOf(path("problems"))).toEqual(contentsOf(join(__dirname, "format-1", "problems")));
});
