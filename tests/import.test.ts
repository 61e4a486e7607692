// Small packages of our own, in each layout that `import` reads.

import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { expectSetupError, judgepack, testWith } from "./support/processes";
import { folder, SUM } from "./support/workspace";

const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${prefix}/${name}`, text]));

async function zip(files, links = {}) {
  const archive = new ZipFile();
  for (const [name, text] of Object.entries(files))
    archive.addBuffer(Buffer.from(text), name, { compress: !name.endsWith(".ans") });
  for (const [name, target] of Object.entries(links))
    archive.addBuffer(Buffer.from(target), name, { mode: 0o120777 });
  archive.end();
  return buffer(archive.outputStream);
}

/** Imports `path` from a folder of these files, deletes them, and judges a right solution. */
async function importAndJudge(files, path, solution = SUM) {
  const [source, workspace] = [folder(files), folder()];
  const imported = await judgepack(workspace.root, ["import", source.path(path), "--id", "p"]);
  expect(imported).toMatchObject({ code: 0, stderr: "" });
  rmSync(source.root, { recursive: true });
  workspace.write("problems/p/solution.ts", solution);
  const results = JSON.parse((await judgepack(workspace.root, ["test", "--json"])).stdout);
  const settings = JSON.parse(workspace.read("problems/p/problem.json"));
  return {
    ...workspace,
    said: imported.stdout,
    settings,
    rows: results.map((result) => `${result.verdict} ${result.case}`),
  };
}

const KATTIS = {
  "problem.yaml": "name: Sum\nlimits:\n  memory: 512\n",
  ".timelimit": "1.5\n",
  "data/sample/1.in": "1 2\n",
  "data/sample/1.ans": "3\n",
  "data/sample/1.out": "no answer\n",
  "data/secret/group/2.in": "2 2\n",
  "data/secret/group/2.ans": "4.05\n",
  "data/invalid_input/3.in": "x",
};
const CURRENT =
  "problem_format_version: 2025-09\nname: { sv: Summa, en: Sum }\nlimits: { time_limit: 3 }\n";

describe("Kattis", () => {
  test("legacy, with flags inherited by a group", async () => {
    const files = {
      ...KATTIS,
      "data/secret/testdata.yaml": "output_validator_flags: float_absolute_tolerance 0.1",
    };
    const { settings, rows, said } = await importAndJudge(files, ".");
    expect(settings).toMatchObject({
      title: "Sum",
      timeLimitMs: 1500,
      memoryLimitMb: 512,
      compare: "kattis",
    });
    expect(rows).toEqual(["AC samples/1", "AC cases/group/2"]);
    expect(said).not.toMatch(/time limit|will run/);
  });

  test("current, in an archive with links, and with a case's own flags", async () => {
    const files = {
      ...KATTIS,
      "problem.yaml": CURRENT,
      "data/secret/group/2.yaml": "output_validator_args: [float_tolerance, 0.1]",
    };
    const links = {
      "sum/data/secret/same.in": "group/2.in",
      "sum/data/secret/same.ans": "../secret/group/2.ans",
      "sum/data/secret/twin": "group",
    };
    const { settings, rows } = await importAndJudge(
      { "sum.kpp": await zip(under("sum", files), links) },
      "sum.kpp",
    );
    expect(settings).toMatchObject({ title: "Sum", timeLimitMs: 3000 });
    expect(rows).toEqual(["AC samples/1", "AC cases/group/2", "WA cases/same", "AC cases/twin/2"]);
  });

  testWith("g++")("a validator of several sources and a header", async () => {
    const validator = {
      "main.cc": '#include "v.h"\nint main() { return code(); }',
      "v.cc": "int code() { return {{code}}; }",
      "v.h": "int code();",
    };
    const files = {
      ...KATTIS,
      "problem.yaml": `${CURRENT}constants: { code: 42 }`,
      ...under("output_validator/v", validator),
    };
    const { rows, said } = await importAndJudge(files, ".");
    expect(rows).toEqual(["AC samples/1", "AC cases/group/2"]);
    expect(said).toContain("judging will run the package's own code");
  });

  test("an interactor with build and run scripts, neither of which runs on import", async () => {
    const marks = folder();
    const scripts = {
      build: `#!/bin/sh\necho built >> "${marks.path("log")}"\ncp talk run`,
      talk: '#!/bin/sh\necho go; read x; test "$x" = 3 && exit 42; exit 43',
    };
    const files = {
      ...KATTIS,
      "problem.yaml": "validation: custom interactive",
      ...under("output_validators/v", scripts),
    };
    expect((await judgepack(folder().root, ["import", folder(files).root])).code).toBe(0);
    expect(marks.has("log")).toBe(false);
    expect((await importAndJudge(files, ".", "console.log(3)")).rows).toEqual([
      "AC samples/1",
      "AC cases/group/2",
    ]);
    expect(marks.read("log")).toBe("built\n");
  });

  test("what will differ is said", async () => {
    const { said } = await importAndJudge(
      { ...KATTIS, ".timelimit": undefined, "problem.yaml": "type: scoring" },
      ".",
    );
    expect(said).toMatch(/states no time limit[^]*partial scores/);
  });
});

const POLYGON = {
  "problem.xml": `<?xml version="1.0"?><problem short-name="a-plus-b">
    <names><name language="russian" value="Сумма"/><name language="english" value="A &amp; B"/></names>
    <judging input-file="" output-file="sum.out"><testset name="tests">
      <time-limit>1000</time-limit><memory-limit>134217728</memory-limit><test-count>2</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test method="manual" sample="true"/><test/></tests></testset></judging>
    <assets><checker type="testlib"><source path="files/check.cpp"/><testset><test-count>9</test-count></testset></checker></assets>
  </problem>`,
  "files/check.cpp":
    '#include "testlib.h"\nint main(int, char** v) { return first(v[2]) != first(v[3]); }',
  "files/testlib.h": '#include <cstdio>\nint first(char* path) { return fgetc(fopen(path, "r")); }',
  "tests/01": "1 2\r\n",
  "tests/01.a": "3\r\n",
  "tests/02": "2 2\n",
  "tests/02.a": "5\n",
};

testWith("g++")("Polygon", async () => {
  const solution = SUM.replace("console.log(", 'require("fs").writeFileSync("sum.out", "" + ');
  const { settings, rows } = await importAndJudge(
    { "a$linux.zip": await zip(POLYGON) },
    "a$linux.zip",
    solution,
  );
  expect(settings).toEqual({
    title: "A & B",
    timeLimitMs: 1000,
    memoryLimitMb: 128,
    node: 15,
    outputFile: "sum.out",
  });
  expect(rows).toEqual(["AC samples/01", "WA cases/02"]);
});

const LIBRARY_CHECKER = {
  "common/testlib.h": POLYGON["files/testlib.h"],
  ...under("sample/a_plus_b", {
    "info.toml":
      "title = 'A + B'\ntimelimit = 2.5\nparams.MAX = 1_000_000_000_000_000_000\n[[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'random.cpp'\nnumber = 1",
    "checker.cpp": `#include "params.h"\n${POLYGON["files/check.cpp"]}`,
    "params.h": "",
    "in/example_00.in": "1 2\n",
    "out/example_00.out": "3\n",
    "in/random_00.in": "2 2\n",
    "out/random_00.out": "5\n",
  }),
};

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

describe("a refusal is one line, and writes nothing:", () => {
  async function expectRefusal(path, message) {
    const { root } = folder();
    expectSetupError(await judgepack(root, ["import", path]), message);
    expect(readdirSync(root)).toEqual([]);
  }

  test.each([
    [{ ...KATTIS, "problem.yaml": `${CURRENT}type: [pass-fail, multi-pass]` }, ".", /multi-pass/],
    [{ ...KATTIS, "problem.yaml": "name: [" }, ".", /problem.yaml cannot be read/],
    [
      { ...KATTIS, "problem.yaml": "limits: { memory: lots }" },
      ".",
      /limits.memory should be number/,
    ],
    [{ ...KATTIS, "problem.yaml": "validator_flags: loose" }, ".", /no flag "loose"/],
    [
      { ...KATTIS, "problem.yaml": "validation: custom", "output_validators/V.java": "" },
      ".",
      /V.java, is not in a language that judgepack runs: .*C\+\+/,
    ],
    [{ ...KATTIS, "data/sample/1.ans": undefined }, ".", /data\/sample\/1.ans is missing/],
    [{ ...POLYGON, "tests/02": undefined }, ".", /tests\/02 is not generated/],
    [
      { ...POLYGON, "problem.xml": POLYGON["problem.xml"].replace("sum.out", "../x") },
      ".",
      /"outputFile" must be/,
    ],
    [
      { ...POLYGON, "problem.xml": POLYGON["problem.xml"].replace("files/check", "../check") },
      ".",
      /check.cpp is missing/,
    ],
    [
      { ...LIBRARY_CHECKER, "sample/a_plus_b/in/random_00.in": undefined },
      "sample/a_plus_b",
      /not generated/,
    ],
    [LIBRARY_CHECKER, ".", /one problem's folder at a time, such as sample\/a_plus_b/],
    [{ "notes.txt": "" }, ".", /holds no problem.yaml/],
    [{ "a.zip": "not a zip" }, "a.zip", /not a whole zip/],
    [{}, "missing", /no such file/],
  ])("%#", (files, path, message) => expectRefusal(folder(files).path(path), message));

  test("a link out of a folder or an archive", async () => {
    const { path } = folder({
      ...under("p", KATTIS),
      "secret.txt": "mine",
      "a.zip": await zip(KATTIS, { "data/secret/x.in": "../../../secret.txt" }),
    });
    symlinkSync(path("secret.txt"), path("p/data/secret/x.in"));
    for (const name of ["p", "a.zip"])
      await expectRefusal(path(name), /x.in is a link that leads out/);
  });

  test.each([
    ["a name that climbs out", "up/up/x", "../../x", /invalid relative path/],
    ["a damaged file", "4.05", "4.06", /2.ans is damaged/],
  ])("%s", async (_, from, to, message) => {
    const { path } = folder({ "a.zip": await zip({ ...KATTIS, "up/up/x": "" }) });
    writeFileSync(
      path("a.zip"),
      readFileSync(path("a.zip"), "latin1").replaceAll(from, to),
      "latin1",
    );
    await expectRefusal(path("a.zip"), message);
  });
});

test("the user's folder is never overwritten", async () => {
  const { root, path } = folder({ "problems/p/solution.ts": "mine" });
  expectSetupError(
    await judgepack(root, ["import", folder(KATTIS).root, "--id", "p"]),
    /already exists.*--id/,
  );
  expect(readdirSync(path("problems"), { recursive: true })).toEqual(["p", "p/solution.ts"]);
});
