import { judgepack, startJudgepack, until } from "../support/processes";
import { testWith } from "../support/tools";
import { SUM, sumFolder } from "../support/workspace";

const READ = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';
/** Wrong once a product passes 2^53. */
const PRODUCT = `${READ}console.log(a * b % 1000000007);\n`;
/** Always right, with a finding on line 2. */
const HARMLESS = `${READ}[10, a].sort();\nconsole.log(a + b);\n`;
const LARGE = { "samples/1.in": "999999937 123456791\n", "samples/1.ans": "358024693\n" };
const FINDING =
  "solution.ts:2  console.log(a * b % 1000000007);\n" +
  "  999999937 * 123456791 passes 2^53, so digits are lost. Use mul from modular(MOD).\n";

const inFolder = (files, ...args) => judgepack(sumFolder(files).root, args);
const asJson = async (...args) => JSON.parse((await inFolder(...args, "--json")).stdout);

describe("test", () => {
  const wrong = { "solution.ts": PRODUCT, ...LARGE };

  test("explains a WA after its verdict, once for all cases, and leaves dist/ plain", async () => {
    const again = { "samples/2.in": LARGE["samples/1.in"], "samples/2.ans": "0\n" };
    const { root, read } = sumFolder({ ...wrong, ...again });
    const { stdout, code } = await judgepack(root, ["test"]);
    expect(stdout.split("2 cases: 2 WA\n")[1]).toBe(
      `\nThe checked run of sum on samples/1 found:\n${FINDING}`,
    );
    expect(code).toBe(1);
    expect(read("dist/sum.js")).not.toContain("__check");
  });

  test("explains an RE, and only the first three failures", async () => {
    const cases = [2, 3, 4, 5].flatMap((n) => [
      [`samples/${n}.in`, `${n} 0`],
      [`samples/${n}.ans`, `${n}`],
    ]);
    const solution = `${HARMLESS}if (b === 0) throw new Error("no");`;
    const results = await asJson({ "solution.ts": solution, ...Object.fromEntries(cases) }, "test");
    const finding = {
      file: "solution.ts",
      line: 2,
      message: expect.stringMatching(/sorted as text/),
    };
    expect(results.map(({ verdict }) => verdict)).toEqual(["AC", "RE", "RE", "RE", "RE"]);
    expect(results.map(({ findings }) => findings)).toEqual([
      [],
      [finding],
      [finding],
      [finding],
      [],
    ]);
  });

  test("explains a TLE, and does not say that the checked run was slow too", async () => {
    const files = { "solution.ts": `${HARMLESS}for (;;);`, "problem.json": { timeLimitMs: 700 } };
    expect((await inFolder(files, "test")).stdout).toMatch(/1 TLE\n[^]*sorted as text.*\n$/);
  });

  test("--no-checked skips that", async () => {
    expect(await asJson(wrong, "test", "--no-checked")).toMatchObject([
      { verdict: "WA", findings: [] },
    ]);
  });

  test("--checked fails on a finding, and the verdict stays", async () => {
    const { stdout, code } = await inFolder({ "solution.ts": HARMLESS }, "test", "--checked");
    expect(stdout).toMatch(/1 case: 1 AC\n\n.*\nsolution\.ts:2 {2}\[10, a\]\.sort\(\);\n.*\n$/);
    expect(code).toBe(1);
    const clean = await inFolder({}, "test", "--checked");
    expect(clean).toMatchObject({ code: 0, stdout: expect.stringMatching(/AC\nNo findings\.\n$/) });
  });

  test("--checked takes a case with no answer, and claims nothing of one that never ran", async () => {
    const unanswered = { "solution.ts": HARMLESS, "samples/1.ans": undefined };
    expect(await asJson(unanswered, "test", "--checked")).toMatchObject([
      { verdict: "FAIL", findings: [{ line: 2 }] },
    ]);
    expect((await inFolder({ "solution.ts": "(" }, "test", "--checked")).stdout).toMatch(/1 CE\n$/);
  });

  test("a run that has to stop says so, and keeps its findings", async () => {
    const files = { "solution.ts": `${HARMLESS}for (;;);`, "problem.json": { timeLimitMs: 700 } };
    const { stdout } = await inFolder(files, "test", "--checked");
    expect(stdout).toMatch(
      /1 TLE\n[^]*sorted as text.*\n.*stopped early.*more than 1400 ms of CPU time\n$/,
    );
  });

  test("code that cannot be checked keeps its verdict, and is not called clean", async () => {
    const solution = `const n = 3; console.log(n${" + 0".repeat(9000)});`;
    const { stdout, code } = await inFolder({ "solution.ts": solution }, "test", "--checked");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/1 AC\n.*too many terms.*\n$/)]);
  });

  test("the checked run has more time, memory and stack than the plain one", async () => {
    const solution = `${HARMLESS}if (JSON.parse(process.env.JUDGEPACK_ORDERS).findingsPath) {
      const depth = (n) => n && depth(n - 1) + 1, block = Buffer.alloc(150e6, depth(20000));
      while (process.cpuUsage().user < 1.2e6);
      console.log(block[0] * 3 ** 35);
    }`;
    const config = { timeLimitMs: 1000, memoryLimitMb: 100 };
    const results = await asJson(
      { "solution.ts": solution, "problem.json": config },
      "test",
      "--checked",
    );
    expect(results).toMatchObject([{ verdict: "AC", findings: [{ line: 2 }, { line: 7 }] }]);
    expect(results[0].memoryMb).toBeLessThan(100);
  });

  const deep = "const depth = (n) => n && depth(n - 1) + 1;\nif (depth(2e5)) 3 ** a;";
  test.each([
    [
      "stackMb",
      {
        "solution.ts": `${READ}${deep}`.replace("\nif", " if"),
        "problem.json": { stackMb: 32 },
        ...LARGE,
      },
    ],
    [
      "a minified bundle",
      {
        ...wrong,
        "solution.ts": `${PRODUCT}function ${"f".repeat(999)}() {}\n${"f".repeat(999)}();`,
        "problem.json": { sourceLimitKb: 3 },
      },
    ],
    [
      "files",
      {
        ...wrong,
        "solution.ts": PRODUCT.replace("(0,", '("a.in",'),
        "problem.json": { inputFile: "a.in" },
      },
    ],
    [
      "an interactor",
      {
        "solution.ts":
          'import { print, readNumber } from "judgepack/lib";\nprint(1 << readNumber());',
        "interactor.ts":
          'export default ({ send, output }) => (send(40), output.int() === 2 ** 40 || "no");',
      },
    ],
  ])("works with %s", async (_, files) => {
    expect(await asJson(files, "test")).toMatchObject([{ verdict: "WA", findings: [{ line: 2 }] }]);
  });
});

describe("run --checked", () => {
  test("prints the output, and the findings on standard error", async () => {
    const { root } = sumFolder({ "solution.ts": PRODUCT });
    const run = (input, ...flags) => judgepack(root, ["run", "sum", ...flags], { input });
    const { stdout } = await run(LARGE["samples/1.in"]);
    expect(await run(LARGE["samples/1.in"], "--checked")).toEqual({
      code: 1,
      stdout,
      stderr: FINDING,
    });
    expect(await run("2 3", "--checked")).toEqual({ code: 0, stdout: "6\n", stderr: "" });
  });

  test("a crash still names its line", async () => {
    const solution = `${READ}console.log(a\n+ // a comment\nb);\nthrow new Error("no");`;
    const { code, stderr } = await inFolder(
      { "solution.ts": solution },
      "run",
      "sum",
      "1",
      "--checked",
    );
    expect([code, stderr]).toEqual([1, expect.stringMatching(/solution\.ts:5\b/)]);
  });

  test("checks a dialogue that is accepted", async () => {
    const files = {
      "solution.ts": "console.log(1 << 40);",
      "interactor.ts": "export default ({ output }) => output.int() > 0;",
    };
    const { code, stderr } = await inFolder(files, "run", "sum", "1", "--checked");
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^AC\nsolution\.ts:1 /)]);
  });
});

describe("stress --checked", () => {
  const generator =
    "const size = Number(process.argv[3]); console.log(`${size ** 4 + 1} 99999999`);";

  test("needs no brute force, starts at the largest size, and shrinks to the same line", async () => {
    const { root, read } = sumFolder({ "solution.ts": PRODUCT, "generator.js": generator });
    const { code, stdout } = await judgepack(root, [
      "stress",
      "sum",
      "--checked",
      "--runs",
      "1",
      "--shape",
      "size-100",
      "--shape",
      "size-1",
      "--shape",
      "size-98",
    ]);
    expect(stdout).toMatch(
      /A finding on run 1 \(shape size-100,[^]*solution\.ts:2 .*\n {2}92236817 \* 99999999 /,
    );
    expect(stdout).toMatch(/Reproduce: .* --checked\nFind again: .* --checked\n$/);
    expect([code, read("problems/sum/cases/stress-1.in")]).toEqual([1, "92236817 99999999\n"]);
  });

  test("passes right code", async () => {
    const files = { "solution.ts": SUM, "generator.js": generator };
    const { code, stdout } = await inFolder(files, "stress", "sum", "--checked", "--runs", "2");
    expect([code, stdout]).toEqual([0, expect.stringContaining("and no finding in 2 runs")]);
  });
});

test("stress explains the input that it saves", async () => {
  const files = {
    "solution.ts": PRODUCT,
    "generator.js": 'console.log("999999937 123456791");',
    "brute.ts": 'export default () => "358024693";',
  };
  const { code, stdout } = await inFolder(files, "stress", "sum", "--shape", "size-1");
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining(`on cases/stress-1 found:\n${FINDING}`),
  ]);
});

describe("copy", () => {
  const SEE = "; see: npx judgepack test sum\n";
  const RIGHT = `${READ}console.log(a + b);`;
  async function warningsOf(files) {
    const { root, read } = sumFolder({ "solution.ts": RIGHT, ...files });
    const { code, stdout, stderr } = await judgepack(root, ["copy", "sum"]);
    expect([code, stdout]).toEqual([0, read("dist/sum.js")]);
    return stderr;
  }

  test("names a stored case that fails, and explains it", async () => {
    const large = { "cases/large.in": LARGE["samples/1.in"], "cases/large.ans": "358024693" };
    expect(await warningsOf({ "solution.ts": PRODUCT, "samples/1.ans": "2", ...large })).toBe(
      `warning: cases/large gets WA${SEE}\nThe checked run of sum on cases/large found:\n${FINDING}`,
    );
  });

  test("checks a sample that passes, and is quiet if all is well", async () => {
    expect(await warningsOf({ "solution.ts": HARMLESS })).toMatch(/^\n.* samples\/1 found:\n/);
    expect(await warningsOf({})).toBe("");
    expect(await warningsOf({ "samples/1.in": undefined, "samples/1.ans": undefined })).toBe("");
  });

  test("stops at the third failure", async () => {
    const cases = [1, 2, 3, 4].flatMap((n) =>
      ["in", "ans"].map((end) => [`cases/${n}.${end}`, `${n} 1`]),
    );
    expect((await warningsOf(Object.fromEntries(cases))).match(/cases\/\d/g)).toHaveLength(3);
  });

  test("gives up on a case that takes long, whatever the time limit", async () => {
    const files = {
      "solution.ts": "setInterval(() => {}, 99);",
      "problem.json": { timeLimitMs: 6e5 },
    };
    expect(await warningsOf(files)).toBe(`warning: 0 of 1 case judged in 10 s${SEE}`);
  });

  test("still succeeds when the judge cannot be set up", async () => {
    const files = { "checker.js": "", "checker.ts": "" };
    expect(await warningsOf(files)).toMatch(/^warning: 0 of 1 case judged: .*checker/);
  });

  testWith("unix")("ends its output before it judges", async () => {
    const { root, path, write } = sumFolder({ "problem.json": { timeLimitMs: 6e5 } });
    const wait = `while (!require("fs").existsSync(${JSON.stringify(path("read"))}));`;
    write("problems/sum/solution.ts", wait + RIGHT);
    const { child, done } = startJudgepack(root, ["copy", "sum"]);
    await until(() => child.stdout.readableEnded);
    write("read", "");
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });
});
