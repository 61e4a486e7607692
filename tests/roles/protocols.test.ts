// What the exit of a checker or an interactor means. No process is started here.

import { readdirSync, readFileSync } from "node:fs";
import { describeFailure, hasCrashed, PROTOCOLS, wordsOf } from "../../scripts/roles/protocols";
import { finished } from "../support/runs";
import { folder } from "../support/workspace";

const PROGRAM = { name: "check" };
const NO_ANSWER = { input: Buffer.from("1 2\n") };
const CASE = { ...NO_ANSWER, answer: Buffer.from("3\n") };
const TRACEBACK = 'Traceback (most recent call last):\n  File "c.py", line 1\n';
const read = (path) => readFileSync(path, "utf8");

describe("standard error", () => {
  test.each([
    "Error: oops\n\nNode.js v20.20.2\n",
    "Error: oops\n\nNode.js v24.0.0-nightly",
    `debugging\n${TRACEBACK}`,
    '  File "c.py", line 12\n    def (\n        ^\nSyntaxError: invalid syntax\n',
    'Sorry:\n  File "c.py", line 2\nTabError: inconsistent use of tabs\n',
    "SyntaxError: Non-UTF-8 code starting with '\\xe9' in file c.py\n",
    "SyntaxError: source code cannot contain null bytes\n",
    "python3: can't open file 'check'\n",
    "/usr/bin/python3: No module named check\n",
    'debugging\ncheck: 12: Syntax error: "then" unexpected\n',
    "check: line 12: syntax error near unexpected token\n",
    "sh: 0: cannot open check: No such file\n",
    "sh: 0: Can't open check\n",
    'Picked up _JAVA_OPTIONS\nException in thread "main" java.lang.NullPointerException\n',
    "Error: Unable to access jarfile check.jar\n",
    "debugging\ncheck.rb:12:in `/': divided by 0\n",
    "check.rb:12: syntax error, unexpected end-of-input\n",
  ])("shows a crash: %j", (stderr) => {
    expect(hasCrashed(finished({ exitCode: 1, stderr }))).toBe(true);
  });

  // A reason often quotes the solution, which may print anything.
  test.each([
    "",
    "found:\nNode.js v20.20.2\nexpected 3\n",
    `found ${TRACEBACK}`,
    'found  File "c.py", line 1\nSyntaxError: invalid syntax\n',
    "found SyntaxError: bad encoding\n",
    "found python3: can't open file\n",
    "wrong answer: line 2: 12: syntax error\n",
    'found Exception in thread "main"\n',
  ])("shows none: %j", (stderr) => {
    expect(hasCrashed(finished({ exitCode: 1, stderr }))).toBe(false);
  });
});

test.each([
  [{ exitCode: 3, stderr: "ValueError: a\nb\n" }, "check failed (exit code 3): ValueError: a\nb"],
  [{ exitCode: 3 }, "check failed (exit code 3)"],
  [{ exitCode: null, signal: "SIGABRT", stderr: "bad" }, "check failed (killed by SIGABRT): bad"],
  [{ exceeded: "wall" }, "check failed: no result after 20 s"],
  [
    { exitCode: 1, stderr: `${TRACEBACK}KeyError: 1\nOSError: 2\nre.BadError: 3\n  a LastError\n` },
    "check failed (exit code 1): re.BadError: 3",
  ],
])("the failure %j is described", (fields, description) => {
  expect(describeFailure(PROGRAM, finished(fields))).toBe(description);
});

test("a script's crash is described by its error, and its own exit by the code", () => {
  const program = { ...PROGRAM, script: { path: "check.js", code: "", map: "" } };
  const stderr = "Error: oops\n    at main\n\nNode.js v20.0.0\n";
  expect([
    describeFailure(program, finished({ exitCode: 1, stderr })),
    describeFailure(program, finished({ exitCode: 3, stderr: "no" })),
  ]).toEqual(["check failed: Error: oops", "check failed (exit code 3): no"]);
});

test("a role's words are its standard error, then the first 8 KB of its output", () => {
  const run = finished({ stderr: " first\n" });
  expect(wordsOf(run)).toBe(" first");
  expect(wordsOf(run, Buffer.alloc(9000, "x"))).toBe(` first\n${"x".repeat(8192)}`);
});

describe("in testlib's protocol", () => {
  const { root, path } = folder();
  const reply = (fields, data = CASE) =>
    PROTOCOLS.testlib(PROGRAM, root, data).interpret(finished(fields));

  test("the arguments are the input, the output and the answer, which is empty if missing", () => {
    const { args, outputPath } = PROTOCOLS.testlib(PROGRAM, root, CASE);
    expect(args).toEqual(["input", "output", "answer"].map(path));
    expect([read(args[0]), outputPath, read(args[2])]).toEqual(["1 2\n", args[1], "3\n"]);
    expect(read(PROTOCOLS.testlib(PROGRAM, root, NO_ANSWER).args[2])).toBe("");
  });

  test.each([
    ["accepted", {}],
    ["accepted", { stderr: "ok: not partially correct (0)" }],
    ...[1, 2, 4, 7, 8].map((exitCode) => ["rejected", { exitCode }]),
    ["scored", { stderr: "note\npartially correct (50) half" }],
    ...[3, 5, 42].map((exitCode) => ["jury-error", { exitCode }]),
    ["jury-error", { exceeded: "output" }],
    ["jury-error", { exitCode: 1, exceeded: "output" }],
    ["jury-error", { exitCode: 1, stderr: TRACEBACK }],
    ["jury-error", { exitCode: null, signal: "SIGSEGV", stderr: "partially correct (50)" }],
  ])("the reply is %s for %j", (kind, fields) => {
    expect(reply(fields).kind).toBe(kind);
  });

  test("only the jury's own exit code is put down to a missing answer", () => {
    const kinds = [3, 5].map((exitCode) => reply({ exitCode }, NO_ANSWER).kind);
    expect(kinds).toEqual(["unjudged", "jury-error"]);
  });

  test("a rejection always has a reason", () => {
    expect(reply({ exitCode: 1, stderr: "differs\n" }).reason).toBe("differs");
    expect(reply({ exitCode: 1 }).reason).toMatch(/no reason/);
  });
});

describe("in Kattis's protocol", () => {
  function reply(fields, feedback = {}) {
    const { root, write } = folder();
    const call = PROTOCOLS.kattis(PROGRAM, root, CASE, []);
    for (const [name, text] of Object.entries(feedback)) write(`feedback/${name}`, text);
    return call.interpret(finished(fields));
  }

  test("the arguments are the input, the answer, a folder that may be there, and the flags", () => {
    const { root, path } = folder({ "feedback/old": "" });
    const { args } = PROTOCOLS.kattis(PROGRAM, root, CASE, ["strict"]);
    expect(args).toEqual([...["input", "answer", "feedback/"].map(path), "strict"]);
  });

  test("the folder for feedback is made, and is empty", () => {
    const { args } = PROTOCOLS.kattis(PROGRAM, folder().root, CASE, []);
    expect(readdirSync(args[2])).toEqual([]);
  });

  test.each([
    ["accepted", { exitCode: 42 }],
    ["rejected", { exitCode: 43 }],
    ["jury-error", { exitCode: 0 }],
    ["jury-error", { exitCode: 42, exceeded: "output" }],
    ["jury-error", { exitCode: 43, exceeded: "output" }],
  ])("the reply is %s for %j", (kind, fields) => {
    expect(reply(fields).kind).toBe(kind);
  });

  test.each([
    [{}, "printed"],
    [{ "teammessage.txt": "team" }, "team"],
    [{ "teammessage.txt": "team", "judgeerror.txt": "error", "judgemessage.txt": "\n" }, "error"],
    [{ "judgeerror.txt": "error", "judgemessage.txt": "1\n2\n3\n4\n5\n66\n" }, "2\n3\n4\n5\n66"],
  ])("the reason from the feedback %j is %j", (feedback, reason) => {
    expect(reply({ exitCode: 43, stderr: "printed" }, feedback).reason).toBe(reason);
  });

  test("only the last 8 KB of a long log is looked at", () => {
    const feedback = { "judgemessage.txt": `early${" ".repeat(8192)}late` };
    expect(reply({ exitCode: 43 }, feedback).reason).toBe("late");
  });
});
