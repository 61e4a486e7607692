// Packages from Polygon, where Codeforces problems are prepared.

import { SetupError } from "../../errors";
import { slugify } from "../../problem/ids";
import { CODEFORCES } from "../../problem/judges";
import { roleEnding } from "../../program/languages";
import { addCase } from "./cases";
import { type Layout, noTimeLimit, type Package } from "./package";
import { readDescription, type Testset } from "./polygon-xml";
import { addRole } from "./roles";
import type { Source } from "./source";

/** Fills in a pattern such as `tests/%02d`. */
function pathOf(pattern: string, number: number): string {
  return pattern.replace(/%0?(\d?)d/, (_, width: string) =>
    String(number).padStart(Number(width), "0"),
  );
}

async function addCases(
  into: Package,
  source: Source,
  testset: Testset,
  needsAnswers: boolean,
): Promise<void> {
  const tests = testset.tests.test;
  const count = Number(testset["test-count"]) || tests.length;
  if (count === 0) throw new SetupError("it has no tests");
  for (let number = 1; number <= count; number++) {
    const [input, answer] = [testset["input-path-pattern"], testset["answer-path-pattern"]].map(
      (pattern) => pathOf(pattern, number),
    );
    const missing = [input, ...(needsAnswers ? [answer] : [])].find((path) => !source.has(path));
    if (missing !== undefined)
      throw new SetupError(`${missing} is not generated: download the full Linux package`);
    if (number > 1 && input === pathOf(testset["input-path-pattern"], 1))
      throw new SetupError("its tests all have one path");
    const name = `${tests[number - 1]?.["@sample"] === "true" ? "samples" : "cases"}/${pathOf("%02d", number)}`;
    await addCase(into, source, name, { input, answer: source.has(answer) ? answer : undefined });
  }
}

async function read(source: Source): Promise<Package[]> {
  const problem = await readDescription(source);
  const { judging, assets, names } = problem;
  if (Number(judging["@run-count"]) > 1)
    throw new SetupError("it is a multi-pass problem, which judgepack cannot judge");
  const testset = judging.testset.find((each) => each["@name"] === "tests") ?? judging.testset[0];
  const fileOf = (name: string): string | undefined =>
    /^(std(in|out))?$/.test(name) ? undefined : name;
  const timeLimitMs = Math.ceil(Number(testset["time-limit"])) || undefined;
  const into: Package = {
    id: slugify(problem["@short-name"] || source.name),
    settings: {
      title: (names.name.find((name) => name["@language"] === "english") ?? names.name.at(0))?.[
        "@value"
      ],
      timeLimitMs,
      memoryLimitMb: Math.ceil(Number(testset["memory-limit"]) / 2 ** 20) || undefined,
      ...CODEFORCES.settings,
      inputFile: fileOf(judging["@input-file"]),
      outputFile: fileOf(judging["@output-file"]),
    },
    files: new Map(),
    notes: timeLimitMs ? [] : [noTimeLimit()],
  };
  if (testset.tests.test.some((test) => Number(test["@points"]) > 0)) {
    into.notes.push("it gives partial scores, but here each case only passes or fails");
  }

  const [checker, interactor, validator] = [
    assets.checker,
    assets.interactor,
    assets.validators.validator.at(0),
  ].map((asset) => asset?.source["@path"]);
  if (checker) await addRole(into, source, "checker", checker, { home: "files" });
  else into.notes.push("it has no checker, so outputs are compared line by line");
  if (interactor) await addRole(into, source, "interactor", interactor, { home: "files" });
  if (validator && roleEnding(validator) && source.has(validator))
    await addRole(into, source, "validator", validator, { home: "files" });
  await addCases(into, source, testset, !interactor);
  return [into];
}

export const polygon: Layout = {
  name: "Polygon",
  fits: (source) => source.has("problem.xml"),
  read,
};
