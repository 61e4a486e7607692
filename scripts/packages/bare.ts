// The layouts that hold only cases, and no settings: the `test/` of online-judge-tools, the `tests/`
// of atcoder-cli, and AtCoder's `in/NAME.txt` with `out/NAME.txt`.

import { basename, dirname } from "node:path";
import { CASE_FILE, looksLikeCase } from "../problem/cases";
import { slugify } from "../problem/names";
import { addCase, findCases, outside } from "./cases";
import {
  isHidden,
  type Layout,
  noteLeftOut,
  noTimeLimit,
  type Package,
  refuseBrokenLinks,
  SETTINGS_FILE,
} from "./package";
import type { Source } from "./source";

/** What else may decide a verdict in such a folder: a role, or cases in another layout. */
const ALSO_JUDGES = /^(checker|interactor)\.\w+$|\.prob$|^in\//;

export interface NamedCase {
  /** Such as `samples/1`. */
  name: string;
  input: string;
  answer?: string;
}

export function barePackage(name: string): Package {
  return {
    id: slugify(name),
    settings: {},
    files: new Map(),
    notes: [`${noTimeLimit("a folder of tests")}, with the memory limit and the comparison`],
  };
}

/** Stores the cases. Notes name those with no answer, and the files that were passed over. */
export async function addBareCases(
  into: Package,
  source: Source,
  cases: NamedCase[],
  isAmongTests: (path: string) => boolean,
): Promise<void> {
  for (const each of cases) await addCase(into, source, each.name, each);
  const unanswered = cases.filter(({ answer }) => !answer);
  if (unanswered.length > 0)
    into.notes.push(
      `${unanswered.length} of its cases have no answer, such as ${unanswered[0].name}`,
    );
  const others = outside(cases, source.list()).filter(
    (path) =>
      looksLikeCase(path) || (isAmongTests(path) && !isHidden(path)) || ALSO_JUDGES.test(path),
  );
  noteLeftOut(into, "as no part of a case", others);
}

export const SAMPLE_FOLDER = /^(samples?|examples?)\//i;
const SAMPLE_NAME = /(?<![a-z])(sample|example)/i;

/**
 * Gives a test of where each of these cases belongs. The samples are those in a folder such as
 * `sample/`, or if there is none, those with a name such as `example0` or `00_sample_01`.
 */
export function sampleSorter(stems: string[]): (stem: string) => "samples" | "cases" {
  const mark = stems.some((stem) => SAMPLE_FOLDER.test(stem)) ? SAMPLE_FOLDER : SAMPLE_NAME;
  return (stem) => (mark.test(stem) ? "samples" : "cases");
}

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

async function readTestFolder(source: Source): Promise<Package> {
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
  read: readTestFolder,
};

const ENDINGS = /(\.(in|out|ans))?(\.txt)?$/i;
/** With no answer to show that a file is an input, only a name like these does. */
const PLAIN_INPUT = /^(?!readme)([^./]*|[^/]*\.(in|txt))$/i;

/** The files of a folder by their names without endings. Of two with one name, the first is taken. */
function byStem(source: Source, folder: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of source.list(folder)) {
    const stem = file.replace(ENDINGS, "");
    if (!isHidden(file) && !files.has(stem)) files.set(stem, file);
  }
  return files;
}

function listInOut(source: Source): NamedCase[] {
  const [inputs, answers] = [byStem(source, "in"), byStem(source, "out")];
  const folderOf = sampleSorter([...inputs.keys()]);
  return [...inputs].flatMap(([stem, file]) => {
    // `input1.txt` may be answered by `output1.txt`.
    const answer = answers.get(stem) ?? answers.get(stem.replace(/^in/, "out"));
    if (answer === undefined && !PLAIN_INPUT.test(file)) return [];
    const name = `${folderOf(stem)}/${stem}`;
    return [{ name, input: `in/${file}`, answer: answer && `out/${answer}` }];
  });
}

async function readInOut(source: Source): Promise<Package> {
  for (const folder of ["in", "out"]) refuseBrokenLinks(source, folder);
  const into = barePackage(source.name);
  await addBareCases(into, source, listInOut(source), (path) => /^(in|out)\//.test(path));
  return into;
}

export const inOut: Layout = {
  name: "AtCoder",
  fits: (source) => listInOut(source).length > 0,
  read: readInOut,
};
