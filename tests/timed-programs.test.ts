// The everyday tasks and the plain programs, whose times docs/speed.md gives.

import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listProblemIds, loadProblem } from "../scripts/problem/workspace";
import { findCompiler } from "../scripts/program/cpp";
import { assertAccepted } from "./support/pack";
import { judgepack, start } from "./support/processes";
import { has, testWith } from "./support/tools";
import { judgeProblem } from "./support/workspace";

const HEADERS = join(process.env.XDG_CACHE_HOME, "precompiled");

// Most of a baseline's build is <bits/stdc++.h>, so that is compiled once, with the flags that
// judgepack uses. A compiler that cannot use the result reads the header as usual.
beforeAll(async () => {
  const [source, draft, made] = ["all.h", "draft", "bits/stdc++.h.gch"].map((name) =>
    join(HEADERS, name),
  );
  if (!has("g++") || existsSync(made)) return;
  mkdirSync(join(HEADERS, "bits"), { recursive: true });
  writeFileSync(source, "#include <bits/stdc++.h>\n");
  const [compiler, ...options] = findCompiler();
  const flags = ["-x", "c++-header", "-std=gnu++2b", "-O2", "-pthread", source, "-o", draft];
  if ((await start(compiler, [...options, ...flags]).done).code === 0) renameSync(draft, made);
});

describe.each(["everyday", "plain"])("%s", (name) => {
  const root = join(__dirname, name);

  describe.each(listProblemIds(root))("%s", (id) => {
    test("solves its sample", async () => {
      assertAccepted((await judgeProblem(loadProblem(root, id)))[0]);
    });

    testWith("g++")("agrees with its C++ on a generated input", async () => {
      const args = ["bench", id, "--case", "size-60", "--runs", "1"];
      const env = { CPLUS_INCLUDE_PATH: HEADERS };
      const { code, stdout, stderr } = await judgepack(root, args, { env });
      expect([code, stderr]).toEqual([0, expect.stringContaining("only against each other")]);
      expect(stdout).toContain("baseline");
    });
  });
});
