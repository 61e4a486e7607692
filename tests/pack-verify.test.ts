// Every folder under problems/ is verified here, with no list to keep up.

import { listKnown } from "../scripts/judge/known";
import { verifyProblem } from "../scripts/judge/verify";
import { PACKAGE_DIR } from "../scripts/paths";
import { listProblemIds } from "../scripts/problem/workspace";
import { packProblem } from "./support/pack";

/** Built to be slow, so a noisy machine could push them over. The benchmark reports their times. */
const SLOW_BY_DESIGN = /^cases\/(hard|climbed)-/;

describe.each(listProblemIds(PACKAGE_DIR))("%s", (id) => {
  const problem = packProblem(id);
  const findings = new Map();
  beforeAll(async () => {
    const timeLimitMs = (name) =>
      SLOW_BY_DESIGN.test(name) ? 5 * problem.config.timeLimitMs : undefined;
    for await (const finding of verifyProblem(problem, { jobs: 1, timeLimitMs }))
      findings.set(finding.subject, finding);
  }, 600_000);

  const known = [...listKnown(problem, "right"), ...listKnown(problem, "wrong")];
  test.each(["validator", "solution", ...known])("%s", (subject) => {
    const { faults } = findings.get(subject);
    // The judge's own report shows the differences.
    if (faults.length > 0) throw Object.assign(new Error(faults.join("\n")), { stack: "" });
  });
});
