// Headers that lie outside a package, in the contest that it is a part of.

import { posix } from "node:path";
import { HEADER } from "../../program/languages";
import { isReadable } from "./package";
import type { Source } from "./source";

/** Where a contest keeps what its problems share, in any folder above them. */
const SHARED_FOLDERS = ["", "include", "includes", "common", "headers", "shared", "lib"];

/** The source that would hold a file, and its path there. A path with `../` leads into the contest. */
export function locate(source: Source, path: string): [Source, string] {
  const { contest } = source;
  if (!contest || !path.startsWith("../")) return [source, path];
  return [contest.source, posix.join(contest.folder, path)];
}

/** The path from the package to the nearest header of this name in its contest. */
export function findSharedHeader(source: Source, wanted: string): string | undefined {
  if (!source.contest || !HEADER.test(wanted)) return undefined;
  const ups = source.contest.folder.split("/").map((_, depth) => "../".repeat(depth + 1));
  const folders = ups.flatMap((up) => SHARED_FOLDERS.map((folder) => up + folder));
  return [posix.normalize(wanted).replace(/^(\.\.\/)+/, ""), posix.basename(wanted)]
    .flatMap((name) => folders.map((folder) => posix.join(folder, name)))
    .find((path) => isReadable(...locate(source, path)));
}

/** The package, with the contest's header in the place of each link to one that leads nowhere. */
export function mendHeaderLinks(source: Source): Source {
  const mended = source.list().flatMap((path) => {
    const shared = !isReadable(source, path) && findSharedHeader(source, posix.basename(path));
    if (!shared) return [];
    const [contest, there] = locate(source, shared);
    return [[path, contest.entry(there)] as const];
  });
  return mended.length > 0 ? source.with(mended) : source;
}
