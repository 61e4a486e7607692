// `--solution`, and the names of inputs, mean the same to every command.

import { judgepack, expectSetupError } from "../support/processes";
import { testWith } from "../support/tools";
import { SUM, sumFolder } from "../support/workspace";

const ROLES = {
  "generator.js": "console.log(process.argv[3], 2);",
  "brute.ts": SUM,
  "checker.ts": "export default ({ output }) => ({ score: output.int() });",
  "problem.json": { fullMarks: 3 },
};

/** A workspace whose own solution has been built, beside a second one that prints 2. */
async function workspace(files = {}) {
  const made = sumFolder({ "other/two.ts": "const n = 33;\nconsole.log(1 << n);", ...files });
  made.write("problems/second/solution.ts", "");
  await judgepack(made.root, ["build", "sum"]);
  const own = () => [made.read("dist/sum.js"), made.read("problems/sum/solution.ts")];
  const before = own();
  async function run(line, cwd = made.root) {
    const result = await judgepack(cwd, line.split(" "));
    expect(own()).toEqual(before);
    return result;
  }
  return { ...made, run };
}

const TWO = "--solution problems/sum/other/two.ts";

test.concurrent.each([
  [`test ${TWO}`, /WA +samples\/1[^]*got "2"[^]*two.ts:2 /],
  [`run sum 1 ${TWO}`, /^2\n$/],
  ["run sum 1 --solution other/two.ts", /^2\n$/],
  [`profile ${TWO}`, /^sum samples\/1/],
  [`stress --seed 1 ${TWO}`, new RegExp(`test sum ${TWO} --case[^]*stress sum ${TWO} --shape`)],
])("%s leaves the first solution and its bundle alone", async (line, printed) => {
  const { run } = await workspace({ "generator.js": ROLES["generator.js"], "brute.ts": SUM });
  expect((await run(line)).stdout).toMatch(printed);
});

test("score names the second solution in its history, beside the first", async () => {
  const { run } = await workspace(ROLES);
  await run("score sum");
  const { comment, cases } = JSON.parse((await run(`score --json ${TWO}`)).stdout);
  expect([comment, cases]).toMatchObject(["two.ts", [{ score: 2, best: 3 }]]);
});

test("a crash and a time-out name the second solution", async () => {
  const { run } = await workspace({
    "other/crash.ts": "\nnull.x;",
    "loop.ts": "for (;;);",
    "problem.json": { timeLimitMs: 300 },
  });
  expect((await run("run sum 1 --solution other/crash.ts")).stderr).toMatch(/other.crash.ts:2/);
  expect((await run("test sum --solution loop.ts")).stdout).toContain(
    "profile sum --solution problems/sum/loop.ts\n",
  );
});

testWith("python3")(
  "it may be in another language, though it then has no checked run",
  async () => {
    const { run } = await workspace({ "a.py": "print(4)" });
    expect(await run("test sum --solution a.py")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/got "4"[^]*1 WA\n$/),
    });
    for (const line of ["test sum --checked", "run sum 1 --checked", "profile sum"])
      expectSetupError(
        await run(`${line} --solution a.py`),
        /a.py is not TypeScript or JavaScript/,
      );
  },
);

test("it must be a file, for one problem", async () => {
  const { run, write } = await workspace();
  write("top.ts", "");
  expectSetupError(await run("test sum --solution gone.ts"), /there is no file "gone.ts"/);
  expectSetupError(await run("test sum --solution other"), /"other" is in no language/);
  expectSetupError(await run("test --solution top.ts"), /name a problem: second, sum/);
});

test.concurrent.each([
  ["a case", "1", "samples/1", 3],
  ["a case's file", "problems/sum/samples/1.in", "samples/1", 3],
  ["another file", "problems/sum/my.in", "problems/sum/my.in", 9],
  ["a shape", "size-5", "shapes/size-5", 7],
])("%s is one input to every command", async (_, typed, name, sum) => {
  const { run } = await workspace({
    ...ROLES,
    "my.in": "4 5\n",
    "problem.json": { objective: "max" },
  });
  const json = async (line) => JSON.parse((await run(`${line} --json --case ${typed}`)).stdout);
  expect((await run(`run sum ${typed}`)).stdout).toBe(`${sum}\n`);
  expect(await json("test sum")).toMatchObject([{ case: name, score: sum }]);
  expect((await json("score sum")).cases).toMatchObject([{ case: name, score: sum }]);
  expect((await json("bench sum --runs 1"))[0]).toMatchObject({ input: name, status: "ok" });
  expect((await run(`profile sum ${typed}`)).stdout).toContain(`sum ${name}\n`);
});
