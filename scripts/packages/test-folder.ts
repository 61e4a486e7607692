// The `test/` folder of online-judge-tools, and the `tests/` folder of atcoder-cli.

import { basename, dirname } from "node:path";
import { CASE_FILE } from "../problem/cases";
import { addBareCases, barePackage, sampleSorter } from "./bare";
import { findCases } from "./cases";
import { isHidden, type Layout, type Package, SETTINGS_FILE } from "./package";
import type { Source } from "./source";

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
  const found = findCases(source, folder, ["ans", "out"]).filter(
    ({ stem, answer }) => (isDeep || !stem.includes("/")) && (answer || !needsAnswers),
  );
  const folderOf = sampleSorter(found.map(({ stem }) => stem));
  const cases = found.map(({ stem, ...files }) => ({
    name: `${folderOf(stem)}/${stem}`,
    ...files,
  }));
  await addBareCases(into, source, cases, (path) =>
    folder === "" ? isTestFolder(source) : path.startsWith(`${folder}/`),
  );
}

async function read(source: Source): Promise<Package> {
  const folder = findTestFolder(source) ?? "";
  const parent =
    folder === "" && isTestFolder(source) && source.dir && basename(dirname(source.dir));
  const into = barePackage(parent || source.name);
  await addTestFolder(into, source, folder);
  return into;
}

export const testFolder: Layout = {
  name: "oj or atcoder-cli",
  fits: (source) => findTestFolder(source) !== undefined,
  read,
};
