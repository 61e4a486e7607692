// Problems that read and write named files.

import { judgepack } from "../support/processes";
import { judgeSum, SUM, sumFolder, templated } from "../support/workspace";

const NAMES = { inputFile: "a b.in", outputFile: "a b.out" };
const FILES = {
  "problem.json": NAMES,
  "solution.ts": templated("print(readNumber() + readNumber());"),
};
const BY_HAND =
  'const fs = require("fs"); fs.writeFileSync("a b.out", String(fs.statSync("a b.in").size - 1));';

test.each([
  ["AC", "the template", {}, /^$/],
  ["AC", "files opened by hand", { "solution.ts": BY_HAND }, /^$/],
  ["AC", "an input file alone", { "problem.json": { inputFile: "in" } }, /^$/],
  [
    "AC",
    "a stored problem that has gained its names",
    { "problem.json": { ...NAMES, unsupported: "files" } },
    /^$/,
  ],
  [
    "WA",
    "printing instead",
    { "solution.ts": "console.log(3)" },
    /output file a b.out is missing.*standard output/,
  ],
  [
    "WA",
    "printing instead, beside the template",
    { "solution.ts": templated("console.log(readNumber() + readNumber());") },
    /output file a b.out is empty.*standard output/,
  ],
  ...[
    templated("for (let n = readNumber(); n > 1; n--) print(n);"),
    templated(""),
    'import { readNumber } from "judgepack/lib"; readNumber();',
  ].map((source, index) => [
    "AC",
    `an empty answer, and nothing printed (${index})`,
    { "solution.ts": source, "samples/1.ans": "" },
    /^$/,
  ]),
  ["WA", "an empty answer, and no file", { "solution.ts": "", "samples/1.ans": "" }, /is missing$/],
  [
    "RE",
    "reading standard input, which is empty",
    { "solution.ts": 'JSON.parse(require("fs").readFileSync(0))' },
    /input is in a b.in$/,
  ],
  [
    "WA",
    "taking that empty input for zero",
    { "problem.json": { inputFile: "a.in" }, "solution.ts": SUM },
    /input is in a.in$/,
  ],
  [
    "RE",
    "reading past the end of the file",
    { "solution.ts": templated("readNumbers(3);") },
    /the end of the input$/,
  ],
  [
    "OLE",
    "a flood",
    {
      "problem.json": { ...NAMES, outputLimitMb: 1, timeLimitMs: 20_000 },
      "solution.ts": templated("for (;;) print(1);"),
    },
    /1 MB/,
  ],
])("%s: %s", async (verdict, _, files, message) => {
  expect(await judgeSum({ ...FILES, ...files })).toMatchObject({
    verdict,
    message: expect.stringMatching(message),
  });
});

test("run, stress and bench use the files, and leave none behind", async () => {
  const { root, has } = sumFolder({
    ...FILES,
    "generator.js": "console.log(process.argv[2], 1)",
    "brute.ts": SUM,
  });
  expect(await judgepack(root, ["run", "sum"], { input: "20 22" })).toEqual({
    code: 0,
    stdout: "42\n",
    stderr: "",
  });
  expect((await judgepack(root, ["stress", "--runs", "2"])).code).toBe(0);
  const { stdout } = await judgepack(root, [
    "bench",
    "--runs",
    "1",
    "--json",
    "--against",
    'echo 3 > "a b.out"',
  ]);
  expect(JSON.parse(stdout).map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
  expect(has("a b.out")).toBe(false);
});
