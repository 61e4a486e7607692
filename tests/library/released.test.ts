// The programs in tests/releases/c25c6c4/library use every export of that release, and each `.ans`
// is what the release printed. The answers never change, and a program changes only by an upgrade
// step of the changelog.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findTypeErrors } from "../../scripts/program/typecheck";
import { bundlePath } from "../support/pack";
import { runScript } from "../support/processes";
import { sumProblem } from "../support/workspace";

const DIR = join(__dirname, "..", "releases", "c25c6c4", "library");
const PROGRAMS = readdirSync(DIR)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replace(/\.ts$/, ""));
const read = (file) => readFileSync(join(DIR, file), "utf8");

test("the released programs type-check", () => {
  // Checking them as one solution reads the library once.
  const problem = sumProblem({
    ...Object.fromEntries(PROGRAMS.map((name) => [`${name}.ts`, read(`${name}.ts`)])),
    "solution.ts": PROGRAMS.map((name) => `import "./${name}";`).join("\n"),
  });
  expect(findTypeErrors(problem)).toStrictEqual([]);
});

test.each(PROGRAMS)("the released program %s prints what it did", async (name) => {
  const bundle = await bundlePath(sumProblem({ "solution.ts": read(`${name}.ts`) }));
  const input = existsSync(join(DIR, `${name}.in`)) ? read(`${name}.in`) : "";
  const result = await runScript(bundle, input);
  expect(result).toStrictEqual({ code: 0, stdout: read(`${name}.ans`), stderr: "" });
});
