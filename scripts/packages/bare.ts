// What the layouts that hold only cases, and no settings, have in common.

import { looksLikeCase } from "../problem/cases";
import { slugify } from "../problem/ids";
import { addCase, outside } from "./cases";
import { isHidden, noteLeftOut, noTimeLimit, type Package } from "./package";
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
