import { importAndJudge, POLYGON, zip } from "./support/packages";
import { testWith } from "./support/processes";
import { SUM } from "./support/workspace";

testWith("g++")("Polygon", async () => {
  const solution = SUM.replace("console.log(", 'require("fs").writeFileSync("sum.out", "" + ');
  const { settings, rows } = await importAndJudge(
    { "a$linux.zip": await zip(POLYGON) },
    "a$linux.zip",
    solution,
  );
  expect(settings).toEqual({
    title: "A & B",
    timeLimitMs: 1000,
    memoryLimitMb: 128,
    node: 15,
    outputFile: "sum.out",
  });
  expect(rows).toEqual(["AC samples/01", "WA cases/02"]);
});
