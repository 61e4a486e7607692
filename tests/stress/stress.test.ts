import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packProblem } from "../support/pack";
import { expectSetupError, judgepack } from "../support/processes";
import { folder, SUM, sumFolder } from "../support/workspace";

const ROLES = {
  "generator.ts": `export default ({ fc }) => ({
    list: fc.array(fc.integer({ min: 0, max: 9 }), { minLength: 1, maxLength: 8 }).map((a) => a.join(" ")),
  });`,
  "brute.ts": `export default (input) => {
    let sum = 0;
    while (!input.atEnd()) sum += input.int();
    return String(sum);
  };`,
};

/** The sum, with a fault for inputs that hold a number of 5 or more. */
function faulty(fault) {
  return { "solution.ts": `${SUM}\nif (numbers.some((n) => n >= 5)) { ${fault} }` };
}

async function stress(files, ...args) {
  const workspace = sumFolder({ ...ROLES, ...files });
  const result = await judgepack(workspace.root, [
    "stress",
    "sum",
    "--seed",
    "1",
    "--seconds",
    "100",
    ...args,
  ]);
  return { ...workspace, ...result };
}

test("a right solution passes, and nothing is saved", async () => {
  const { code, stdout, has } = await stress({}, "--runs", "4");
  expect(stdout).toContain("No counterexample in 4 runs.");
  expect([code, has("problems/sum/cases")]).toEqual([0, false]);
});

test("a wrong answer is shrunk, shown, and saved beside what is there", async () => {
  const { code, stdout, read, root, has } = await stress({
    ...faulty("console.log(0)"),
    "cases/stress-1.out": "mine",
  });
  expect(code).toBe(1);
  expect(stdout).toContain("Input\n  5\nExpected\n  5\nActual\n  5\n  0\nWA\n");
  expect(
    ["stress-1.out", "stress-2.in", "stress-2.ans"].map((name) =>
      read(`problems/sum/cases/${name}`),
    ),
  ).toEqual(["mine", "5\n", "5\n"]);

  const [reproduce, findAgain] = [...stdout.matchAll(/npx judgepack (.*)/g)].map(([, args]) =>
    args.split(" "),
  );
  expect((await judgepack(root, reproduce)).stdout).toContain("1 case: 1 WA");
  expect((await judgepack(root, findAgain)).stdout).toContain(
    "Already stored as problems/sum/cases/stress-2.in",
  );
  expect(has("problems/sum/cases/stress-3.in")).toBe(false);
});

test("a crash is shrunk as that crash, and not into a wrong answer", async () => {
  const { stdout, read } = await stress({
    "solution.ts": `${SUM}\nif (numbers.some((n) => n >= 5)) null.x; else if (numbers.length === 1) console.log(0);`,
  });
  expect(stdout).toMatch(/^RE on run[^]*TypeError/m);
  expect(read("problems/sum/cases/stress-1.in")).toBe("5\n");
});

test("a time-out is shrunk", async () => {
  const generator =
    "export default ({ fc }) => ({ one: fc.integer({ min: 4, max: 7 }).map(String) });";
  const { stdout, read } = await stress({
    ...faulty("for (;;);"),
    "generator.ts": generator,
    "problem.json": { timeLimitMs: 600 },
  });
  expect(stdout).toContain("used more than 600 ms");
  expect(read("problems/sum/cases/stress-1.in")).toBe("5\n");
});

test("shrinking keeps to what the validator allows", async () => {
  const { read } = await stress(
    {
      ...faulty("console.log(0)"),
      "generator.ts":
        "export default ({ fc }) => ({ one: fc.integer({ min: 0, max: 1e6 }).map(String) });",
      "validator.ts": "export default (input) => input.int() >= 40;",
    },
    "--seed",
    "2",
  );
  expect(read("problems/sum/cases/stress-1.in")).toBe("40\n");
});

test("a checker that needs no answer needs no brute force", async () => {
  const checker = "export default ({ output }) => output.int() >= 0 && output.atEnd();";
  const { code, read, has } = await stress({
    ...faulty("console.log(0)"),
    "brute.ts": undefined,
    "checker.ts": checker,
  });
  expect([
    code,
    read("problems/sum/cases/stress-1.in"),
    has("problems/sum/cases/stress-1.ans"),
  ]).toEqual([1, "5\n", false]);
});

test.each([
  [
    {
      "generator.ts":
        'export default ({ fc }) => ({ bad: fc.nat().map(() => { throw new Error("oops"); }) });',
    },
    /generator.ts:1 failed: oops \(shape bad, seed 1\)/,
  ],
  [{ "generator.ts": "export default ({ fc }) => ({ bad: fc.nat() });" }, /must make strings/],
  [
    { "validator.ts": 'export default () => "too long";' },
    /generator.ts made .* which validator.ts rejects: too long/,
  ],
  [{ "brute.ts": "export default () => null.x;" }, /brute.ts:1 failed/],
  [{ "brute.ts": "export default () => null;", "solution.ts": "" }, /no output was judged/],
  [
    { "checker.ts": 'export default () => "never";' },
    /the checker rejects the answer from brute.ts/,
  ],
  [
    { "brute.ts": undefined },
    /brute.ts is missing; start one with: npx judgepack new sum --stress/,
  ],
])("a fault in a role is not the solution's (%#)", async (files, message) => {
  const result = await stress({ "solution.ts": "console.log(-1)", ...files }, "--runs", "2");
  expectSetupError({ ...result, stdout: result.stdout.replace(/^Stressing.*\n/, "") }, message);
  expect(result.has("problems/sum/cases")).toBe(false);
});

test.each([
  ["hdu-4090", "greedy", ["brute.ts"], /^\d \d \d\n([\d ]+\n)+$/],
  ["cf-327d", "one-region", ["brute.ts", "checker.ts"], /^\d \d\n([.#]+\n)+$/],
])("%s: wrong/%s shrinks to one case of at most 12 cells", async (id, mistake, roles, oneCase) => {
  const source = (name) => readFileSync(join(packProblem(id).dir, name));
  const { root, read, write } = folder({
    "problems/p/solution.ts": source(`wrong/${mistake}.ts`),
  });
  for (const name of ["generator.ts", "validator.ts", ...roles])
    write(`problems/p/${name}`, source(name));
  expect((await judgepack(root, ["stress", "--seed", "1", "--seconds", "100"])).code).toBe(1);
  const input = read("problems/p/cases/stress-1.in");
  const [rows, columns] = input.split(/\s/).map(Number);
  expect(input).toMatch(oneCase);
  expect(input.trimEnd().split("\n")).toHaveLength(1 + rows);
  expect(rows * columns).toBeLessThanOrEqual(12);
});
