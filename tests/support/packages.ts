// Small packages of our own, in each layout that `import` reads, and ways to import them.

import { readdirSync, rmSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { fitNames } from "../../scripts/packages/names";
import { textEntry } from "../../scripts/packages/open";
import { followLinks, Source } from "../../scripts/packages/source";
import { listFiles } from "../../scripts/problem/cases";
import { parseConfig } from "../../scripts/problem/config";
import { expectSetupError, judgepack } from "./processes";
import { folder, SUM } from "./workspace";

export const under = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${prefix}/${name}`, text]));

export async function zip(files, links = {}, executables = []) {
  const archive = new ZipFile();
  for (const [name, text] of Object.entries(files))
    archive.addBuffer(Buffer.from(text), name, {
      compress: !name.endsWith(".ans"),
      mode: executables.includes(name) ? 0o100755 : 0o100644,
    });
  for (const [name, target] of Object.entries(links))
    archive.addBuffer(Buffer.from(target), name, { mode: 0o120777 });
  archive.end();
  return buffer(archive.outputStream);
}

/** Imports `path` from a folder, or from a new one of these files, and then deletes that folder. */
export async function importFrom(from, path = ".") {
  const [source, workspace] = [from.root ? from : folder(from), folder()];
  const imported = await judgepack(workspace.root, ["import", source.path(path), "--id", "p"]);
  expect(imported).toMatchObject({ code: 0, stderr: "" });
  rmSync(source.root, { recursive: true });
  const dir = workspace.path("problems/p");
  return {
    dir,
    said: imported.stdout,
    /** The indented lines, but for the warning that judging runs the package's code. */
    notes: imported.stdout.match(/(?<=^ {2})(?!importing ran).*/gm) ?? [],
    settings: JSON.parse(workspace.read("problems/p/problem.json")),
    /** The files that came from the package. */
    stored: listFiles(dir)
      .filter((name) => !["problem.json", "solution.ts", "tsconfig.json"].includes(name))
      .sort(),
    read: (name) => workspace.read(`problems/p/${name}`),
    async judge(solution = SUM) {
      workspace.write("problems/p/solution.ts", solution);
      const { stdout } = await judgepack(workspace.root, ["test", "--json", "--no-checked"]);
      return JSON.parse(stdout).map((result) => `${result.verdict} ${result.case}`);
    },
  };
}

/** A file that `readPackage` takes for a link that leads nowhere. */
export const BROKEN_LINK = Symbol("broken link");

function sourceOf(files, contest = undefined) {
  const listing = { files: new Map(), links: new Map(), close() {} };
  for (const [name, text] of Object.entries(files)) {
    if (text === BROKEN_LINK) listing.links.set(name, "nowhere");
    else if (text !== undefined) listing.files.set(name, textEntry(text));
  }
  return new Source("p", followLinks(listing), undefined, contest);
}

/**
 * What a layout makes of these files, with no disk and no process. With `shared`, the package is
 * `day/p` in a contest that holds those files too.
 */
export async function readPackage(layout, files, shared = undefined) {
  const all = shared && sourceOf({ ...under("day/p", files), ...shared });
  const read = await layout.read(sourceOf(files, all && { source: all, folder: "day/p" }));
  fitNames(read);
  const settings = JSON.parse(JSON.stringify(read.settings));
  parseConfig(settings);
  const texts = {};
  for (const [name, entry] of read.files) texts[name] = String(await buffer(await entry.open()));
  const names = Object.keys(texts).sort();
  return {
    settings,
    notes: read.notes,
    texts,
    /** The stored files but for the cases. */
    others: names.filter((name) => !/^(samples|cases)\//.test(name)),
  };
}

/** Empty files of these names, which spaces part. */
export const empty = (names) => Object.fromEntries(names.split(" ").map((name) => [name, ""]));

export async function importAndJudge(from, path, solution) {
  const imported = await importFrom(from, path);
  return { ...imported, rows: await imported.judge(solution) };
}

export async function expectRefusal(path, message) {
  const { root } = folder();
  expectSetupError(await judgepack(root, ["import", path]), message);
  expect(readdirSync(root)).toEqual([]);
}

/** Text just over the 16 MB that `import` will hold in memory. */
export const LARGE = "1".repeat(2 ** 24 + 1);

export const KATTIS = {
  "problem.yaml": "name: Sum\nlimits:\n  memory: 512\n",
  ".timelimit": "1.5\n",
  "data/sample/1.in": "1 2\n",
  "data/sample/1.ans": "3\n",
  "data/sample/1.out": "no answer\n",
  "data/secret/group/2.in": "2 2\n",
  "data/secret/group/2.ans": "4.05\n",
  "data/invalid_input/3.in": "x",
};
export const CURRENT =
  "problem_format_version: 2025-09\nname: { sv: Summa, en: Sum }\nlimits: { time_limit: 3 }\n";

export const POLYGON = {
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

export const LIBRARY_CHECKER = {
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

export const KATTIS_CASES = [
  "cases/group/2.ans",
  "cases/group/2.in",
  "samples/1.ans",
  "samples/1.in",
];
export const BOTH_ACCEPTED = ["AC samples/1", "AC cases/group/2"];
