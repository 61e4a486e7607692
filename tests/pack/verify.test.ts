// The rest of `judgepack verify` on each folder under problems/. cases.test.ts judges the solutions.

import { listKnown, verifyProblem } from "../../scripts/judge/verify";
import { forEachPackProblem, timeLimitOf, withoutStack } from "../support/pack";

forEachPackProblem((problem) =>
  describe(problem.id, () => {
    const findings = new Map();
    beforeAll(async () => {
      const options = { jobs: 1, timeLimitMs: (name) => timeLimitOf(problem, name) };
      for await (const finding of verifyProblem(problem, options, "cases.test.ts judges it"))
        findings.set(finding.subject, finding);
    }, 600_000);

    const known = [...listKnown(problem, "right"), ...listKnown(problem, "wrong")];
    test.each(["validator", ...known])(
      "%s",
      withoutStack((subject) => {
        const { faults } = findings.get(subject);
        if (faults.length > 0) throw new Error(faults.join("\n"));
      }),
    );
  }),
);
