// A command that cannot write says why in one line, and leaves the user's files as they were.

import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join, sep } from "node:path";
import { changeFiles } from "../../scripts/base/change-files";
import { expectSetupError, LAUNCHER, start, until } from "../support/processes";
import { testWith } from "../support/tools";
import { folder, SUM, sumFolder } from "../support/workspace";

const LARGE = `// ${"x".repeat(50_000)}\n`;

/** As on a disk with little room: no file may grow past 16 blocks, which is 8 or 16 KB. */
const startCramped = (cwd, args) =>
  start("sh", ["-c", 'ulimit -f 16; exec "$@"', "sh", process.execPath, LAUNCHER, ...args], {
    cwd,
  });

/** Every file and folder, hidden ones too. */
function snapshot(root) {
  const contents = (path) => (statSync(path).isFile() ? readFileSync(path, "utf8") : null);
  const names = readdirSync(root, { recursive: true }).sort();
  return Object.fromEntries(
    names.map((name) => [name.replaceAll(sep, "/"), contents(join(root, name))]),
  );
}

async function expectNoChange(root, args, path) {
  const before = snapshot(root);
  const { done } = startCramped(root, args);
  expectSetupError(await done, `cannot write ${path}: file too large\n`);
  expect(snapshot(root)).toEqual(before);
}

testWith("unix")("add keeps no input whose answer does not fit", async () => {
  const { root } = sumFolder({ small: "1\n", large: LARGE });
  const args = ["add", "sum", "problems/sum/small", "problems/sum/large"];
  await expectNoChange(root, args, "problems/sum/cases/1.ans");
});

testWith("unix")("new leaves no folder, and no role for a problem named before", async () => {
  await expectNoChange(
    folder({ "template.ts": LARGE }).root,
    ["new", "a"],
    "problems/a/solution.ts",
  );
  const { root, write } = sumFolder();
  write("template.ts", LARGE);
  await expectNoChange(root, ["new", "sum", "b", "--stress"], "problems/b/solution.ts");
});

testWith("unix")("build leaves no dist/, or else the last bundle", async () => {
  const { root, write } = sumFolder({ "solution.ts": `console.log("${"x".repeat(50_000)}")` });
  await expectNoChange(root, ["build"], "dist/sum.js");
  write("dist/sum.js", SUM);
  await expectNoChange(root, ["build"], "dist/sum.js");
});

testWith("unix")("check leaves a tsconfig.json whole", async () => {
  const { root } = sumFolder({
    "problem.json": { node: 22 },
    "tsconfig.json": `${LARGE}{ "extends": "./program/tsconfig/node12.json" }`,
  });
  await expectNoChange(root, ["check"], "problems/sum/tsconfig.json");
});

testWith("unix")("listen keeps the old samples and settings, and goes on serving", async () => {
  const { root, write, read } = folder();
  const { seen } = startCramped(root, ["listen", "--port", "0"]);
  await until(() => seen.stdout.includes("Listening"));
  async function send(name, timeLimit, input) {
    const url = `https://example.com/${name}`;
    const reply = await fetch(/http:\/\/[\d.]+:\d+/.exec(seen.stdout)[0], {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ name, url, timeLimit, tests: [{ input, output: "1" }] }),
    });
    return [reply.status, await reply.text()];
  }
  write("template.ts", SUM);
  await send("a", 1000, "1");
  write("problems/a/samples/1.ans", "mine");
  const before = snapshot(root);
  for (const id of ["a", "b"]) {
    const reason = `cannot write problems/${id}/samples/1.in: file too large\n`;
    expect(await send(id, 3000, LARGE)).toEqual([500, reason]);
    expect(snapshot(root)).toEqual(before);
  }
  await send("a", 3000, "2");
  expect(read("problems/a/samples/1.in")).toBe("2\n");
});

describe("changeFiles", () => {
  const FILES = { renamed: "r", removed: "x", replaced: "old", "folder/file": "f" };
  const changes = (path) => ({
    rename: { [path("renamed")]: path("renamed.bak") },
    remove: [path("removed")],
    add: { [path("renamed")]: "1", [path("removed")]: "2", [path("a/b/new")]: "3" },
    replace: [path("replaced"), "new"],
  });

  test("makes every change, and leaves nothing else", () => {
    const { root, path } = folder(FILES);
    changeFiles(changes(path));
    expect(Object.entries(snapshot(root)).filter(([, text]) => text !== null)).toEqual([
      ["a/b/new", "3"],
      ["folder/file", "f"],
      ["removed", "2"],
      ["renamed", "1"],
      ["renamed.bak", "r"],
      ["replaced", "new"],
    ]);
  });

  test.each([
    [(path) => ({ replace: [path("folder"), ""] }), /folder: it is not an ordinary file$/],
    [(path) => ({ add: { [path("replaced")]: "" } }), /replaced: file already exists$/],
    [(path) => ({ rename: { [path("renamed")]: path("replaced") } }), /file already exists$/],
    [(path) => ({ remove: [path("absent")] }), /absent: no such file or directory$/],
  ])("undoes the steps before one that fails (%#)", (failing, message) => {
    const { root, path } = folder(FILES);
    const before = snapshot(root);
    expect(() => changeFiles({ ...changes(path), ...failing(path) })).toThrow(message);
    expect(snapshot(root)).toEqual(before);
  });

  testWith("unix")("replaces a file through its link, and keeps its permissions", () => {
    const { path, read } = folder(FILES);
    chmodSync(path("replaced"), 0o750);
    symlinkSync("replaced", path("link"));
    changeFiles({ replace: [path("link"), "new"] });
    expect(lstatSync(path("link")).isSymbolicLink()).toBe(true);
    expect([read("replaced"), statSync(path("replaced")).mode & 0o777]).toEqual(["new", 0o750]);
  });
});
