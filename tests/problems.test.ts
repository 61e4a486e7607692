// Every folder under problems/ is tested here, with no list to keep up.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buildBundle } from "../scripts/build/bundle";
import { Helper } from "../scripts/helpers/helper";
import { noCasesResult, openJudge } from "../scripts/judge/judge";
import { PACKAGE_DIR } from "../scripts/paths";
import { listCases, readCase } from "../scripts/problem/cases";
import { findFile, listProblemIds } from "../scripts/problem/workspace";
import { assertAccepted, packProblem } from "./support/pack";

/** Built to be slow, so a noisy machine could push them over. The benchmark reports their times. */
const SLOW_BY_DESIGN = /^cases\/(hard|climbed)-/;

describe.each(listProblemIds(PACKAGE_DIR))("%s", (id) => {
  const problem = packProblem(id);
  const cases = listCases(problem);
  let judge, patientJudge;
  beforeAll(async () => {
    const config = { ...problem.config, timeLimitMs: 5 * problem.config.timeLimitMs };
    [judge, patientJudge] = await Promise.all([
      openJudge(problem),
      openJudge({ ...problem, config }),
    ]);
  });
  afterAll(() => [judge, patientJudge].forEach((each) => each?.close()));

  if (cases.length === 0) test("has a case", () => assertAccepted(noCasesResult(problem)));
  for (const files of cases)
    test(files.name, async () =>
      assertAccepted(
        await (SLOW_BY_DESIGN.test(files.name) ? patientJudge : judge).judgeCase(files),
      ),
    );

  const validatorPath = findFile(problem, "validator.ts");
  if (validatorPath) {
    test("the validator allows every case", async () => {
      const validator = new Helper(validatorPath);
      try {
        for (const files of cases) {
          const ruling = await validator.call("validate", readCase(files).input.toString());
          expect([files.name, ruling]).toEqual([files.name, true]);
        }
      } finally {
        validator.close();
      }
    });
  }

  const wrongDir = findFile(problem, "wrong");
  for (const name of wrongDir ? readdirSync(wrongDir).filter((file) => file.endsWith(".ts")) : []) {
    test(`the cases catch wrong/${name}`, async () => {
      const marked = /^\/\/ Verdict: (WA|TLE|MLE|RE|OLE)$/m.exec(
        readFileSync(join(wrongDir, name), "utf8"),
      );
      if (!marked) throw new Error(`wrong/${name} needs a line such as "// Verdict: WA"`);
      const wrong = await openJudge(problem, {
        build: () => buildBundle(problem, `wrong/${name}`),
      });
      const verdicts = [];
      // Small cases go first, since a plain solution may be slow on the large ones.
      for (const files of cases.toSorted(
        (a, b) => readCase(a).input.length - readCase(b).input.length,
      )) {
        verdicts.push((await wrong.judgeCase(files)).verdict);
        if (verdicts.includes(marked[1])) break;
      }
      wrong.close();
      expect(verdicts).toContain(marked[1]);
    });
  }
});
