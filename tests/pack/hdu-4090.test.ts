import fc from "fast-check";
import brute from "../../problems/hdu-4090/brute";
import validate from "../../problems/hdu-4090/validator";
import { TextReader } from "../../scripts/roles/functions/reader";
import { assertAccepted, bundlePath, judgeData, packProblem } from "../support/pack";
import { runScript } from "../support/processes";

const problem = packProblem("hdu-4090");

function boardOf(rows, columns, cell) {
  const row = fc.array(cell, { minLength: columns, maxLength: columns });
  return fc.array(row, { minLength: rows, maxLength: rows });
}

function sample(arbitrary, numRuns) {
  return fc.sample(fc.noBias(arbitrary), { seed: 4090, numRuns });
}

function format(boards) {
  return boards
    .map(
      (rows) =>
        `${rows.length} ${rows[0].length} 6\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`,
    )
    .join("");
}

const upTo = (max) => fc.integer({ min: 1, max });
const lines = (text) => text.trimEnd().split("\n");

describe("hdu-4090", () => {
  const edited = (...edits) =>
    bundlePath(problem, (code) =>
      edits.reduce((text, [from, to]) => {
        expect(text).toContain(from);
        return text.replace(from, to);
      }, code),
    );

  let bundle;
  /** It searches again from just below its total, with rule 3 on every board, so the rules cut all they can. */
  let strictest;
  beforeAll(async () => {
    bundle = await bundlePath(problem);
    strictest = await edited(
      ["5 * slack < 2 * needed", "true"],
      ["if (isWhole) return best;", "best = Math.max(0, best - 1);"],
    );
  });

  async function scores(boards, script = bundle) {
    const { stdout, stderr } = await runScript(script, format(boards));
    expect(stderr).toBe("");
    expect(lines(stdout)).toHaveLength(boards.length);
    return lines(stdout);
  }

  describe("on 8 × 8 boards", () => {
    const boards = sample(
      fc.integer({ min: 2, max: 6 }).chain((colours) => boardOf(8, 8, upTo(colours))),
      40,
    );
    let expected;
    beforeAll(async () => (expected = await scores(boards)));

    test("mirroring leaves the score unchanged", async () => {
      expect(await scores(boards.map((rows) => rows.map((row) => row.toReversed())))).toEqual(
        expected,
      );
    });

    test("renaming the colours leaves the score unchanged", async () => {
      const names = sample(
        fc.shuffledSubarray([1, 2, 3, 4, 5, 6], { minLength: 6 }),
        boards.length,
      );
      const renamed = boards.map((rows, i) =>
        rows.map((row) => row.map((colour) => names[i][colour - 1])),
      );
      expect(await scores(renamed)).toEqual(expected);
    });

    test("an answer does not depend on the cases before it", async () => {
      const mixed = boards
        .toReversed()
        .flatMap((rows) => [rows.slice(5).map((row) => row.slice(3)), rows, rows]);
      const results = await scores(mixed);
      expect(results.filter((_, i) => i % 3 === 1)).toEqual(expected.toReversed());
      expect(results.filter((_, i) => i % 3 === 2)).toEqual(expected.toReversed());
    });

    test.each([
      ["a first search too narrow to help", "of QUICK_SEARCHES", "of [[1, 1]]"],
      ["no first search", "of QUICK_SEARCHES", "of []"],
      ["a search that narrows early", "[2048, 512]", "[40, 2]"],
      ["leaving out rule 3", "5 * slack < 2 * needed", "false"],
      ["pages that must grow", "Int32Array(16384 *", "Int32Array(1 *"],
    ])("%s costs no exactness", async (_, from, to) => {
      expect(await scores(boards, await edited([from, to]))).toEqual(expected);
    });

    test("the strictest search finds the same", async () => {
      expect(await scores(boards, strictest)).toEqual(expected);
    });
  });

  const orZero = (cell, zeros) =>
    fc.oneof({ arbitrary: cell, weight: 4 }, { arbitrary: fc.constant(0), weight: zeros });
  test.each([
    ["wide boards, where moves commute", boardOf(3, 8, upTo(3))],
    ["flat boards, where columns close", boardOf(2, 8, upTo(3))],
    [
      "boards with rare colours, where columns stay",
      boardOf(3, 7, fc.oneof(upTo(2), upTo(3), upTo(6))),
    ],
    ["boards of four colours, whose prices add up", boardOf(4, 7, upTo(4))],
    ["tall boards", boardOf(8, 3, upTo(4))],
    [
      "small boards with cells of 0",
      fc.tuple(upTo(4), upTo(6)).chain(([n, m]) => boardOf(n, m, orZero(upTo(3), 1))),
    ],
    ["wide boards with columns of 0", boardOf(2, 8, orZero(upTo(2), 2))],
    ["sparse 8 × 8 boards, where gems float", boardOf(8, 8, orZero(upTo(3), 11))],
  ])("agrees with the brute force on %s", async (_, arbitrary) => {
    const boards = sample(arbitrary, 250);
    const answers = lines(brute(new TextReader(format(boards))));
    for (const script of [bundle, strictest]) expect(await scores(boards, script)).toEqual(answers);
  });

  // Random boards seldom sit on the edge of the commuting rule. Stress testing finds these two
  // when the rule is made one column too eager.
  test("a group just beside the last move is not skipped, in any column", async () => {
    const parse = (text) => text.split(" ").map((row) => [...row].map(Number));
    const beside = parse("5111 4111 6154 6441 6133 4143 1131 1521");
    const reaching = parse("32111 33313 12134 43242 32232 33432");
    const [first, second] = lines(brute(new TextReader(format([beside, reaching]))));
    // Gems that can never go push the board to the right, into even and odd columns.
    const shifted = [[5], [5, 6], [5, 6, 5]].map((floor) =>
      reaching.map((row, y) => [
        ...floor.map((gem) => (y === reaching.length - 1 ? gem : 0)),
        ...row,
      ]),
    );
    expect(await scores([beside, reaching, ...shifted])).toEqual([
      first,
      second,
      second,
      second,
      second,
    ]);
  });

  test("prices that add up to the slack cut boards that no one part would", async () => {
    const boards = sample(boardOf(8, 8, upTo(6)), 10);
    const counting = ["view.show(even, odd);", "view.show(even, odd), globalThis.played++;"];
    const printing = [
      "streams.answer(solve());",
      "globalThis.played = 0, solve(), streams.answer(globalThis.played);",
    ];
    const played = async (...edits) =>
      (await scores(boards, await edited(counting, printing, ...edits))).reduce(
        (sum, n) => sum + Number(n),
        0,
      );
    const alone = await played(["slack + (excess & liveMask)", "slack & ~liveMask"]);
    expect(await played()).toBeLessThan(0.95 * alone);
  });

  test("nothing falls until the first move", async () => {
    const floating = [[1], [0], [1], [1]];
    const released = [
      [1, 0, 2],
      [0, 0, 2],
      [1, 0, 2],
      [1, 0, 0],
    ];
    expect(await scores([floating, released])).toEqual(["0", "18"]);
  });

  test("memory does not grow with the number of cases", async () => {
    const patient = {
      ...problem,
      config: { ...problem.config, timeLimitMs: 60_000 },
    };
    const many = (text) => Buffer.from(text.repeat(100_000));
    const input = many(`1 3 1\n1 1 1${" ".repeat(1000)}\n`);
    assertAccepted(await judgeData(patient, { input, answer: many("9\n") }));
  });

  test.each(["9 1 1", "1 0 1", "1 1 7", "1 1 2 3", "1 1 2 0", "2 2 1 1 1 1"])(
    "the validator rejects %j",
    (input) => {
      expect(() => validate(new TextReader(input))).toThrow(/expected/);
    },
  );
});
