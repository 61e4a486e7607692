// The jury's solutions, with their verdicts.

import { kattis } from "../../scripts/packages/kattis";
import { libraryChecker } from "../../scripts/packages/library-checker";
import { polygon } from "../../scripts/packages/polygon";
import {
  BROKEN_LINK,
  empty,
  importFrom,
  KATTIS,
  LARGE,
  POLYGON,
  readPackage,
  under,
} from "../support/packages";

/** The files under `right/` and `wrong/`, without the space around their text. */
function solutionsIn({ texts }) {
  const solutions = Object.entries(texts).filter(([name]) => /^(right|wrong)\//.test(name));
  return Object.fromEntries(solutions.map(([name, text]) => [name, text.trim()]));
}

async function readSubmissions(files, others = {}, shared = undefined) {
  const all = { ...KATTIS, ...under("submissions", files), ...others };
  const read = await readPackage(kattis, all, shared);
  return { ...read, solutions: solutionsIn(read) };
}

test("they are written with one line added to a wrong one, and never printed", async () => {
  const { read, said } = await importFrom({
    ...KATTIS,
    "problem.yaml": "constants: { n: 5 }",
    ...under("submissions", {
      "accepted/a.py": "secret({{n}})\r\n",
      "wrong_answer/a.py": "secret()",
      "wrong_answer/b.cc": "secret();\n",
    }),
  });
  expect(["right/a.py", "wrong/a.py", "wrong/b.cc"].map(read)).toEqual([
    "secret(5)\n",
    "secret()\n# Verdict: WA\n",
    "secret();\n// Verdict: WA\n",
  ]);
  expect(said).not.toContain("secret");
});

test.each([
  ["time_limit_exceeded/a.hs", "-- Verdict: TLE"],
  ["run_time_error/a.java", "// Verdict: RE or MLE"],
  ["brute_force/a.ml", "(* Verdict: TLE or RE or MLE *)"],
  ["rejected/a.rb", "# Verdict: rejected"],
  ["partially_accepted/a.c", "// Verdict: rejected"],
  ["runtime_error/a.c", "// Verdict: RE or MLE"],
  ["compiler_error/a.c", "// Verdict: CE"],
  ["no_output/a.c", "// Verdict: WA"],
])("%s ends with %j", async (name, line) => {
  const { solutions } = await readSubmissions(empty(name));
  expect(solutions).toEqual({ [name.replace(/\w+/, "wrong")]: line });
});

test("with an objective, a partially accepted solution may pass", async () => {
  const { solutions } = await readSubmissions(empty("partially_accepted/a.py"), {
    "problem.yaml": "type: scoring\nvalidation: custom score",
    "output_validators/v.py": "",
  });
  expect(solutions).toEqual({ "wrong/a.py": "# Verdict: WA or TLE or RE or MLE or AC" });
});

test("names are kept apart, and made plain", async () => {
  const names = `rejected/A.c wrong_answer/a.c wrong_answer/b:\n\\.c rejected/${"é".repeat(200)}.c`;
  const { others } = await readSubmissions(empty(names));
  expect(others).toEqual(
    ["A.c", "a-2.c", "b___.c", `${"é".repeat(60)}.c`].map((name) => `wrong/${name}`),
  );
});

test("several files make a folder that ends as its source does", async () => {
  const { solutions } = await readSubmissions({
    ...under("wrong_answer", empty("big/a.cpp big/main.cpp big/a.h old/__main__.py old/a.py")),
    ...empty("accepted/one/Main.java"),
    "submissions.yaml": "'*/old': { language: python2 }",
  });
  expect(solutions).toEqual({
    "right/one.java": "",
    "wrong/big.cpp/a.cpp": "",
    "wrong/big.cpp/a.h": "",
    "wrong/big.cpp/main.cpp": "// Verdict: WA",
    "wrong/old.py2/__main__.py2": "# Verdict: WA",
    "wrong/old.py2/a.py": "",
  });
});

test("an author's own verdict line gives way to the jury's", async () => {
  const { solutions } = await readSubmissions({ "wrong_answer/a.py": "# Verdict: TLE\né" });
  expect(solutions["wrong/a.py"]).toBe("# Author's verdict: TLE\né\n# Verdict: WA");
});

test("a solution is not named as a device of Windows", async () => {
  const { solutions } = await readSubmissions({ "accepted/aux.py": "" });
  expect(Object.keys(solutions)).toEqual(["right/_aux.py"]);
});

test("Python 2 that is not marked is known by its print statement", async () => {
  const { solutions } = await readSubmissions({
    "accepted/old.py": "if n:\n  print best + 1",
    "accepted/new.py": "print (1)\n# print it\nprint = 5",
    "accepted/told.py": '"""\nprint the sum\n"""',
  });
  expect(Object.keys(solutions)).toEqual(["right/new.py", "right/old.py2", "right/told.py"]);
});

test("what a solution includes comes along, from the package or the contest", async () => {
  const { solutions, texts, notes } = await readSubmissions(
    {
      "accepted/a.cpp": '#include "x.h"\n#include "y.h"\n#include <set>\n#include "debug.h"',
      "accepted/x.h": "own",
      ...empty("accepted/notes.txt accepted/b.disabled/b.py"),
    },
    {},
    { "include/y.h": "shared" },
  );
  expect(solutions).toEqual({
    "right/a.cpp":
      '#include "../include/submissions/accepted/x.h"\n#include "../include/contest/include/y.h"\n' +
      '#include <set>\n#include "debug.h"',
  });
  expect([texts["include/submissions/accepted/x.h"], notes]).toEqual(["own", []]);
});

test("a built program beside a solution is not taken for a standard header", async () => {
  const { others } = await readSubmissions({
    "accepted/set.cpp": "#include <set>",
    "accepted/set": "",
  });
  expect(others).toEqual(["right/set.cpp"]);
});

test.each([
  [{ "accepted/a.py": BROKEN_LINK }, /missing.*: submissions\/accepted\/a.py$/],
  [{ "accepted/a.py": LARGE }, /over 4 MB: submissions\/accepted\/a.py$/],
  [empty("accepted/a/a.py accepted/a/b\\c.py"), /oddly named.*: submissions\/accepted\/a$/],
  [empty("accepted/a.xyz"), /no language.*: submissions\/accepted\/a.xyz$/],
  [empty("slow/a.py b.py"), /no verdict.*: submissions\/b.py, submissions\/slow\/a.py$/],
])("a solution that cannot be kept is a note (%#)", async (files, note) => {
  const { others, notes } = await readSubmissions(files);
  expect([others, notes]).toEqual([[], [expect.stringMatching(note)]]);
});

test.each([
  ["accepted/a.py", "TIMELIMIT, CORRECT", "TLE or AC"],
  ["a.py", "WRONG-ANSWER,NO-OUTPUT,OUTPUT-LIMIT */", "WA or OLE"],
  ["rejected/a.py", "RUN_TIME_ERROR", "RE or MLE"],
  ["rejected/a.py", "CHECK-MANUALLY", "rejected"],
])("DOMjudge's mark in %s, %s", async (name, results, verdict) => {
  const mark = `# @EXPECTED_RESULTS@: ${results}\n`;
  const { solutions } = await readSubmissions({ [name]: mark });
  expect(solutions).toEqual({ "wrong/a.py": `${mark}# Verdict: ${verdict}` });
});

describe("submissions.yaml", () => {
  test.each([
    ["x/a.py", "x: { permitted: [AC] }", undefined],
    ["x/a.py", "x/*: { permitted: [AC, TLE] }", "TLE or AC"],
    [
      "x/a.py",
      "'x/{b,a}.py': { required: [WA] }\n'*.py': { required: [TLE] }\nx/a: { permitted: [AC] }",
      "WA",
    ],
    ["x/a.py", "x: { sample: { permitted: [AC] }, secret/big: { required: [TLE] } }", "TLE"],
    ["rejected/a.py", "rejected/a.py: { permitted: [AC, RTE], authors: Me }", "RE or MLE"],
    ["wrong_answer/a.py", "wrong_answer: { required: [WA, TLE] }", "WA or TLE"],
    ["wrong_answer/a.py", "wrong_answer: { authors: { name: Me } }\nother:", "WA"],
    ["accepted/a.py", "accepted: { score: [10, 99] }", "rejected"],
    ["accepted/a.py", "accepted: { score: 100 }", undefined],
  ])("%s with %j", async (name, yaml, verdict) => {
    const { solutions, notes } = await readSubmissions(
      { [name]: "", "submissions.yaml": yaml },
      { "problem.yaml": "problem_format_version: 2025-09\ntype: scoring" },
    );
    expect(solutions).toEqual(
      verdict ? { "wrong/a.py": `# Verdict: ${verdict}` } : { "right/a.py": "" },
    );
    expect(notes).toEqual([]);
  });

  test.each([
    "[",
    "a: { required: [XX] }",
    "'a{': {}",
    "'}a{': {}",
    "'*a*a*a*a*a*': {}",
    BROKEN_LINK,
  ])("a faulty one is a note (%#)", async (yaml) => {
    const { others, notes } = await readSubmissions({
      "accepted/a.py": "",
      "submissions.yaml": yaml,
    });
    expect([others, notes]).toEqual([["right/a.py"], [expect.stringMatching(/submissions.yaml/)]]);
  });
});

test("Polygon's tags", async () => {
  const tags = {
    "a.cpp": "main",
    "b.py": "time-limit-exceeded-or-accepted",
    "c.pas": "presentation-error",
    "d.cpp": "do-not-run",
    "lost.cpp": "accepted",
  };
  const elements = Object.entries(tags).map(
    ([name, tag]) =>
      `<solution tag="${tag}"><source path="solutions/${name}" type="python.2"/></solution>`,
  );
  const read = await readPackage(polygon, {
    ...POLYGON,
    "problem.xml": POLYGON["problem.xml"].replace(
      "</assets>",
      `<solutions>${elements.join("")}</solutions>$&`,
    ),
    ...under("solutions", { ...empty("b.py c.pas d.cpp"), "a.cpp": '#include "testlib.h"' }),
  });
  expect(solutionsIn(read)).toEqual({
    "right/a.cpp": '#include "../testlib.h"',
    "wrong/b.py2": "# Verdict: TLE or AC",
    "wrong/c.pas": "// Verdict: WA",
  });
  expect(read.notes).toEqual([
    expect.stringMatching(/missing.*: solutions\/lost.cpp$/),
    expect.stringMatching(/no verdict.*: solutions\/d.cpp$/),
  ]);
});

test("Library Checker's solutions", async () => {
  const stated = {
    "a.cpp": "",
    "b.cpp": 'expect = "RE"\nallow_tle = true',
    "c.cpp": "allow_tle = true\nallow_re = true",
    "d.cpp": "wrong = true",
    "e.cpp": "function = true",
  };
  const tables = Object.entries(stated).map(
    ([name, keys]) => `[[solutions]]\nname = "${name}"\n${keys}\n`,
  );
  const read = await readPackage(libraryChecker, {
    "info.toml": `timelimit = 1\n${tables.join("")}`,
    ...empty("checker.cpp in/1.in out/1.out"),
    ...under("sol", empty("correct.cpp a.cpp b.cpp c.cpp d.cpp e.cpp")),
  });
  expect(solutionsIn(read)).toEqual({
    "right/a.cpp": "",
    "right/correct.cpp": "",
    "wrong/b.cpp": "// Verdict: RE",
    "wrong/c.cpp": "// Verdict: TLE or RE or AC",
    "wrong/d.cpp": "// Verdict: WA",
  });
  expect(read.others).toContain("baseline.cpp");
  expect(read.notes).toEqual([expect.stringMatching(/needs a grader: sol\/e.cpp$/)]);
});

test("an included file is not put among the solutions", async () => {
  const { others } = await readPackage(polygon, {
    ...POLYGON,
    "files/check.cpp": '#include "right/a.cpp"',
    "files/right/a.cpp": "",
  });
  expect(others).toEqual(["checker.cpp", "include/files/right/a.cpp", "testlib.h"]);
});

test.each([
  ["", "a.py", { multiplier: 5, stepMs: 1000 }],
  ["limits: { time_multiplier: 2.5 }", "a/a.cc a/b.cc", { multiplier: 2.5, stepMs: 1000 }],
  ["problem_format_version: 2025-09", "a.py", { multiplier: 2, stepMs: 1000 }],
  [
    "limits: { time_resolution: 0.25, time_multipliers: { ac_to_time_limit: 3 } }",
    "a.py",
    { multiplier: 3, stepMs: 250 },
  ],
  [
    "limits: { time_multiplier: .inf, time_multipliers: 4 }",
    "a.py",
    { multiplier: 5, stepMs: 1000 },
  ],
  ["", "A.java a/a.py a/b.py", undefined],
])("with no time limit, the rule for %j and %s", async (yaml, names, rule) => {
  const { settings, notes } = await readSubmissions(
    { ...under("accepted", empty(names)), "rejected/a.py": "" },
    { "problem.yaml": yaml, ".timelimit": undefined },
  );
  expect([settings.timeLimitMs, settings.timeLimitRule]).toEqual([undefined, rule]);
  expect(notes).toEqual([
    expect.stringMatching(rule ? /states no time limit$/ : /is 2000: set it/),
  ]);
});

test("a stated time limit needs no rule", async () => {
  const { settings } = await readSubmissions(empty("accepted/a.py"));
  expect([settings.timeLimitMs, settings.timeLimitRule]).toEqual([1500, undefined]);
});
