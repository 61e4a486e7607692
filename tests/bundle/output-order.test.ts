// `print` beside `console.log` and `process.stdout`.

import { buildBundle } from "../../scripts/bundle/bundle";
import { bundlePath } from "../support/pack";
import { runScript, start } from "../support/processes";
import { IS_UNIX } from "../support/tools";
import { judgeSum, sumProblem, templated } from "../support/workspace";

const withLibrary = (body) => `import { print } from "judgepack/lib";\n${body}`;

const LONG = "x".repeat(300_000);
const MIXED = `
  const long = "x".repeat(${LONG.length}), { log } = console;
  log(long);
  print(1);
  process.stdout.write(long + "\\n");
  print(2);
  console.log(3);
  print(long);
  process.exit();`;
const EXPECTED = [LONG, 1, LONG, 2, 3, LONG, ""].join("\n");

test.each([
  ["the template", templated(MIXED), {}],
  ["the library", withLibrary(MIXED), {}],
  ["a large stack", templated(MIXED), { stackMb: 64 }],
  ["top-level await", withLibrary(`await 0;${MIXED}`), {}],
  ["a minified bundle", withLibrary(MIXED), { sourceLimitKb: 5 }],
])("lines keep their order in a file and in a slow pipe, with %s", async (_, source, config) => {
  const files = { "solution.ts": source, "problem.json": config, "samples/1.ans": EXPECTED };
  expect((await judgeSum(files)).verdict).toBe("AC");
  if (!IS_UNIX) return;
  // Opening Node's own stream on a pipe makes it non-blocking.
  const line = `"$0" -e 'process.stdout; require(process.argv[1])' "$1" | (sleep 0.3; cat)`;
  const bundle = await bundlePath(sumProblem(files));
  const { stdout } = await start("sh", ["-c", line, process.execPath, bundle]).done;
  expect(stdout === EXPECTED).toBe(true);
});

test("process.stdout alone counts, and works as a stream", async () => {
  const body = `print(1);
    process.stdout._handle.setBlocking(true);
    process.stdout.write(Buffer.from("2\\n"), () => { print(3); process.stdout.end("4\\n"); });`;
  const bundle = await bundlePath(sumProblem({ "solution.ts": templated(body) }));
  expect(await runScript(bundle)).toEqual({ code: 0, stdout: "1\n2\n3\n4\n", stderr: "" });
});

test("a mixed solution stays strict, and its errors name their line", async () => {
  const source = withLibrary("print(1);\nconsole.log(2);\nundeclared = 3;");
  expect((await judgeSum({ "solution.ts": source })).message).toMatch(
    /ReferenceError.*\nat solution.ts:4: undeclared = 3;/,
  );
});

test.each(["print(1); debug(2); console.error(3);", "console.log(readNumber());"])(
  "nothing is added for %s",
  async (body) => {
    const { code } = await buildBundle(sumProblem({ "solution.ts": templated(body) }));
    expect(code).not.toContain("stdout");
  },
);
