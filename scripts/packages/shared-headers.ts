// Headers that lie outside a package, in the contest that it is a part of.

import { posix } from "node:path";
import { HEADER } from "../program/languages";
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

/** Where the contest has a link's header: at the link's own place, or else by its name. */
function findLinkedHeader(source: Source, path: string): [Source, string] | undefined {
  const { contest } = source;
  if (!contest || !HEADER.test(path)) return undefined;
  const inContest = posix.join(contest.folder, path);
  if (isReadable(contest.source, inContest)) return [contest.source, inContest];
  const shared = findSharedHeader(source, posix.basename(path));
  return shared === undefined ? undefined : locate(source, shared);
}

/** The package, with the contest's header in the place of each link to one that it cannot follow. */
export function mendHeaderLinks(source: Source): Source {
  const mended = source.list().flatMap((path) => {
    const found = !isReadable(source, path) && findLinkedHeader(source, path);
    return found ? [[path, found[0].entry(found[1])] as const] : [];
  });
  return mended.length > 0 ? source.with(mended) : source;
}
