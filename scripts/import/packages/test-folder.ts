// The `test/` folder of online-judge-tools, and the `tests/` folder of atcoder-cli.

import { basename, dirname, posix } from "node:path";
import { slugify } from "../../problem/ids";
import { type Layout, noTimeLimit, type Package, refuseBrokenLinks } from "./package";
import type { Source } from "./source";

const INPUT = /^[^./][^/]*\.in$/;

/** The user may also name that folder itself. */
function findFolder(source: Source): string | undefined {
  return ["test", "tests", ""].find((folder) =>
    source.list(folder).some((name) => INPUT.test(name)),
  );
}

function read(source: Source): Promise<Package[]> {
  const folder = findFolder(source) ?? "";
  const isBare = folder === "" && /^tests?$/.test(source.name) && source.dir !== undefined;
  const into: Package = {
    id: slugify(isBare ? basename(dirname(source.dir ?? "")) : source.name),
    settings: {},
    files: new Map(),
    notes: [`${noTimeLimit("a folder of tests")}, with the memory limit and the comparison`],
  };
  if (folder) refuseBrokenLinks(source, folder);
  const unanswered: string[] = [];
  for (const input of source.list(folder).filter((name) => INPUT.test(name))) {
    const stem = input.slice(0, -".in".length);
    const name = `${stem.startsWith("sample") ? "samples" : "cases"}/${stem}`;
    const answer = [".ans", ".out"]
      .map((ending) => posix.join(folder, stem + ending))
      .find((path) => source.has(path));
    into.files.set(`${name}.in`, source.entry(posix.join(folder, input)));
    if (answer) into.files.set(`${name}.ans`, source.entry(answer));
    else unanswered.push(name);
  }
  if (unanswered.length > 0)
    into.notes.push(`${unanswered.length} of its cases have no answer, such as ${unanswered[0]}`);
  return Promise.resolve([into]);
}

export const testFolder: Layout = {
  name: "oj or atcoder-cli",
  fits: (source) => findFolder(source) !== undefined,
  read,
};
