// The `score` command, and one heuristic problem from `new` on.

import { appendFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Bests } from "../../scripts/score/history";
import { runScores } from "../../scripts/score/run";
import { expectSetupError, judgepack, startJudgepack, until } from "../support/processes";
import { folder, sumFolder } from "../support/workspace";
import { Runner } from "../../scripts/judge/runner";

test("a short tour through 30 towns, from new to its history", async () => {
  const { root, read, write } = folder();
  const run = (...args) => judgepack(root, args);
  const json = async (...args) =>
    JSON.parse((await run("score", "tour", "--json", ...args)).stdout);
  const solve = (order) => {
    const body = `
      const towns = Array.from({ length: readNumber() }, () => [readNumber(), readNumber()]);
      const order = towns.map((_, town) => town);
      ${order}
      print(order.join(" "));`;
    write(
      "problems/tour/solution.ts",
      template.replace("function main(): void {", (start) => start + body),
    );
  };
  const NEAREST_FIRST = `
    for (let at = 1; at < order.length; at++) {
      const [x, y] = towns[order[at - 1]];
      const far = (town: number): number => Math.abs(towns[town][0] - x) + Math.abs(towns[town][1] - y);
      order.push(...order.splice(at).sort((a, b) => far(a) - far(b)));
    }`;

  /** The length of the tour in a kept output, worked out apart from the checker. */
  function lengthOf(seed) {
    const numbers = (kind) =>
      read(`problems/tour/scores/${kind}/000${seed}.txt`).match(/\d+/g).map(Number);
    const [[count, ...places], order] = [numbers("in"), numbers("out")];
    expect(count).toBe(30);
    const gap = (a, b, axis) => Math.abs(places[2 * a + axis] - places[2 * b + axis]);
    return order
      .slice(1)
      .reduce((sum, town, at) => sum + gap(town, order[at], 0) + gap(town, order[at], 1), 0);
  }

  // `new` starts it.
  expect((await run("new", "tour", "--objective", "min")).stdout).toContain("score tour --seeds");
  expect(JSON.parse(read("problems/tour/problem.json")).objective).toBe("min");
  expect(read("problems/tour/checker.ts")).toContain("Ruling | Score");
  expectSetupError(
    await run("score", "tour", "--seeds", "2"),
    /checker.ts is still the starting point/,
  );
  const template = read("problems/tour/solution.ts");
  write(
    "problems/tour/checker.ts",
    `export default function score({ input, output }) {
        const towns = Array.from({ length: input.int() }, () => [input.int(), input.int()]);
        const order = towns.map(() => output.int(0, towns.length - 1));
        if (new Set(order).size < towns.length) return "a town is left out";
        const steps = order.slice(1).map((town, at) => [towns[town], towns[order[at]]]);
        return { score: steps.reduce((sum, [[x, y], [u, v]]) => sum + Math.abs(x - u) + Math.abs(y - v), 0) };
      }`,
  );
  write(
    "problems/tour/generator.ts",
    `export default ({ fc }) => {
        const towns = (count) => fc
          .array(fc.tuple(fc.nat(999), fc.nat(999)), { minLength: count, maxLength: count })
          .map((all) => count + "\\n" + all.map((town) => town.join(" ")).join("\\n"));
        return { few: towns(3), all: towns(30) };
      };`,
  );

  const SEEDS = [0, 1, 2, 3];

  // The first run scores each seed at full size, and keeps the outputs.
  solve("");
  const report = await json("--seeds", "4", "--comment", "as given");
  const plain = SEEDS.map(lengthOf);
  const total = plain.reduce((a, b) => a + b);
  expect(report).toMatchObject({
    run: 1,
    total,
    mean: total / 4,
    relative: 100,
    worse: [],
    failed: [],
  });
  expect(report.cases).toMatchObject(
    SEEDS.map((seed) => ({ seed, score: plain[seed], best: null })),
  );
  expect(report.slowest.timeMs).toBe(Math.max(...report.cases.map(({ timeMs }) => timeMs)));
  expect(report.meanLog10).toBeCloseTo(Math.log10(plain.reduce((a, b) => a * b)) / 4);

  // A better heuristic beats the best so far.
  solve(NEAREST_FIRST);
  const { cases, worse } = await json("--seeds", "4");
  expect(cases).toMatchObject(SEEDS.map((seed) => ({ score: lengthOf(seed), best: plain[seed] })));
  for (const { relative, score, best } of cases) expect(relative).toBeCloseTo((100 * best) / score);
  expect(worse).toEqual([]);
  expect(read("problems/tour/scores/runs/2.js")).toBe(read("dist/tour.js"));

  // The seeds that got worse or failed are named.
  const [, x, y] = read("problems/tour/scores/in/0001.txt").match(/\d+/g);
  const best = lengthOf(0);
  solve(`if (String(towns[0]) === "${x},${y}") order[0] = 1;`);
  const { code, stdout } = await run("score", "tour", "--seeds", "3");
  expect(stdout).toMatch(new RegExp(`^AC +seed 0 +score +${plain[0]} +best +${best} `));
  expect(stdout).toMatch(/WA +seed 1 .*\n +a town is left out\n/);
  expect(stdout).toContain(`Total: ${plain[0] + plain[2]}\nMean: ${(plain[0] + plain[2]) / 2} `);
  expect(stdout).toContain("Worse than the best: seed 0, seed 2\nFailed: seed 1\n");
  expect(code).toBe(1);

  // The history stands beside today's best, with a chart.
  const runs = await json("--history");
  expect(runs.map(({ relative }) => relative === 100)).toEqual([false, true, false]);
  const lines = (await run("score", "tour", "--history")).stdout.split("\n");
  expect(lines[1]).toMatch(/^ +1 +\d{4}-\d\d-\d\d \d\d:\d\d +4\/4 .*█░+ {2}as given$/);
  expect(lines[2]).toMatch(/100.00% {2}█{20}$/);
  expect((await json("--last", "1")).map((each) => each.run)).toEqual([3]);

  // Another shape is not compared with the first.
  expect((await json("--seeds", "1", "--shape", "few")).cases).toMatchObject([{ best: null }]);
});

/** Its generator prints its own arguments, and the score is what the solution prints. */
const SCORED = {
  "problem.json": { objective: "max", timeLimitMs: 20_000 },
  "generator.js": "console.log(process.argv.slice(2).join(' '))",
  "checker.ts": "export default ({ output }) => ({ score: output.int() });",
};
const report = async (root, ...args) =>
  JSON.parse((await judgepack(root, ["score", "--json", ...args])).stdout);

test("an ordinary generator gets each seed and the size 100", async () => {
  const { cases } = await report(sumFolder(SCORED).root, "--seeds", "3");
  expect(cases.map(({ score }) => score)).toEqual([100, 101, 102]);
});

test("an odd seed does not lean towards small inputs, as it does for stress", async () => {
  const generator = `export default ({ fc }) => ({
    any: fc.array(fc.integer({ min: 0, max: 1e9 }), { minLength: 200, maxLength: 200 }).map((all) => all.join(" ")),
  });`;
  const { root, read } = sumFolder({ ...SCORED, "generator.js": generator });
  await report(root, "--seeds", "2");
  const values = read("problems/sum/scores/in/0001.txt").split(" ").map(Number);
  expect(Math.min(...values)).toBeGreaterThan(100);
});

test("with no --seeds it runs the stored cases, and a partial score counts", async () => {
  const { root, read } = sumFolder({
    ...SCORED,
    "problem.json": {},
    "samples/1.ans": "9",
    "cases/a.in": "0 0",
  });
  expect(await report(root)).toMatchObject({
    cases: [{ case: "samples/1", score: 3 }, { score: 0 }],
    failed: [],
  });
  expect(read("problems/sum/scores/out/samples/1.txt")).toBe("3\n");
  expect((await report(root, "--case", "a")).judged).toBe(1);
});

test("seeds run at the same time", async () => {
  const { path } = folder();
  // Each of the two waits for the other's file.
  const solution = `const fs = require("fs"), seed = parseInt(fs.readFileSync(0, "utf8"));
    const at = (seed) => ${JSON.stringify(path("seen"))} + seed;
    fs.writeFileSync(at(seed), "");
    const wait = () => fs.existsSync(at(1 - seed)) ? console.log(1) : setTimeout(wait, 20);
    wait();`;
  const workspace = sumFolder({ ...SCORED, "solution.ts": solution });
  expect((await report(workspace.root, "--seeds", "2", "--jobs", "2")).total).toBe(2);
});

test("an interactive solution's own words are kept", async () => {
  const { root, read } = sumFolder({
    ...SCORED,
    "checker.ts": undefined,
    "interactor.ts": "export default ({ output, send }) => (send('go'), { score: output.int() });",
    "solution.ts": "console.log(7); console.error('thinking')",
  });
  expect((await report(root, "--seeds", "1")).total).toBe(7);
  expect(["out", "err"].map((kind) => read(`problems/sum/scores/${kind}/0000.txt`))).toEqual([
    "7\n",
    "thinking\n",
  ]);
});

test("a run that is killed keeps its finished seeds, and harms no other", async () => {
  const { root, path, write } = sumFolder(SCORED);
  await report(root, "--seeds", "1");
  write(
    "problems/sum/solution.ts",
    `parseInt(require("fs").readFileSync(0, "utf8")) < 2 ? console.log(500) : setTimeout(() => {}, 9000);`,
  );
  const { child, seen, done } = startJudgepack(root, ["score", "--seeds", "9", "--jobs", "1"]);
  await until(() => seen.stdout.includes("seed 1"));
  child.kill("SIGKILL");
  await done;
  appendFileSync(path("problems/sum/scores/runs/2.jsonl"), '{"case":"seed 2","inp');
  expect(await report(root, "--history")).toMatchObject([
    { total: 100, relative: 20 },
    { total: 1000, planned: 9, judged: 2 },
  ]);
  rmSync(path("problems/sum/scores/runs"), { recursive: true });
  expect(await report(root, "--history")).toEqual([]);
});

test.each([
  [
    { "checker.ts": "export default ({ output }) => output.int() > 0;" },
    /seed 0 was accepted with no score/,
  ],
  [{ "checker.ts": undefined }, /no checker to give scores/],
  [{ "generator.js": undefined }, /--seeds needs a generator/],
  [{ "generator.js": "process.exit(5)" }, /generator.js failed.*\(seed 0\)/],
  [{ "scores/out/0000.txt": "mine", "scores/.gitignore": "*" }, /scores is in the way/],
])("%j is refused, and leaves no run", async (files, message) => {
  const { root, has } = sumFolder({ ...SCORED, ...files });
  expectSetupError(await judgepack(root, ["score", "--seeds", "1"]), message);
  expect(has("problems/sum/scores/runs")).toBe(false);
});

test("new --objective keeps a problem's other settings", async () => {
  const { root, read } = sumFolder({ "problem.json": { title: "Sum" } });
  expect((await judgepack(root, ["new", "sum", "--objective", "max"])).code).toBe(0);
  expect(JSON.parse(read("problems/sum/problem.json"))).toEqual({ title: "Sum", objective: "max" });
});

test.each([
  ["max", [4, null, 8, 2], 2, 25],
  ["min", [4, null, 8, 2], 8, 25],
  ["max", [0], 0, 100],
  ["min", [0], 3, 0],
  ["min", [3], 0, 100],
  ["max", [-2], -4, 0],
  ["max", [5], null, 0],
])("under %s, after %j, a score of %j stands at %d", (objective, earlier, score, relative) => {
  const entries = earlier.map((score) => ({ input: "a", score }));
  expect(new Bests(objective, [{ entries }]).relative({ input: "a", score })).toBe(relative);
});

test("a plain acceptance earns full marks, where they are set", async () => {
  const files = {
    "problem.json": { fullMarks: 7 },
    "checker.ts": "export default ({ output }) => output.int() === 3;",
  };
  expect((await report(sumFolder(files).root)).total).toBe(7);
});

test("no output stays in memory once its case has ended", async () => {
  setFlagsFromString("--expose-gc");
  const outputs = [];
  const attempt = async () => {
    const output = Buffer.alloc(10);
    outputs.push(new WeakRef(output));
    return { verdict: "AC", score: 1, message: "", timeMs: 1, output };
  };
  let alive;
  async function load() {
    await sleep(0);
    if (outputs.length === 19) {
      runInNewContext("gc")();
      alive = outputs.filter((output) => output.deref()).length;
    }
    return { input: Buffer.alloc(0) };
  }
  const history = { begin: () => 1, add() {}, keep() {} };
  const inputs = Array(20).fill({ name: "a", load });
  await runScores(
    {
      runner: new Runner({ attempt, config: {} }, {}),
      inputs,
      history,
      bests: new Bests("max", []),
      jobs: 1,
    },
    () => {},
  );
  expect(alive).toBeLessThan(5);
});
