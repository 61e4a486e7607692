import { judgepack } from "../support/processes";
import { testWith } from "../support/tools";
import { folder, SUM, sumFolder } from "../support/workspace";

describe("verify", () => {
  const FOLDER = {
    "validator.ts": "export default (input) => input.int() + input.int() < 9;",
    "wrong/zero.ts": "// Verdict: WA\nconsole.log(0)",
  };

  test("passes a folder that holds together", async () => {
    expect(await judgepack(sumFolder(FOLDER).root, ["verify"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/zero.ts: WA on samples\/1\n3 checks: all hold/),
    });
  });

  test("judges or names every source in wrong/, however it was saved", async () => {
    const { root } = sumFolder({
      "wrong/a.mjs": 'import "node:fs";\n// Verdict: WA',
      "wrong/b.cjs": "\ufeff// Verdict: RE\r\nnull.x",
      "wrong/c.ts": Buffer.from("\ufeff// Verdict: WA\r\n", "utf16le"),
      "wrong/d.java": "// Verdict: WA",
      "wrong/e.swift": "",
      "wrong/notes.txt": "",
      "wrong/README": "",
      "wrong/part.h": "",
    });
    const { code, stdout } = await judgepack(root, ["verify"]);
    expect(stdout.split("\n").slice(3)).toEqual([
      "  ok   wrong/a.mjs: WA on samples/1",
      "  ok   wrong/b.cjs: RE on samples/1",
      "  ok   wrong/c.ts: WA on samples/1",
      "  skip wrong/d.java: judgepack does not run this language",
      "  skip wrong/e.swift: judgepack does not run this language",
      "5 checks: all hold",
      "",
    ]);
    expect(code).toBe(0);
  });

  test.each([
    [{ "cases/big.in": "5 5", "cases/big.ans": "10" }, /FAIL validator.*\n.*cases\/big/],
    [{ "samples/1.ans": "4" }, /FAIL solution.*\n.*samples\/1: WA/],
    [{ "wrong/right.ts": `// Verdict: WA\n${SUM}` }, /FAIL wrong\/right.ts: never gets WA\n.*AC/],
    [{ "wrong/silent.ts": "" }, /FAIL wrong\/silent.ts: states no verdict/],
  ])("fails with %j", async (files, message) => {
    expect(await judgepack(sumFolder({ ...FOLDER, ...files }).root, ["verify"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(message),
    });
  });
});

const verify = (files, ...args) => judgepack(sumFolder(files).root, ["verify", ...args]);
const BIG = { "cases/big.in": "10 20\n", "cases/big.ans": "30\n" };

test("a right solution must pass every case, and its source is never printed", async () => {
  const { code, stdout, stderr } = await verify({
    ...BIG,
    "right/good.js": SUM,
    "right/lucky.ts": "console.log(3)",
    "right/crash.ts": "const secret = null; secret.idea;",
    "right/Main.java": "",
  });
  expect(stdout).toMatch(
    /skip right\/Main.java.*\n {2}FAIL right\/crash.ts: RE on samples\/1\n +it crashed: TypeError\n/,
  );
  expect(stdout).toMatch(/ok {3}right\/good.js: AC on 2 of 2 cases/);
  expect(stdout).toMatch(/FAIL right\/lucky.ts: WA on cases\/big\n.*expected "30"/);
  expect(stdout + stderr).not.toMatch(/secret|idea/);
  expect(code).toBe(1);
});

test("nor is it printed after the failure of an interactor that it left", async () => {
  const { stdout } = await verify({
    "interactor.js": 'require("fs").readFileSync(0); process.exit(5);',
    "solution.ts": "",
    "right/crash.ts": "const secret = null; secret.idea;",
  });
  expect(stdout).toMatch(/right\/crash.ts: FAIL on samples\/1\n +interactor.js failed/);
  expect(stdout).not.toMatch(/secret|idea/);
});

test("a wrong solution may state several verdicts", async () => {
  const { stdout } = await verify({
    "wrong/a.ts": "// Verdict: MLE or RE\nnull.x\n// Verdict: WA",
    "wrong/b.ts": "// Verdict: rejected",
    "wrong/c.ts": `// Verdict: rejected\n${SUM}`,
    "wrong/d.ts": `// Verdict: TLE or AC\n${SUM}`,
    "wrong/e.ts": "// Verdict: TLE or AC",
  });
  expect(stdout.match(/\w+ +wrong.*/g)).toEqual([
    "ok   wrong/a.ts: RE on samples/1",
    "ok   wrong/b.ts: WA on samples/1",
    "FAIL wrong/c.ts: never gets rejected",
    "ok   wrong/d.ts: AC on every case",
    "FAIL wrong/e.ts: never gets TLE or AC",
  ]);
});

testWith("g++")("a folder named like a source is one solution, built as on a judge", async () => {
  const main = '#include <cstdio>\nint answer();\nint main() { printf("%d", answer()); }';
  const { code, stdout } = await verify({
    "right/two.cpp/main.cpp": main,
    "right/two.cpp/answer.cpp": "#ifdef ONLINE_JUDGE\nint answer() { return 3; }\n#endif",
    "wrong/two.cpp/main.cpp": main,
    "wrong/two.cpp/other.cpp": "int answer() { return 4; }\n// Verdict: WA",
  });
  expect(stdout).toMatch(/right\/two.cpp: AC[^]*wrong\/two.cpp: WA.*\n4 checks/);
  expect(code).toBe(0);
});

test.each([[[]], [["init"]]])(
  "a solution that is still the template is skipped, after %j",
  async (setUp) => {
    const { root, read, write } = folder();
    for (const args of [...setUp.map((name) => [name]), ["new", "p"]]) await judgepack(root, args);
    write("problems/p/samples/1.in", "1\n");
    const path = "problems/p/solution.ts";
    write(path, read(path).replaceAll("\n", "\r\n"));
    expect((await judgepack(root, ["verify"])).stdout).toContain(
      "skip solution: it is still the template",
    );
    write(path, `${read(path)}print(1);`);
    expect((await judgepack(root, ["verify"])).stdout).toContain("FAIL solution");
  },
);

test("a validator gets its case's flags, and the problem's own time", async () => {
  const files = {
    ...BIG,
    "check/input.js": `require("fs").readFileSync(0);
      if (process.argv[2] === "slow") setTimeout(() => {}, 60000);
      else process.exit(process.argv[2] === "small" ? 42 : 43);`,
  };
  const settings = { validator: "check/input.js", validatorFlags: { samples: ["small"] } };
  expect((await verify({ ...files, "problem.json": settings })).stdout).toMatch(
    /allows 1 of 2 cases\n +cases\/big: exit code 43/,
  );
  const slow = { ...settings, validatorFlags: { samples: ["slow"] }, roleLimitMs: 300 };
  expect((await verify({ ...files, "problem.json": slow })).stdout).toContain(
    "no result after 0.3 s",
  );
});

describe("a time limit that is yet to be worked out", () => {
  const busy = (ms) =>
    `while (process.cpuUsage().user + process.cpuUsage().system < ${ms}000);${SUM}`;
  const RULE = { title: "Sum", timeLimitRule: { multiplier: 100, stepMs: 7000 } };

  test("is the slowest accepted time, multiplied and rounded up", async () => {
    const { root, read } = sumFolder({
      "problem.json": RULE,
      "right/fast.ts": SUM,
      "right/slow.ts": busy(2100),
      "right/wrong.ts": "",
    });
    expect((await judgepack(root, ["test"])).stderr).toMatch(/2000 ms stands in: .* calibrate sum/);
    const { code, stdout } = await judgepack(root, ["calibrate"]);
    const slowestMs = Number(/slow.ts: AC.* (\d+) ms/.exec(stdout)[1]);
    const stored = read("problems/sum/problem.json");
    expect(JSON.parse(stored)).toEqual({ ...RULE, timeLimitMs: 7000 * Math.ceil(slowestMs / 70) });
    expect(code).toBe(0);
    expect((await judgepack(root, ["calibrate"])).stdout).toContain("stays");
    expect((await judgepack(root, ["test"])).stderr).toBe("");
    expect(read("problems/sum/problem.json")).toBe(stored);
  });

  test("is used by verify, which stores nothing", async () => {
    const settings = { timeLimitRule: { multiplier: 0.001, stepMs: 200 } };
    const { root, read } = sumFolder({
      "problem.json": settings,
      "right/fast.ts": SUM,
      "wrong/slow.ts": `// Verdict: TLE\n${busy(1000)}`,
    });
    expect((await judgepack(root, ["verify"])).stdout).toMatch(
      /time limit: 200 ms[^]*slow.ts: TLE/,
    );
    expect(JSON.parse(read("problems/sum/problem.json"))).toEqual(settings);
  });

  test("stays unset if no right solution is accepted", async () => {
    const { root, read } = sumFolder({ "problem.json": RULE, "right/wrong.ts": "" });
    expect(await judgepack(root, ["calibrate"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no solution in right/ is accepted"),
    });
    expect(JSON.parse(read("problems/sum/problem.json"))).toEqual(RULE);
  });
});
