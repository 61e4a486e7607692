// Keeps the files that a contestant is given: the statement's, and the attachments.

import { isHidden, isReadable, noteLeftOut, type Package } from "./package";
import type { Source } from "./source";

const MAX_FILE_MB = 256;
/** A text that explains the solution, such as `solution.en.tex`, or a folder of them. */
const EDITORIAL =
  /(^|\/)(solution|editorial|tutorial|analysis)s?(\/|([._-]slides)?([._-][a-z]{2}(-[a-z]{2})?)?\.(tex|md|pdf|html|txt)$)/i;

/** Stores files as they are. `places` has each one's path in the package and in the problem. */
export function addDocuments(into: Package, source: Source, places: [string, string][]): void {
  const lost: string[] = [];
  for (const [path, place] of places) {
    if (isHidden(place) || (place.startsWith("statement/") && EDITORIAL.test(place))) continue;
    if (isReadable(source, path) && source.entry(path).size <= MAX_FILE_MB << 20)
      into.files.set(place, source.entry(path));
    else lost.push(path);
  }
  noteLeftOut(into, `as missing, a broken link or over ${MAX_FILE_MB} MB`, lost);
}

/** Each file of a folder, and its path once the folder is called `name`. */
export function moved(source: Source, folder: string, name: string): [string, string][] {
  return source.list(folder).map((file) => [`${folder}/${file}`, `${name}/${file}`]);
}
