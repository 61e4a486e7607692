import { importAndJudge, LIBRARY_CHECKER } from "./support/packages";
import { testWith } from "./support/processes";

testWith("g++")("Library Checker", async () => {
  const { settings, rows } = await importAndJudge(LIBRARY_CHECKER, "sample/a_plus_b");
  expect(settings).toMatchObject({
    title: "A + B",
    timeLimitMs: 2500,
    memoryLimitMb: 1024,
    url: "https://judge.yosupo.jp/problem/a_plus_b",
  });
  expect(rows).toEqual(["AC samples/example_00", "WA cases/random_00"]);
});
