// These tests check what the benchmark reports, never how fast anything is.

import { addUp, findMeans, toResults } from "../../scripts/bench/measure";
import { judgepack } from "../support/processes";
import { testWith } from "../support/tools";
import { sumFolder } from "../support/workspace";

async function bench(files, args, options) {
  const result = await judgepack(
    sumFolder(files).root,
    ["bench", "--runs", "1", "--json", ...args],
    options,
  );
  const rows = JSON.parse(result.stdout);
  return {
    ...result,
    rows,
    summary: rows.map(({ input, program, status }) => `${input}: ${program}: ${status}`),
  };
}

const WAITER = 'node -e "setTimeout(() => {}, 6e5)"';

test("only right outputs are timed, and a slow rival is not waited for", async () => {
  const { code, rows, summary, stderr } = await bench({}, [
    "--against",
    "echo 3",
    "--against",
    "echo 4",
    "--against",
    WAITER,
    "--cap",
    "1.5",
  ]);
  expect(summary).toEqual(
    ["bundle: ok", "echo 3: ok", "echo 4: failed", `${WAITER}: over`, "empty node: ok"].map(
      (row) => `samples/1: ${row}`,
    ),
  );
  expect(rows[0]).toMatchObject({
    problem: "sum",
    ratio: 1,
    medianMs: expect.any(Number),
    memoryMb: expect.any(Number),
  });
  expect(rows[2]).toMatchObject({
    medianMs: null,
    ratio: null,
    message: 'WA: line 1: expected "3", got "4"',
  });
  expect([code, stderr]).toEqual([1, "sum: no C++ baseline, because there is no baseline.cpp\n"]);
});

test("a wrong bundle gets no time", async () => {
  const { code, rows } = await bench({ "solution.ts": "console.log(4)" }, []);
  expect(rows).toMatchObject([
    { status: "failed", medianMs: null },
    { status: "ok", ratio: null },
  ]);
  expect(code).toBe(1);
});

test("the bench list names cases and shapes, and a pattern is summed", async () => {
  const generator =
    'export default ({ fc }) => ({ "big-1": fc.constant("1 2"), "big-2": fc.constant("2 2"), other: fc.constant("") });';
  const { summary } = await bench(
    { "generator.ts": generator, "problem.json": { bench: ["big-*"] } },
    ["--against", "echo 3"],
  );
  expect(summary.filter((row) => row.includes("echo"))).toEqual([
    "shapes/big-1: echo 3: ok",
    "shapes/big-2: echo 3: failed",
    "big-* (sum): echo 3: failed",
  ]);
});

const BASELINE = { "baseline.cpp": 'extern "C" int puts(const char*); int main() { puts("3"); }' };

test("without g++ it says so", async () => {
  const { code, stderr } = await bench(BASELINE, [], { env: { PATH: "/nowhere" } });
  expect([code, stderr]).toEqual([
    0,
    expect.stringMatching(/^sum: no C\+\+ baseline, because .* not installed: install .*\n$/),
  ]);
});

testWith("g++")("with g++ the baseline is built and timed", async () => {
  expect((await bench(BASELINE, [])).summary).toContain("samples/1: baseline: ok");
});

test("a sum adds times, keeps the highest memory, and is related to the bundle's", () => {
  const standing = (program, medianMs, memoryMb) => ({
    program,
    status: "ok",
    message: "",
    medianMs,
    memoryMb,
  });
  const races = [
    [standing("bundle", 10, 40), standing("rival", 50, 2)],
    [standing("bundle", 30, 45), standing("rival", 50, 1)],
  ];
  expect(toResults("p", "all", addUp(races))).toMatchObject([
    { medianMs: 40, ratio: 1, memoryMb: 45 },
    { medianMs: 100, ratio: 2.5, memoryMb: 2 },
  ]);
});

test("a mean is geometric, and leaves out an input on which either side has no time", () => {
  const table = (...times) => times.map((medianMs, at) => ({ program: `p${at}`, medianMs }));
  const tables = [table(20, 10, 1), table(80, 10, null), table(null, 10, 1), table(5)];
  expect(findMeans(tables, ["p1", "p2"])).toEqual([
    { rival: "p1", slowdown: expect.closeTo(4), count: 2 },
  ]);
});

test("the last line is the mean over the inputs, in which their sum does not count", async () => {
  const { root } = sumFolder({ "samples/2.in": "0 3\n", "samples/2.ans": "3\n" });
  const args = ["bench", "--runs", "1", "--case", "samples/*", "--against", "echo 3"];
  expect((await judgepack(root, args)).stdout).toMatch(
    /\(sum\)[^]*memory.\nGeometric mean over 2 inputs: the bundle takes [\d.]+× the time of echo 3.\n$/,
  );
});
