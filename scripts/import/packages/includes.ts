// Stores C and C++ sources with the files that they include.

import { posix } from "node:path";
import { HEADER } from "../../program/languages";
import { clean } from "../../text";
import { isHidden, type Package } from "./package";
import type { Source } from "./source";

const INCLUDE = /^([ \t]*#[ \t]*include[ \t]*)(["<])([^">\n]+)[">]/gm;
/** Names that mean something in a problem's folder. */
const RESERVED =
  /^(checker|interactor|validator|generator|brute|baseline|solution|problem|tsconfig)\.[^/]*$|^(samples|cases|wrong)\//;

/** Whether a file of this name would be taken for a role, a case or the like. A header is not. */
export function isReserved(name: string): boolean {
  return RESERVED.test(name) && !HEADER.test(name);
}

/** Where a file that a role includes is stored: as it lay under `home`, or else under `include/`. */
function placeOf(path: string, home: string): string {
  const name = posix.relative(`/${home}`, `/${path}`);
  return name.startsWith("../") || isReserved(name) ? `include/${path}` : name;
}

/**
 * Stores a C or C++ source as `name`, with every file that it includes from its own folder or from
 * `home`. Where that moves a file, the `#include` is changed to match.
 */
export async function addCompiled(
  into: Package,
  source: Source,
  main: string,
  name: string,
  home: string,
): Promise<void> {
  const places = new Map([[main, name]]);
  const missing = new Set<string>();
  // A Map's loop also visits what is added on the way.
  for (const [path, place] of places) {
    const redirect = (line: string, start: string, quote: string, wanted: string): string => {
      const found = [posix.dirname(path), home]
        .map((folder) => posix.join(folder, wanted))
        .find((each) => source.has(each));
      if (found === undefined) {
        if (path === main && quote === '"' && !wanted.startsWith("bits/")) missing.add(wanted);
        return line;
      }
      if (!places.has(found)) places.set(found, placeOf(found, home));
      const target = posix.relative(posix.dirname(`/${place}`), `/${places.get(found)}`);
      return target === posix.normalize(wanted)
        ? line
        : `${start}"${Buffer.from(target).toString("latin1")}"`;
    };
    // Latin-1 has one letter for each byte, so all other bytes pass through in any encoding.
    const edit = (bytes: Buffer): Buffer =>
      Buffer.from(clean(bytes).toString("latin1").replace(INCLUDE, redirect), "latin1");
    into.files.set(
      place,
      source.isSmall(path) ? await source.edited(path, edit) : source.entry(path),
    );
  }
  // A macro may name a header, so the others come along too.
  for (const header of source.list(home).filter((file) => HEADER.test(file) && !isHidden(file)))
    if (!into.files.has(header)) into.files.set(header, source.entry(posix.join(home, header)));
  if (missing.size > 0)
    into.notes.push(
      `${main} may not build: it includes ${[...missing].join(", ")}, which the package does not hold`,
    );
}
