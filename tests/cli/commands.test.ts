import { chmodSync } from "node:fs";
import { expectSetupError, judgepack } from "../support/processes";
import { testWith } from "../support/tools";
import { folder, sumFolder } from "../support/workspace";

const WRONG_CASE = { "cases/off.in": "1 1\n", "cases/off.ans": "5\n" };

describe("test", () => {
  test("prints plain text, builds dist/, and keeps the user's shell from the solution", async () => {
    const { root, has } = sumFolder({
      "solution.ts": "console.log(process.env.NODE_OPTIONS ?? 3)",
    });
    const { code, stdout } = await judgepack(root, ["test"], {
      env: { FORCE_COLOR: "1", NODE_OPTIONS: "--no-deprecation" },
    });
    expect(stdout).toMatch(/^sum\n {2}AC +samples\/1 +\d+ ms +[\d.]+ MB\n1 case: 1 AC\n$/);
    expect([code, has("dist/sum.js")]).toEqual([0, true]);
  });

  test("--json prints only results, even when a checker prints, and a rejection exits with 1", async () => {
    const checker =
      'export default ({ output, answer }) => { console.log("noise"); return output.int() === answer.int() || "no"; }';
    const { code, stdout } = await judgepack(
      sumFolder({ ...WRONG_CASE, "checker.ts": checker }).root,
      ["test", "sum", "--json"],
    );
    const usage = {
      problem: "sum",
      timeMs: expect.any(Number),
      memoryMb: expect.any(Number),
      stderr: "",
      findings: [],
    };
    expect(JSON.parse(stdout)).toEqual([
      { ...usage, case: "samples/1", verdict: "AC", message: "" },
      { ...usage, case: "cases/off", verdict: "WA", message: "no" },
    ]);
    expect(code).toBe(1);
  });

  test("inside a problem's folder the id may be left out, and --case picks cases", async () => {
    const { path, write } = sumFolder(WRONG_CASE);
    write("problems/other/problem.json", "broken");
    const { code, stdout } = await judgepack(path("problems/sum/cases"), [
      "test",
      "--case",
      "1",
      "--json",
    ]);
    expect([code, JSON.parse(stdout).map((result) => result.case)]).toEqual([0, ["samples/1"]]);
  });

  test("--jobs runs cases at the same time", async () => {
    const { root, write } = sumFolder({ "samples/2.in": "2", "samples/2.ans": "3" });
    // Neither case can end until both have started.
    write(
      "problems/sum/solution.ts",
      `const fs = require("fs"), root = ${JSON.stringify(root)};
       fs.writeFileSync(root + "/started" + process.pid, "");
       setInterval(() => {
         if (fs.readdirSync(root).filter((name) => name.startsWith("started")).length < 2) return;
         fs.writeSync(1, "3");
         process.exit();
       }, 10);`,
    );
    expect((await judgepack(root, ["test", "--jobs", "2"])).stdout).toContain("2 cases: 2 AC");
  });

  testWith("unix")("--runtime runs another Node", async () => {
    const { root, write, path } = sumFolder({ "solution.ts": "console.log(process.env.ANSWER)" });
    write("other node", `#!/bin/sh\nANSWER=3 exec "${process.execPath}" "$@"\n`);
    chmodSync(path("other node"), 0o755);
    expect((await judgepack(root, ["test", "--runtime", "./other node"])).code).toBe(0);
  });
});

describe("run", () => {
  test("prints only the solution's output, from standard input or a file", async () => {
    const { root, path } = sumFolder({ "big input": Buffer.from("\ufeff20 22\r\n", "utf16le") });
    const expected = { code: 0, stdout: "42\n", stderr: "" };
    expect(await judgepack(root, ["run", "sum"], { input: "40 2" })).toEqual(expected);
    expect(await judgepack(root, ["run", "problems/sum/", "problems/sum/big input"])).toEqual(
      expected,
    );
    expect(await judgepack(path("problems/sum"), ["run", "big input"])).toEqual(expected);
  });

  test("exits with 1 on a crash, which points into solution.ts", async () => {
    const { code, stderr } = await judgepack(
      sumFolder({ "solution.ts": '\n\nthrow new Error("no");' }).root,
      ["run", "sum"],
    );
    expect(stderr).toContain("solution.ts:3");
    expect(code).toBe(1);
  });

  test("uses the pack's own solutions anywhere, and leaves nothing behind", async () => {
    const { root, has } = folder();
    expect(await judgepack(root, ["run", "hdu-4090"], { input: "1 3 1\n1 1 1\n" })).toEqual({
      code: 0,
      stdout: "9\n",
      stderr: "",
    });
    expect(has("dist")).toBe(false);
  });
});

test.each([
  [["test", "sun"], /unknown problem "sun"; known: sum/],
  [["build", "../sum"], /unknown problem "..\/sum"/],
  [["run", "sum", "missing.in"], /no file, case or shape is called "missing.in"/],
  [["test", "--case", "9"], /no file, case or shape is called "9"; known: samples\/1/],
  [["test", "--jobs", "0"], /--jobs.*whole number from 1/],
  [["test", "--runtime", "./nowhere"], /no program at ".\/nowhere"/],
  [["tset"], /unknown command 'tset'/],
])("%j is a usage error", async (args, message) => {
  expectSetupError(await judgepack(sumFolder().root, args), message);
});

test("a broken set-up is one line and exit code 2", async () => {
  expectSetupError(await judgepack(folder().root, ["test"]), /no problems\/ folder/);
  expectSetupError(
    await judgepack(sumFolder({ "problem.json": { tolerance: 1e6 } }).root, ["test"]),
    /"tolerance" must be/,
  );
});
