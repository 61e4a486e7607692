// The input and output code that each solution carries, and that `new` starts a solution with.

import { readFileSync } from "node:fs";
import { scratchFile } from "../../scripts/process/cleanup";
import { bundlePath, packProblem } from "../support/pack";
import { runScript, start } from "../support/processes";
import { testWith } from "../support/tools";
import { sumProblem, templated } from "../support/workspace";

function fromTemplate(body) {
  return sumProblem({ "solution.ts": templated(body) });
}

const PROGRAMS = [
  {
    name: "hdu-4090",
    problem: packProblem("hdu-4090"),
    input: "1 3 1\n1 1 1\n2 2 2\n2 2\n2 2\n",
    output: "9\n16\n",
    large: "2 2 1\n1 1\n1 1\n".repeat(100_000),
  },
  {
    name: "cf-327d",
    problem: packProblem("cf-327d"),
    input: "2 2\n.#\n#.\n",
    output: "2\nB 1 1\nB 2 2\n",
    large: `200 200\n${`${".".repeat(200)}\n`.repeat(200)}`,
  },
  {
    name: "the template",
    problem: fromTemplate("while (hasMore()) print(readNumber(), readWord());"),
    input: "1 a\n-2.5 é\n",
    output: "1 a\n-2.5 é\n",
    large: "12345 word\n".repeat(40_000),
  },
];

const VARIANTS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte order mark": (text) => `\ufeff${text}`,
  "a byte order mark and a blank line": (text) => `\ufeff\n${text}`,
  "tabs and spaces": (text) => ` ${text.replaceAll(" ", "\t").replaceAll("\n", " \t\n  ")}`,
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "no final newline": (text) => text.trimEnd(),
  "Ctrl-Z": (text) => `${text}\x1a`,
  "Ctrl-Z with no newline": (text) => `${text.trimEnd()}\x1a`,
  "everything on one line": (text) => text.replaceAll("\n", " "),
  "a word on each line": (text) => text.replaceAll(" ", "\n"),
};

/** Opening Node's own streams on a pipe makes it non-blocking. */
const NON_BLOCKING = `-e 'process.stdin; process.stdout; require(process.argv[1])'`;

describe.each(PROGRAMS)("$name", ({ problem, input, output, large }) => {
  let bundle;
  beforeAll(async () => (bundle = await bundlePath(problem)));
  const shell = (line, text) =>
    start("sh", ["-c", line, process.execPath, bundle, scratchFile("input", text)]).done;

  test.each(Object.keys(VARIANTS))("reads a socket with %s", async (variant) => {
    expect(await runScript(bundle, VARIANTS[variant](input))).toEqual({
      code: 0,
      stdout: output,
      stderr: "",
    });
  });

  testWith("unix")(
    "reads a slow, non-blocking pipe that splits words and the byte order mark",
    async () => {
      const drip = `head -c 2 "$2"; sleep 0.2; tail -c +3 "$2" | head -c 5; sleep 0.1; tail -c +8 "$2"`;
      const result = await shell(`(${drip}) | "$0" ${NON_BLOCKING} "$1"`, `\ufeff${input}`);
      expect(result).toEqual({ code: 0, stdout: output, stderr: "" });
    },
  );

  testWith("unix")(
    "delivers everything to a slow reader, and stops quietly when the reader leaves",
    async () => {
      const { stdout } = await shell(`"$0" "$1" < "$2"`, large);
      expect(stdout.length).toBeGreaterThan(4 * 65_536);
      const slow = await shell(`"$0" ${NON_BLOCKING} "$1" < "$2" | (sleep 0.4; cat)`, large);
      expect(slow.stdout === stdout).toBe(true);
      expect((await shell(`("$0" "$1" < "$2"; echo $? >&2) | head -c 1`, large)).stderr).toBe(
        "0\n",
      );
    },
  );

  test("names UTF-16, in either byte order and with or without a mark", async () => {
    const marked = Buffer.from(`\ufeff${input}`, "utf16le");
    for (const bytes of [marked, Buffer.from(marked).swap16(), marked.subarray(2)]) {
      expect(await runScript(bundle, bytes)).toEqual({
        code: 1,
        stdout: "",
        stderr: expect.stringMatching(/^.*UTF-16.*\n$/),
      });
    }
  });
});

function testBadInput(problem, rows) {
  let bundle;
  beforeAll(async () => (bundle = await bundlePath(problem)));
  test.each(rows)("refuses %j", async (input, message, stdout) => {
    expect(await runScript(bundle, input)).toEqual({ code: 1, stdout, stderr: `${message}\n` });
  });
}

describe("hdu-4090", () => {
  testBadInput(PROGRAMS[0].problem, [
    [
      "1 3 1\n1 1 1\n2 2 2\n1 1\n",
      "case 2, line 4: expected a colour from 0 to 2, found the end of the input",
      "9\n",
    ],
    ["2 2", "case 1, line 1: expected a colour count from 1 to 6, found the end of the input", ""],
    ["1 2 2\r\n\r\n1 två\r\n", 'case 1, line 3: expected a colour from 0 to 2, found "två"', ""],
    ["1 2 2\r1 1.5\r", 'case 1, line 2: expected a colour from 0 to 2, found "1.5"', ""],
    ["9 1 1\n", 'case 1, line 1: expected a row count from 1 to 8, found "9"', ""],
    ["1 0 1\n", 'case 1, line 1: expected a column count from 1 to 8, found "0"', ""],
    ["1 1 7\n", 'case 1, line 1: expected a colour count from 1 to 6, found "7"', ""],
    ["1 1 2\n3\n", 'case 1, line 2: expected a colour from 0 to 2, found "3"', ""],
    ["1 1 2\n-1\n", 'case 1, line 2: expected a colour from 0 to 2, found "-1"', ""],
    [
      "2 3 1\n1 1\n1 1 1\n1 3 1\n1 1 1\n",
      "case 1, line 4: expected 6 colours, and then a line end",
      "",
    ],
    ["1 3 1\n1 1 1 1\n", "case 1, line 2: expected 3 colours, and then a line end", ""],
  ]);

  test("a row may be wrapped", async () => {
    const wrapped = "2 3 1\n1 1\n1\n1 1 1\n2 3 1\n1 1 1 1\n1 1\n";
    expect((await runScript(await bundlePath(PROGRAMS[0].problem), wrapped)).stdout).toBe(
      "36\n36\n",
    );
  });

  test("empty input is zero cases", async () => {
    expect(await runScript(await bundlePath(PROGRAMS[0].problem), "")).toEqual({
      code: 0,
      stdout: "",
      stderr: "",
    });
  });
});

describe("cf-327d", () => {
  testBadInput(
    PROGRAMS[1].problem,
    [
      ["", "line 1: expected a row count from 1 to 500, found the end of the input"],
      ["2 two\n", 'line 1: expected a column count from 1 to 500, found "two"'],
      ["501 1\n", 'line 1: expected a row count from 1 to 500, found "501"'],
      ["2 2\n..\n", "line 2: expected 2 cells in row 2, found the end of the input"],
      ["2 2\r\n..\r\n...\r\n", "line 3: expected 2 cells in row 2, found 3"],
      ["2 2\r.\r..\r", "line 2: expected 2 cells in row 1, found 1"],
      ["1 3\n.x.\n", 'line 2: expected . or # in column 2 of row 1, found "x"'],
      ["1 1\n.\n#\n", 'line 3: expected nothing after row 1, found "#"'],
    ].map((row) => [...row, ""]),
  );
});

describe("the template", () => {
  testBadInput(fromTemplate("print(readNumber()); print(readBigInt());"), [
    ["x", 'line 1: expected a number, found "x"', ""],
    ["-", 'line 1: expected a number, found "-"', ""],
    [
      "9007199254740993",
      'line 1: expected a number below 2^53 (readBigInt takes larger ones), found "9007199254740993"',
      "",
    ],
    ["1\n1.5", 'line 2: expected an integer, found "1.5"', "1\n"],
    ["1\n", "line 1: expected an integer, found the end of the input", "1\n"],
  ]);

  test("mixes numbers, big integers and lines", async () => {
    const body = `print(...readNumbers(3), readBigInt() + 1n); for (let i = 0; i < 3; i++) print(JSON.stringify(readLine()));`;
    const { stdout } = await runScript(
      await bundlePath(fromTemplate(body)),
      "-9007199254740991 1e3 -0 99999999999999999999 \r\n a b\r\n\r\nlast",
    );
    expect(stdout).toBe('-9007199254740991 1000 0 100000000000000000000\n" a b"\n""\n"last"\n');
  });

  test("keeps what was printed before process.exit, and drops unused readers", async () => {
    const bundle = await bundlePath(fromTemplate("print(readWord()); process.exit(0);"));
    expect((await runScript(bundle, "a")).stdout).toBe("a\n");
    expect(readFileSync(bundle, "utf8").match(/function (read|has)\w+/g)).toEqual([
      "function readWord",
    ]);
  });
});
