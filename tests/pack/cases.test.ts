// What `npm test` runs: one test for each case of each folder under problems/, with no list to keep.

import { sessionOptions } from "../../scripts/cli/judging";
import { formatTexts } from "../../scripts/cli/report/results";
import { closeEntry, judgeCase, openEntry, reportNoCases } from "../../scripts/judge/session";
import { listCases } from "../../scripts/problem/cases";
import { forEachPackProblem, timeLimitOf, withoutStack } from "../support/pack";

forEachPackProblem((problem) => {
  const { id } = problem;
  // These are the options of `judgepack test`, so the bundle that is judged is saved in dist/.
  const options = {
    ...sessionOptions({}),
    timeLimitMs: (name) => timeLimitOf(problem, name),
    excerpts: Infinity,
  };
  // It is built by its first test, so `-t` builds only the problems that it names.
  let entry;
  afterAll(() => entry?.then(closeEntry, () => {}));

  const judgeAs = (name, judge) =>
    test.concurrent(
      `${id} ${name}`,
      withoutStack(async () => {
        const { result, excerpts } = await judge(await (entry ??= openEntry(problem, options)));
        if (result.verdict === "AC") return;
        const texts = excerpts ? [formatTexts(result, excerpts)] : [];
        throw new Error([result.verdict, result.message, ...texts].join("\n"));
      }),
    );

  const cases = listCases(problem);
  for (const files of cases) judgeAs(files.name, (open) => judgeCase(id, open, files, options, 0));
  if (cases.length === 0) judgeAs("has a case", (open) => reportNoCases(id, open));
});
