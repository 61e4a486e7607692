// A `data/` folder with no settings, as many contests publish their tests.

import { CASE_FILE } from "../problem/cases";
import { addBareCases, barePackage, type NamedCase, SAMPLE_FOLDER, sampleSorter } from "./bare";
import { findCases, outside } from "./cases";
import { kattis } from "./kattis";
import { nameGiver } from "./names";
import { isHidden, type Layout, type Package, SETTINGS_FILE } from "./package";
import type { Source } from "./source";

/** The folders that hold a group of one problem's tests. Under other names they may be problems. */
export const GROUP = /^(secret|small|large|big|(group|subtask|sub|batch)[-_ ]?\d+)\//i;
/** Files that test a problem's validators, and are no cases. */
const VALIDATOR_TEST = /^(invalid_\w+|valid_outputs?|bad)\//;
const KATTIS_PROGRAMS = /^(submissions|(input|input_format|output)_validators?)$/;

function listInputs(source: Source, folder: string): string[] {
  const paths = source.list(folder);
  if (paths.some((path) => SETTINGS_FILE.test(path))) return [];
  return paths
    .filter((path) => CASE_FILE.exec(path)?.[1].toLowerCase() === "in")
    .filter((path) => !isHidden(path) && !VALIDATOR_TEST.test(path));
}

function isOwnCase(path: string): boolean {
  return !path.includes("/") || SAMPLE_FOLDER.test(path) || GROUP.test(path);
}

/** The folder of cases: `data`, or the top if that is such a folder itself, under any name. */
export function findData(source: Source): string | undefined {
  if (listInputs(source, "data").some(isOwnCase)) return "data";
  const inputs = listInputs(source, "");
  const isData =
    source.name === "data"
      ? inputs.some(isOwnCase)
      : inputs.every(isOwnCase) && inputs.some((path) => GROUP.test(path));
  return isData ? "" : undefined;
}

function listCases(source: Source, folder: string): NamedCase[] {
  const cases = findCases(source, folder, ["ans", "out"]).filter(
    ({ stem }) => !VALIDATOR_TEST.test(stem),
  );
  const folderOf = sampleSorter(cases.map(({ stem }) => stem));
  const give = nameGiver();
  return cases.map(({ stem, ...files }) => {
    // `1.in` and `secret/1.in` must not become one case.
    const name = give(`${folderOf(stem)}/${stem.replace(/^(samples?|examples?|secret)\//i, "")}`);
    return { name, ...files };
  });
}

/** The same package with its cases where Kattis keeps them, and their answers as `.ans`. */
function asKattis(source: Source, cases: NamedCase[]): Source {
  const moved = cases.flatMap(({ name, input, answer }) => {
    const stem = name.replace(/^samples/, "data/sample").replace(/^cases/, "data/secret");
    return [[`${stem}.in`, input] as const, ...(answer ? [[`${stem}.ans`, answer] as const] : [])];
  });
  const others = outside(cases, source.list()).map((path) => [path, path] as const);
  return source.rearranged([...others, ...moved]);
}

async function read(source: Source): Promise<Package> {
  const folder = findData(source) ?? "";
  const cases = listCases(source, folder);
  if ([...source.folders().keys()].some((name) => KATTIS_PROGRAMS.test(name)))
    return kattis.read(asKattis(source, cases));
  const into = barePackage(source.name);
  await addBareCases(into, source, cases, () => false);
  return into;
}

export const dataFolder: Layout = {
  name: "data folder",
  fits: (source) => findData(source) !== undefined,
  read,
};
