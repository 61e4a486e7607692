// Each command, on every system.

import { buildBundle } from "../../../scripts/bundle/bundle";
import { KATTIS, under, zip } from "../../support/packages";
import { until } from "../../support/processes";
import { testWith } from "../../support/tools";
import { SUM, sumProblem, templated } from "../../support/workspace";
import { DEPTH, DOUBLER, problem } from "./situations";
import { sumOn, TARGETS, testFor, workspaceOn } from "./targets";

const passes = (pattern) => ({ code: 0, stdout: expect.stringMatching(pattern) });
const fails = (pattern) => ({ code: 1, stdout: expect.stringMatching(pattern) });
const STRESS = {
  "generator.ts":
    "export default ({ fc }) => ({ any: fc.integer({ min: 1, max: 99 }).map((n) => `${n} 2`) });",
  "brute.ts": "export default (input) => `${input.int() + input.int()}`;",
  "validator.ts":
    'process.exit(/^\\d+ \\d+\\n$/.test(require("fs").readFileSync("/dev/stdin", "utf8")) ? 0 : 1);',
};

describe.each(TARGETS)("$name", (target) => {
  const sum = (solution, settings, others) => sumOn(target, problem(solution, settings, others));

  test("init, new, check, build, copy and test, from an empty folder", async () => {
    const { run, read, write } = workspaceOn(target);
    expect(await run(["init"])).toMatchObject(passes(/template.ts/));
    expect(await run(["new", "сумма"])).toMatchObject(passes(/then: npx judgepack test сумма\n/));
    const source = read("problems/сумма/solution.ts");
    write(
      "problems/сумма/solution.ts",
      source.replace("main(): void {", "$& print(readNumber() + 1);"),
    );
    write("problems/сумма/samples/1.in", "1\r\n");
    write("problems/сумма/samples/1.ans", "2\r\n");
    expect(await run(["check"])).toMatchObject({ code: 0, stderr: "" });
    expect(await run(["build"])).toMatchObject(passes(/сумма.js/));
    expect(await run(["copy", "сумма"])).toEqual({
      code: 0,
      stdout: read("dist/сумма.js"),
      stderr: "",
    });
    expect(await run(["test"], { cwd: "problems/сумма" })).toMatchObject(passes(/1 AC/));
  });

  test("a bundle is the same bytes as on any other system", async () => {
    const source =
      'import { gcd, print } from "judgepack/lib"; import { n } from "./parts/n"; print(gcd(n, 3));';
    const files = problem(source, {}, { "parts/n.ts": "export const n = 6;" });
    const { run, read } = sumOn(target, files);
    await run(["build"]);
    expect(read("dist/sum.js")).toBe((await buildBundle(sumProblem(files))).code);
  });

  test("run, on piped text and on a case named with a backslash", async () => {
    const { run } = sum(SUM.replace("(0,", '("/dev/stdin",'), { judgeStackMb: 256 });
    expect(await run(["run", "sum"], { input: "4 5\r\n" })).toEqual({
      code: 0,
      stdout: "9\n",
      stderr: "",
    });
    expect(await run(["run", "sum", "samples\\1"])).toMatchObject(passes(/^3\n$/));
    expect(await run(["test", "--case", ".\\samples\\1.in"])).toMatchObject(passes(/1 AC/));
    expect(await run(["run", "hdu-4090"], { input: "1 3 1\n1 1 1\n" })).toMatchObject(
      passes(/^9\n$/),
    );
  });

  (target.isWindows ? test : test.skip)("a problem's path may be typed in capitals", async () => {
    expect(await sum(SUM).run(["test", ".\\problems\\SUM"])).toMatchObject(
      passes(/^sum\n[^]*1 AC/),
    );
  });

  test("run shows a dialogue", async () => {
    const { run } = sum(templated("print(2 * readNumber());"), {}, { "interactor.ts": DOUBLER });
    expect(await run(["run", "sum", "1"])).toMatchObject(passes(/^judge: +21\nsolution: 42\n$/));
  });

  test("a checked run names the line", async () => {
    const { run } = sum("const n = 40;\nconsole.log(1 << n);");
    expect(await run(["test"])).toMatchObject(fails(/solution.ts:2 /));
  });

  test("add, stress and verify", async () => {
    const wrong = { "wrong/four.ts": "// Verdict: WA\nconsole.log(4);" };
    const { run, read, write } = sum("console.log(3)", {}, { ...STRESS, ...wrong });
    expect(await run(["stress", "--seed", "1", "--seconds", "100"])).toMatchObject(
      fails(/Reproduce/),
    );
    expect(read("problems/sum/cases/stress-1.in")).toBe("2 2\n");
    expect(await run(["add", "sum"], { input: "5 6\r\n" })).toMatchObject(passes(/11/));
    write("problems/sum/solution.ts", SUM);
    expect(await run(["verify"])).toMatchObject(passes(/allows 3 of 3[^]*AC on 3 of 3[^]*WA on/));
  });

  test("score keeps outputs and a history", async () => {
    const checker = "export default ({ output }) => ({ score: output.int() });";
    const { run, read } = sum(SUM, { objective: "max" }, { ...STRESS, "checker.ts": checker });
    expect(await run(["score", "--seeds", "2"])).toMatchObject(passes(/2 of 2 scored/));
    expect(read("problems/sum/scores/out/0001.txt")).toMatch(/^\d+\n$/);
    expect(await run(["score", "--history"])).toMatchObject(passes(/2\/2/));
  });

  test("calibrate times a right solution", async () => {
    const { run, write } = sum(SUM, {}, { "right/sum.ts": SUM });
    write("problems/sum/problem.json", { timeLimitRule: { multiplier: 1, stepMs: 60_000 } });
    expect(await run(["calibrate"])).toMatchObject(passes(/is now 60000/));
  });

  test("a brute force sees Linux, as a solution does", async () => {
    const brute = SUM.replace("(0,", '(process.platform === "linux" ? "/dev/stdin" : "in.txt",');
    const { run } = sum(SUM, {}, { "brute.js": brute });
    expect(await run(["add", "sum"], { input: "5 6\n" })).toMatchObject(passes(/11/));
  });

  testWith("unix", "python3")("add takes a typed input, and then a typed answer", async () => {
    const { startInTerminal, read } = sum(SUM);
    const { child, seen, done } = startInTerminal(["add", "sum", "-", "-", "--name", "typed"]);
    // Wine's console drops Ctrl-Z, so Ctrl-D stands in for it.
    const endKeys = target.isWindows ? "\x04\r" : "\x04";
    for (const [prompt, text] of [
      ["input,", "5 6"],
      ["answer,", "11"],
    ]) {
      await until(() => seen.stdout.includes(prompt));
      child.stdin.write(`${text}\r${endKeys}`);
    }
    await done;
    expect(read("problems/sum/cases/typed.in")).toBe("5 6\n");
    expect(read("problems/sum/cases/typed.ans")).toBe("11\n");
  });

  const others = {
    "wrong/loop.cpp": "// Verdict: TLE\nint main() { for (volatile int i;;) i = 0; }",
    "wrong/late.py": "# Verdict: WA\nprint(3 if input() == '1 2' else 0)",
    "cases/2.in": "20 20\n",
    "cases/2.ans": "40\n",
  };
  testFor(target, others)("verify judges C++ and Python", async () => {
    const { run } = sum(SUM, { timeLimitMs: 2000, compare: "exact" }, others);
    expect(await run(["verify"])).toMatchObject(passes(/WA on cases\/2[^]*TLE on samples\/1/));
  });

  const reader = {
    "checker.cpp":
      '#include <cstdio>\nint main(int, char** files) { return !fopen(files[2], "r"); }',
  };
  testFor(target, reader)("C++ is built and run for a user whose name is not Latin", async () => {
    const { run, write, path } = sum(SUM, { anyOutput: true }, reader);
    write("Иван 问/.keep", "");
    const home = target.spell(path("Иван 问"));
    // Wine sets TEMP itself, so the variables are set from inside.
    const settings = { TMPDIR: home, TEMP: home, XDG_CACHE_HOME: home };
    write("user.js", `Object.assign(process.env, ${JSON.stringify(settings)});`);
    const env = { NODE_OPTIONS: "--require ./user.js" };
    expect(await run(["test"], { env })).toMatchObject(passes(/1 AC/));
  });

  const baseline = { "baseline.cpp": '#include <cstdio>\nint main() { puts("3"); }' };
  testFor(target, baseline)("bench, with a rival whose line needs quotes", async () => {
    const { run, write } = sum(SUM, {}, baseline);
    write("my rival.js", SUM);
    const { code, stdout } = await run([
      "bench",
      "--runs",
      "1",
      "--json",
      "--against",
      'node "my rival.js"',
      "--against",
      "echo 3",
    ]);
    const results = JSON.parse(stdout);
    expect(results.map(({ status }) => status)).toEqual(Array(5).fill("ok"));
    if (!target.measuresAll)
      expect(results[1]).toMatchObject({ program: "baseline", memoryMb: null });
    expect(code).toBe(0);
  });

  test.each([{}, { stackMb: 256 }])("profile, with %j", async (settings) => {
    // This passes the default stack, and takes only milliseconds of the profile's time.
    const start = settings.stackMb ? `${DEPTH} depth(5e4);` : "";
    const { run } = sum(`${start}\nfunction spin() { for (let i = 0; ; i++); }\nspin();`, settings);
    expect((await run(["profile", "sum", "1", "--seconds", "5"])).stdout).toMatch(
      /spin.*solution.ts:2/,
    );
  });

  test("import keeps cases whose names differ only in case, with their own flags", async () => {
    const cases = (folder, answer) =>
      under(`data/secret/${folder}`, {
        "a.in": "1 2",
        "a.ans": answer,
        "A.in": "1 2",
        "A.ans": answer,
        "b:c.in": "1 2",
        "b:c.ans": answer,
      });
    const loose = { "data/secret/G/testdata.yaml": "output_validator_flags: float_tolerance 0.5" };
    const { run, write, path } = workspaceOn(target, { "problems/.keep": "" });
    write(
      "my sum.zip",
      await zip({
        "problem.yaml": KATTIS["problem.yaml"],
        ".timelimit": "20",
        ...cases("g", "3.1"),
        ...cases("G", "3.1"),
        ...loose,
      }),
    );
    expect(await run(["import", target.spell(path("my sum.zip")), "--id", "p"])).toMatchObject({
      code: 0,
    });
    write("problems/p/solution.ts", SUM);
    const results = JSON.parse((await run(["test", "--json", "--no-checked"])).stdout);
    expect(results.map(({ verdict }) => verdict).sort()).toEqual([
      "AC",
      "AC",
      "AC",
      "WA",
      "WA",
      "WA",
    ]);
    const names = new Set(results.map((result) => result.case.toLowerCase()));
    expect(names.size).toBe(target.measuresAll ? 2 : 6);
  });

  test("listen receives a problem, and test --watch judges each save", async () => {
    const { start, write } = workspaceOn(target, { "problems/.keep": "" });
    const listening = start(["listen", "--port", "0"]);
    const port = () =>
      /127\.0\.0\.1:(\d+)|port (\d+)/
        .exec(Object.values(listening.seen()).join())
        ?.slice(1)
        .find(Boolean);
    await until(port);
    const tests = [{ input: "1 2\n", output: "3\n" }];
    const body = JSON.stringify({
      name: "A",
      url: "https://codeforces.com/contest/1/problem/A",
      timeLimit: 20_000,
      memoryLimit: 512,
      tests,
    });
    await fetch(`http://127.0.0.1:${port()}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    await until(() => listening.seen().stdout.includes("cf-1a"));
    const watching = start(["test", "--watch", "--no-checked"]);
    await until(() => watching.seen().stdout.includes("1 WA"));
    write("problems/cf-1a/solution.ts", SUM);
    await until(() => watching.seen().stdout.includes("1 AC"));
    for (const { child, done } of [listening, watching]) await (child.kill("SIGKILL"), done);
  });
});
