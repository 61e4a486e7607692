import { judgepack, KEEP_OPEN, startJudgepack, until } from "../support/processes";
import { onLinux, runnable, testWith } from "../support/tools";
import { judgeProblem, judgeSum, sumFolder, sumProblem, templated } from "../support/workspace";

const INTERACTOR = `export default ({ input, output, send }) => {
  const secret = input.int();
  send(100);
  for (let turn = 0; turn < 7; turn++) {
    const guess = output.int(1, 100);
    send(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
    if (guess === secret) return true;
  }
  return "too many guesses";
};`;
const RIGHT = templated(`for (let low = 1, high = readNumber(); ; ) {
  const guess = (low + high) >> 1;
  print(guess);
  const reply = readWord();
  if (reply === "correct") return;
  if (reply === "higher") low = guess + 1; else high = guess - 1;
}`);
const SLOW = templated(
  'readNumber(); for (let i = 1; ; i++) { print(i); if (readWord() === "correct") return; }',
);
const GAME = {
  "interactor.ts": INTERACTOR,
  "solution.ts": RIGHT,
  "samples/1.in": "37\n",
  "samples/1.ans": undefined,
};
const shell = (talk, settings) => ({
  "interactor.ts": undefined,
  talk,
  "problem.json": { interactor: ["sh", "talk"], ...settings },
});
const say = (text) => `require("fs").writeSync(1, "${text}\\n");`;
const BURN = "for (const end = process.cpuUsage().user + 8e5; process.cpuUsage().user < end; );";

test.concurrent.each(
  runnable([
    ["AC", "a right solution", {}, /^$/],
    [
      "AC",
      "a stored problem that has gained its interactor",
      { "problem.json": { unsupported: "interactive" } },
      /^$/,
    ],
    ["AC", "a large stack", { "problem.json": { stackMb: 64 } }, /^$/],
    [
      "AC",
      "readline",
      {
        "solution.ts":
          'require("readline").createInterface({ input: process.stdin }).once("line", () => console.log(37));',
      },
      /^$/,
    ],
    [
      "WA",
      "too many guesses, then a crash at the end of input",
      { "solution.ts": SLOW },
      /^too many guesses$/,
    ],
    [
      "WA",
      "a bad guess, then an endless loop",
      { "solution.ts": `${say(0)} for (;;);` },
      /from 1 to 100, found "0"/,
    ],
    ["WA", "an early exit", { "solution.ts": "" }, /found the end/],
    [
      "RE",
      "a crash that the interactor sees as an early end",
      { "solution.ts": "null.x" },
      /TypeError/,
    ],
    ["RE", "a crash after the right answer", { "solution.ts": `${say(37)} null.x` }, /TypeError/],
    [
      "TLE",
      "an endless loop",
      { "solution.ts": "for (;;);", "problem.json": { timeLimitMs: 300 } },
      /300 ms of CPU/,
    ],
    [
      "TLE",
      "reading all the input first",
      { "solution.ts": 'require("fs").readFileSync(0)', "problem.json": { timeLimitMs: 600_000 } },
      /both waiting.*flush/,
    ],
    [
      "TLE",
      "waiting in an event loop",
      { "solution.ts": "process.stdin.resume()", "problem.json": { timeLimitMs: 600_000 } },
      /both waiting/,
    ],
    ...onLinux("for (;;) print(1e15);", "for (let i = 0; i < 2e4; i++) console.log(1e15);").map(
      (body) => [
        "TLE",
        `never reading the replies: ${body}`,
        { ...shell("cat", { timeLimitMs: 600_000 }), "solution.ts": templated(body) },
        /^writing is blocked by a full pipe.*replies/,
      ],
    ),
    [
      "AC",
      "an interactor that listens while a part of it sleeps",
      {
        ...shell("(sleep 1.2; echo 1) & read x"),
        "solution.ts": templated("print(readNumber())"),
      },
      /^$/,
    ],
    ...["0", '"/dev/stdin"'].map((input) => [
      "AC",
      `reading ${input} to its end, after the interactor has closed its output`,
      {
        ...shell('echo 5; exec >&-; read x; test "$x" = 10'),
        "solution.ts": `console.log(2 * require("fs").readFileSync(${input}, "utf8"));`,
      },
      /^$/,
    ]),
    ...onLinux([
      "AC",
      "an interactor that opens /dev/stdin after the solution has gone",
      { ...shell('sleep 1; test "$(cat /dev/stdin)" = 5'), "solution.ts": say(5) },
      /^$/,
    ]),
    [
      "RE",
      "a crash after the interactor has closed its output",
      { ...shell("exec >&-; read x || exit 1"), "solution.ts": "null.x" },
      /TypeError/,
    ],
    [
      "FAIL",
      "an interactor that throws, whatever the solution does",
      { "interactor.ts": "export default () =>\n null.x;", "solution.ts": "null.y" },
      /^interactor.ts:2 failed/,
    ],
    [
      "AC",
      "an interactor that writes much to a solution that has gone",
      { ...shell("head -c 1000000 /dev/zero"), "solution.ts": "" },
      /^$/,
    ],
    ...onLinux([
      "AC",
      "an interactor that sleeps",
      {
        ...shell("sleep 5; echo 1; read x", { timeLimitMs: 400 }),
        "solution.ts": templated("print(readNumber())"),
      },
      /^$/,
    ]),
    [
      "AC",
      "an interactor that computes",
      {
        "interactor.ts": INTERACTOR.replace("send(100);", `${BURN} $&`),
        "problem.json": { timeLimitMs: 600 },
      },
      /^$/,
    ],
    [
      "WA",
      "a checker that reads what the interactor wrote",
      {
        ...shell('read x; echo "got $x" > "$2"'),
        "solution.ts": say(5),
        "checker.ts": "export default ({ output }) => output.text;",
      },
      /^got 5$/,
    ],
    [
      "AC",
      "Kattis's 42",
      {
        ...shell('read x; test "$x" = "$(cat "$1")" && exit 42', { protocol: "kattis" }),
        "solution.ts": say(37),
      },
      /^$/,
    ],
    [
      "WA",
      "Kattis's 43",
      { ...shell('echo no > "$3/judgemessage.txt"; exit 43', { protocol: "kattis" }) },
      /^no$/,
    ],
  ]),
)("%s: %s", async (verdict, _, files, message) => {
  expect(await judgeSum({ ...GAME, ...files })).toMatchObject({
    verdict,
    message: expect.stringMatching(message),
  });
});

test("a bad guess and a crash at once give the same verdict every time", async () => {
  const cases = Object.fromEntries(Array.from({ length: 11 }, (_, i) => [`cases/${i}.in`, "37"]));
  const results = await judgeProblem(
    sumProblem({ ...GAME, ...cases, "solution.ts": `${say(0)} process.exit(1);` }),
    { jobs: 6 },
  );
  expect(results.map(({ verdict }) => verdict)).toEqual(Array(12).fill("WA"));
});

testWith("python3")("an interactor in Python is found by name", async () => {
  const interactor = "import sys\nprint(100, flush=True)\nsys.exit('first guess: ' + input())";
  expect(
    await judgeSum({ ...GAME, "interactor.ts": undefined, "interactor.py": interactor }),
  ).toMatchObject({ verdict: "WA", message: "first guess: 50" });
});

test("a failure shows the dialogue, cut to a screen", async () => {
  const { root } = sumFolder({
    ...GAME,
    "interactor.ts": INTERACTOR.replace("< 7", "< 30"),
    "solution.ts": SLOW,
  });
  expect((await judgepack(root, ["test"])).stdout.replace(/^ +/gm, "")).toMatch(
    /Dialogue\njudge: +100\nsolution: 1\njudge: +higher\n(.*\n){3}… \(\d+ lines\)\n(.*\n){9,10}solution: 30\n/,
  );
});

test("stress works with an interactor", async () => {
  const generator =
    "export default ({ fc }) => ({ any: fc.integer({ min: 1, max: 20 }).map(String) });";
  const { root, read } = sumFolder({ ...GAME, "solution.ts": SLOW, "generator.ts": generator });
  expect((await judgepack(root, ["stress", "--seed", "1", "--seconds", "100"])).stdout).toContain(
    "Dialogue",
  );
  expect(read("problems/sum/cases/stress-1.in")).toBe("8\n");
});

test("run shows a case's dialogue, and without a case lets the user play the judge", async () => {
  const { root } = sumFolder(GAME);
  expect(await judgepack(root, ["run", "sum", "samples/1"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/solution: 37\njudge: +correct\n$/),
  });
  const { child, seen, done } = startJudgepack(root, ["run", "sum"], { input: KEEP_OPEN });
  child.stdin.write("100\n");
  await until(() => seen.stdout === "50\n");
  child.stdin.write("correct\n");
  expect((await done).code).toBe(0);
});

test("the starting point asks to be filled in", async () => {
  const { root } = sumFolder();
  await judgepack(root, ["new", "sum", "--interactor"]);
  expect((await judgepack(root, ["test"])).stdout).toMatch(
    /FAIL.*\n.*interactor.ts:\d+ failed: .*fill it in/,
  );
});

testWith("unix")(
  "the end of the interactor's output is passed on while the dialogue is recorded",
  async () => {
    const { root } = sumFolder({
      ...GAME,
      ...shell("echo 5; exec >&-; read x"),
      "solution.ts": 'console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"));',
    });
    expect(await judgepack(root, ["run", "sum", "samples/1"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/judge: +5\nsolution: 10\n$/),
    });
  },
);
