// The statement and the attachments of a Kattis package.

import { findLatexTitle } from "./latex-title";
import { canLoad, type Package } from "../package";
import type { Source } from "../source";
import { addDocuments, moved } from "../statement";

const LATEX = /^statement\/problem(\.[\w-]+)?\.tex$/;
const ENGLISH = /\/problem(\.en(-\w+)?)?\.tex$/;
/** DOMjudge also takes a statement from the top of a package. */
const AT_TOP = ["problem.pdf", "problem.html", "problem.txt"];

async function findTitle(source: Source, places: [string, string][]): Promise<string | undefined> {
  const paths = places
    .filter(([path, place]) => LATEX.test(place) && canLoad(source, path))
    .map(([path]) => path)
    .sort((a, b) => Number(ENGLISH.test(b)) - Number(ENGLISH.test(a)));
  for (const path of paths) {
    const title = findLatexTitle(await source.text(path));
    if (title) return title;
  }
  return undefined;
}

/** Stores them, and takes the statement's title if the settings gave none. */
export async function addStatement(into: Package, source: Source): Promise<void> {
  const places: [string, string][] = [
    ...AT_TOP.filter((name) => source.has(name)).map((name): [string, string] => [
      name,
      `statement/${name}`,
    ]),
    ...moved(source, "problem_statement", "statement"),
    ...moved(source, "statement", "statement"),
    ...moved(source, "attachments", "attachments"),
  ];
  addDocuments(into, source, places);
  into.settings.title ??= await findTitle(source, places);
}
