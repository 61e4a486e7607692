import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { testWith } from "../support/tools";
import { folder } from "../support/workspace";
import {
  expectRefusal,
  importAndJudge,
  importFrom,
  under,
  LARGE,
  LIBRARY_CHECKER,
} from "../support/packages";
import { judgepack } from "../support/processes";

testWith("g++")("Library Checker", async () => {
  const { settings, rows } = await importAndJudge(LIBRARY_CHECKER, "sample/a_plus_b");
  expect(settings).toMatchObject({
    title: "A + B",
    timeLimitMs: 2500,
    memoryLimitMb: 1024,
    url: "https://judge.yosupo.jp/problem/a_plus_b",
  });
  expect(rows).toEqual(["AC samples/example_00", "WA cases/random_00"]);
});

const PROBLEM = "sample/a_plus_b";
const changed = (files) => ({ ...LIBRARY_CHECKER, ...under(PROBLEM, files) });
const INFO = LIBRARY_CHECKER[`${PROBLEM}/info.toml`];

testWith("g++")("each program finds the files that it found in the repository", async () => {
  const { dir, notes } = await importFrom(
    {
      "common/random.h": "from_common",
      "common/own.h": "wrong",
      ...changed({
        "info.toml": `checker = 'judge/c.cpp'\nverifier = 'judge/v.cpp'\n${INFO}`,
        "judge/c.cpp": '#define NAME "lib/by_macro.h"\n#include NAME\n#include "own.h"',
        "judge/v.cpp": Buffer.from(
          '\ufeff#include "../lib/a.tpp"\r\n#include <random.h>',
          "utf16le",
        ),
        "sol/correct.cpp": '\ufeff#include "x.h"\n # include"../x.h"\n#include "../checker.cpp"',
        "sol/x.h": 'in_sol\n#include "../lib/a.tpp"',
        "x.h": "at_top",
        "own.h": "own",
        "checker.cpp": "not_the_checker",
        "lib/a.tpp": '#pragma once\n#include "b.h"\nnested',
        "lib/b.h": '#include "a.tpp"\n#include "../checker.cpp"',
        "lib/by_macro.h": "by_macro",
      }),
    },
    PROBLEM,
  );
  const words = (name) =>
    execFileSync("g++", ["-E", "-P", "-I.", name], { cwd: dir }).toString().match(/\w+/g).join(" ");
  expect(["checker.cpp", "validator.cpp", "baseline.cpp"].map(words)).toEqual([
    "by_macro own",
    "not_the_checker nested from_common",
    "in_sol not_the_checker nested at_top not_the_checker",
  ]);
  expect(notes).toEqual([]);
});

test("a source keeps bytes that are not UTF-8", async () => {
  const checker = '#include "./params.h" // \xe9\n';
  const { dir } = await importFrom(
    changed({ "checker.cpp": Buffer.from(checker, "latin1") }),
    PROBLEM,
  );
  expect(readFileSync(`${dir}/checker.cpp`, "latin1")).toBe(checker);
});

test("a missing header is named", async () => {
  const verifier = '#include "bits/stdc++.h"\n#include <vector>\n#include "lost.h"';
  const { notes } = await importFrom(changed({ "verifier.cpp": verifier }), PROBLEM);
  expect(notes).toEqual([
    expect.stringMatching(/^verifier.cpp may not build: it includes lost.h, which/),
  ]);
});

test("common/ may lie within the folder, but must be somewhere", async () => {
  const alone = { ...LIBRARY_CHECKER, "common/testlib.h": undefined };
  await expectRefusal(folder(alone).path(PROBLEM), /needs common\/testlib.h/);
  const { read } = await importFrom({ ...alone, [`${PROBLEM}/common/testlib.h`]: "x" }, PROBLEM);
  expect(read("testlib.h")).toBe("x");
});

test("a missing time limit is said, and a missing answer refused", async () => {
  const { notes } = await importFrom(changed({ "info.toml": "" }), PROBLEM);
  expect(notes).toEqual([expect.stringMatching(/no time limit/)]);
  await expectRefusal(
    folder(changed({ "out/random_00.out": undefined })).path(PROBLEM),
    /generate.py -p a_plus_b/,
  );
});

test("an included file is moved aside only if it would be taken for a role or a case", async () => {
  const includes = '#include "checker.h"\n#include "cases/list.tpp"\n#include "large.h"';
  const { dir, stored, notes } = await importFrom(
    changed({
      "verifier.cpp": includes,
      "checker.h": '#ifdef LOCAL\n#include "debug.h"\n#endif',
      "cases/list.tpp": "",
      "large.h": LARGE,
      ".old/unused.h": "",
    }),
    PROBLEM,
  );
  expect(stored.filter((name) => !/\.(in|ans|cpp)$/.test(name))).toEqual([
    "checker.h",
    "include/cases/list.tpp",
    "large.h",
    "params.h",
    "testlib.h",
  ]);
  expect(existsSync(`${dir}/.old`)).toBe(false);
  expect(notes).toEqual([]);
});

test("a problem may lie right beside common/, and has the id of its link", async () => {
  const files = Object.entries(LIBRARY_CHECKER).map(([name, text]) => [
    name.replace("sample/", ""),
    text,
  ]);
  const { root, has } = folder(Object.fromEntries(files));
  await judgepack(root, ["import", "a_plus_b"]);
  expect(has("problems/yosupo-a-plus-b/testlib.h")).toBe(true);
});

testWith("unix")("a link out of the folder of tests is refused", async () => {
  const { path } = folder(LIBRARY_CHECKER);
  symlinkSync("../../more", path(`${PROBLEM}/in/more`));
  await expectRefusal(path(PROBLEM), /in\/more is a link that leads out/);
});

test("common/ is found from a folder that holds only the problem", async () => {
  expect((await importFrom(LIBRARY_CHECKER, "sample")).stored).toContain("testlib.h");
});
