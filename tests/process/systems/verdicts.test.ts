import { SITUATIONS } from "./situations";
import { sumOn, TARGETS, testFor } from "./targets";

describe.each(TARGETS)("$name", (target) => {
  for (const [verdict, name, files, rest] of SITUATIONS) {
    testFor(
      target,
      files,
      test.concurrent,
    )(`${verdict}: ${name}`, async () => {
      const { stdout, stderr } = await sumOn(target, files).run(["test", "--json", "--no-checked"]);
      expect(stderr).toBe("");
      const [result] = JSON.parse(stdout);
      expect(`${result.verdict} ${result.message}`).toMatch(new RegExp(`^${verdict} `));
      expect(result).toMatchObject(rest ?? {});
    });
  }
});
