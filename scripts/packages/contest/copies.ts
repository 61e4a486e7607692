// Finds the archives that only repeat a package which lies unpacked beside them.

import { slugify } from "../../problem/ids";
import type { Identity } from "./identity";
import { ARCHIVE } from "../open";
import type { Found } from "./search";

interface Problem {
  found: Found;
  identity: Identity;
  ids: string[];
}

/** For `topc-a`, these are `topc`, `topc-a` and `a`. */
function runsOfWords(slug: string): string[] {
  const words = slug.split("-");
  return words.flatMap((_, from) =>
    words.slice(from).map((_, more) => words.slice(from, from + more + 1).join("-")),
  );
}

/** Pairs each archive such as `topc-A.zip` with the folder `A` beside it, if they hold the same. */
export function findCopies<T extends Problem>(problems: T[]): Map<T, string> {
  const keyOf = (outer: string[], name: string, { identity }: Problem): string =>
    [...outer, name, identity.contents].join("/");
  const unpacked = new Map<string, string>();
  for (const each of problems) {
    const { path } = each.found;
    const name = path.at(-1) ?? "";
    if (!ARCHIVE.test(name)) unpacked.set(keyOf(path.slice(0, -1), slugify(name), each), name);
  }
  const copies = new Map<T, string>();
  for (const each of problems) {
    for (const [at, name] of each.found.path.entries()) {
      if (!ARCHIVE.test(name)) continue;
      const twin = [each.ids[0], ...runsOfWords(slugify(name))]
        .map((words) => unpacked.get(keyOf(each.found.path.slice(0, at), words, each)))
        .find(Boolean);
      if (twin) copies.set(each, twin);
    }
  }
  return copies;
}
