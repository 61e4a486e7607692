// How a trial run is set up, and what is concluded from it. A stand-in gives what it saw.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import * as programs from "../../scripts/program/program";
import { FunctionRole } from "../../scripts/roles/functions/client";
import { asFunction, isIdleUnbundled } from "../../scripts/roles/kind";
import { finished } from "../support/runs";

const COMPILED = {
  code: "// other.ts\n// role.ts\n\n// role.ts\nown();\n})();\n",
  map: "",
  parts: {},
};
const PROBLEM = { config: {} };
const script = (role, isBundled = true) => ({ role, path: "/home/role.ts", isBundled, args: [] });

afterEach(() => jest.restoreAllMocks());

/** Makes the trial runs see these things, or for `null` be killed. Returns a list of the runs. */
function seeing(...sights) {
  const runs = [];
  jest.spyOn(programs, "execute").mockImplementation(async (program, options) => {
    const [watch, seen] = [JSON.parse(program.env.JUDGEPACK_WATCH), sights[runs.length]];
    runs.push({
      ...program,
      ...options,
      ...watch,
      args: options.args.map((arg) => basename(arg)),
      paths: options.args,
    });
    if (seen) writeFileSync(watch.reportPath, JSON.stringify(seen));
    return finished({ stdout: seen?.printed });
  });
  return runs;
}

const kindOf = async (script, problem = PROBLEM) =>
  (await asFunction(script, problem, COMPILED)) instanceof FunctionRole ? "function" : "program";

describe("a trial run", () => {
  const FILES = ["trial-input", "trial-output", "trial-answer"];
  const KATTIS = { protocol: "kattis" };
  test.each([
    [
      "checker",
      { inputFile: "a.in" },
      { args: FILES, inputs: FILES, readsStdin: false, cwd: "/home" },
    ],
    ["checker", KATTIS, { readsStdin: true }],
    ["interactor", {}, { args: FILES, readsStdin: true }],
    ["validator", {}, { args: [], readsStdin: true }],
    ["generator", KATTIS, { paths: ["1", "1"], readsStdin: false }],
    ["brute", {}, { args: [], inputs: FILES, readsStdin: true, cwd: undefined }],
    ["brute", { inputFile: "a.in" }, { inputs: ["a.in"] }],
  ])("of the %s with %j is given %j", async (role, config, given) => {
    const runs = seeing({});
    await kindOf(script(role), { config });
    expect(runs).toMatchObject([{ ...given, ownLines: [4, 5], limits: { wallMs: 20_000 } }]);
  });

  test("names files in a folder of its own, and not among the problem's", async () => {
    const runs = seeing({});
    await kindOf(script("checker"));
    expect(runs[0].paths).toEqual(FILES.map((name) => runs[0].reportPath.replace(/seen$/, name)));
  });

  test.each([
    ["// role.ts\nown();\n})().catch(fail);\n", [1, 2]],
    ["// role.ts\n(() => {\n})();\nown();\n})();\n", [1, 4]],
    ["(() => {\n})();\n// role.ts\nown();\n})();\n", [3, 4]],
  ])("of the bundle %j takes lines %j for the script's own", async (code, ownLines) => {
    const runs = seeing({});
    await asFunction(script("checker"), PROBLEM, { code });
    expect(runs).toMatchObject([{ ownLines }]);
  });

  test("is told that a bundle may export, which is never known of the file itself", async () => {
    const runs = seeing({ hasExitCode: true }, {});
    await asFunction(script("checker", false), PROBLEM, { ...COMPILED, mayExport: true });
    expect(runs).toMatchObject([{ mayExport: true }, { mayExport: false }]);
  });

  test("is watched, as a bundle or as the file itself", async () => {
    const runs = seeing({ hasExitCode: true }, {});
    await kindOf(script("checker", false));
    const watched = ["--require", require.resolve("../../scripts/roles/trial-run.cjs")];
    expect(runs.map(({ command }) => command.filter((word) => word !== "--").slice(-3))).toEqual([
      [...watched, runs[0].script.path],
      [...watched, "/home/role.ts"],
    ]);
  });
});

test.each([
  ["checker", null, "program"],
  ["checker", {}, "function"],
  ["checker", { isAtWork: true, hasDefault: true }, "program"],
  ["checker", { hasExitCode: true }, "program"],
  ["checker", { hasExitCode: true, hasDefault: true }, "function"],
  ["checker", { printed: "1" }, "function"],
  ["brute", {}, "function"],
  ["brute", { printed: "1" }, "program"],
  ["brute", { printed: "1", hasExports: true }, "function"],
  ["brute", { isImportAtWork: true }, "program"],
  ["validator", { isImportAtWork: true }, "program"],
  ["validator", { isImportAtWork: true, hasDefault: true }, "function"],
  ["checker", { isImportAtWork: true }, "function"],
  ["interactor", { isImportAtWork: true }, "function"],
  ["generator", {}, "function"],
  ["generator", { printed: "1" }, "program"],
])("a %s that is seen as %j is a %s, after one run", async (role, seen, kind) => {
  const runs = seeing(seen);
  expect([await kindOf(script(role)), runs.length]).toEqual([kind, 1]);
});

test.each([
  [{}, "function"],
  [{ hasExitCode: true }, "program"],
])(
  "an unbundled script whose bundle crashes, and that is seen as %j, is a %s",
  async (seen, kind) => {
    seeing({ hasExitCode: true }, seen);
    expect(await kindOf(script("checker", false))).toBe(kind);
  },
);

test.each([
  ["checker", null, false],
  ["checker", { isAtWork: true }, false],
  ["checker", { printed: "1" }, true],
  ["brute", {}, true],
  ["brute", { printed: "1" }, false],
  ["generator", { printed: "1" }, false],
])("a %s that is seen as %j is idle: %s", async (role, seen, isIdle) => {
  seeing(seen);
  expect(await isIdleUnbundled(script(role), PROBLEM)).toBe(isIdle);
});

test.each([
  ["function", () => Promise.resolve(["a"])],
  ["program", () => Promise.reject(new Error("no shapes"))],
])("a generator that prints and has a default export may be a %s", async (kind, shapes) => {
  seeing({ printed: "1", hasDefault: true });
  const call = jest.spyOn(FunctionRole.prototype, "call").mockImplementation(shapes);
  const close = jest.spyOn(FunctionRole.prototype, "close");
  expect(await kindOf(script("generator"))).toBe(kind);
  expect([call.mock.calls, close.mock.calls]).toEqual([[["shapes"]], [[]]]);
});
