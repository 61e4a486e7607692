import { findHints } from "../../scripts/profile/hints";

const hintsFor = (codes, bundle = "", self = 10) =>
  findHints(
    { samples: 100, lines: codes.map((code, i) => ({ place: `line ${i}`, code, self })) },
    bundle,
  );

test.each([
  ["const next = jobs.shift();", "Deque"],
  ["const key = `${x},${y}`;", "PairMap"],
  ['seen.add(x + "," + y);', "PairMap"],
  ["jobs.sort(byName);", "argsort"],
  ["dp[i][j] = 1;", "flatTable"],
  ["const next = new Array(n).fill(0);", "fill it again"],
])("%s has advice, once", (code, advice) => {
  expect(hintsFor([code, code])).toEqual([["line 0", expect.stringContaining(advice)]]);
});

test("a line that is cold, or that the build has mended, has none", () => {
  expect(hintsFor(["dp[i][j] = 1;"], "", 4)).toEqual([]);
  expect(hintsFor(["jobs.shift();", "seen.add(packKey(x, y));"], "jobs = toQueue([]);")).toEqual(
    [],
  );
});
