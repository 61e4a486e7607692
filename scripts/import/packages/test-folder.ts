// The `test/` folder of online-judge-tools, and the `tests/` folder of atcoder-cli.

import { basename, dirname } from "node:path";
import { CASE_FILE, looksLikeCase } from "../../problem/cases";
import { slugify } from "../../problem/ids";
import { addCase, findCases, outside } from "./cases";
import {
  isHidden,
  type Layout,
  noteLeftOut,
  noTimeLimit,
  type Package,
  SETTINGS_FILE,
} from "./package";
import type { Source } from "./source";

/** What else may decide a verdict in such a folder: a role of the user's, or cph's own cases. */
const ALSO_JUDGES = /^(checker|interactor)\.\w+$|\.prob$/;

/** Whether the user named the folder of tests itself. */
function isTestFolder(source: Source): boolean {
  return /^tests?$/.test(source.name);
}

/** Subfolders are groups of cases only within a folder of tests. Elsewhere they may be other problems. */
function holdsGroups(source: Source, folder: string): boolean {
  return (
    (folder !== "" || isTestFolder(source)) &&
    !source.list(folder).some((path) => SETTINGS_FILE.test(path))
  );
}

export function findTestFolder(source: Source): string | undefined {
  return ["test", "tests", ""].find((folder) => {
    const inputs = source
      .list(folder)
      .filter((path) => CASE_FILE.exec(path)?.[1].toLowerCase() === "in" && !isHidden(path));
    return (
      inputs.some((path) => !path.includes("/")) ||
      (inputs.length > 0 && holdsGroups(source, folder))
    );
  });
}

/** With `needsAnswers`, an input that has no answer is left out. */
export async function addTestFolder(
  into: Package,
  source: Source,
  folder: string,
  needsAnswers = false,
): Promise<void> {
  const isDeep = holdsGroups(source, folder);
  const cases = findCases(source, folder, ["ans", "out"]).filter(
    ({ stem, answer }) => (isDeep || !stem.includes("/")) && (answer || !needsAnswers),
  );
  const names = cases.map(
    ({ stem }) => `${stem.startsWith("sample") ? "samples" : "cases"}/${stem}`,
  );
  for (const [index, found] of cases.entries()) await addCase(into, source, names[index], found);
  const unanswered = names.filter((_, index) => !cases[index].answer);
  if (unanswered.length > 0)
    into.notes.push(`${unanswered.length} of its cases have no answer, such as ${unanswered[0]}`);
  const isAmongTests = (path: string): boolean =>
    (folder === "" ? isTestFolder(source) : path.startsWith(`${folder}/`)) && !isHidden(path);
  const others = outside(cases, source.list()).filter(
    (path) => looksLikeCase(path) || isAmongTests(path) || ALSO_JUDGES.test(path),
  );
  noteLeftOut(into, "as no part of a case", others);
}

async function read(source: Source): Promise<Package[]> {
  const folder = findTestFolder(source) ?? "";
  const parent =
    folder === "" && isTestFolder(source) && source.dir && basename(dirname(source.dir));
  const into: Package = {
    id: slugify(parent || source.name),
    settings: {},
    files: new Map(),
    notes: [`${noTimeLimit("a folder of tests")}, with the memory limit and the comparison`],
  };
  await addTestFolder(into, source, folder);
  return [into];
}

export const testFolder: Layout = {
  name: "oj or atcoder-cli",
  fits: (source) => findTestFolder(source) !== undefined,
  read,
};
