// The everyday tasks, whose times docs/speed.md gives.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_DIR } from "../scripts/paths";
import { loadProblem } from "../scripts/problem/workspace";
import { assertAccepted } from "./support/pack";
import { judgepack } from "./support/processes";
import { testWith } from "./support/tools";
import { judgeProblem } from "./support/workspace";

const ROOT = join(PACKAGE_DIR, "tests", "everyday");

describe.each(readdirSync(join(ROOT, "problems")))("%s", (id) => {
  test("solves its sample", async () => {
    assertAccepted((await judgeProblem(loadProblem(ROOT, id)))[0]);
  });

  testWith("g++")("agrees with its C++ on a generated input", async () => {
    const args = ["bench", id, "--case", "size-60", "--runs", "1"];
    const { code, stdout, stderr } = await judgepack(ROOT, args);
    expect([code, stderr]).toEqual([0, expect.stringContaining("only against each other")]);
    expect(stdout).toContain("baseline");
  });
});
