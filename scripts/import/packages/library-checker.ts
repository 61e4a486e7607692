// One problem's folder in yosupo06/library-checker-problems, once its tests are generated.

import { join } from "node:path";
import { parse } from "smol-toml";
import * as v from "valibot";
import { SetupError } from "../../errors";
import { isFolder } from "../../paths";
import { slugify } from "../../problem/ids";
import { identify, LIBRARY_CHECKER } from "../../problem/judges";
import { addCase } from "./cases";
import { listFolder, textEntry } from "./open";
import { HEADER } from "../../program/languages";
import { type Layout, noTimeLimit, type Package, readData, refuseBrokenLinks } from "./package";
import { addHeaders } from "./roles";
import { followLinks, Source } from "./source";

const schema = v.object({
  title: v.optional(v.string()),
  timelimit: v.optional(v.pipe(v.number(), v.gtValue(0))),
  tests: v.optional(v.array(v.object({ name: v.string(), number: v.number() })), []),
});

function parseToml(text: string): unknown {
  return parse(text, { integersAsBigInt: "asNeeded" });
}

/** Its checker includes headers from `common/`, at the top of the repository. */
function addCommonHeaders(into: Package, source: Source): void {
  const folders =
    source.dir === undefined
      ? []
      : ["..", "../.."].map((up) => join(source.dir as string, up, "common"));
  const common = folders.find(isFolder);
  if (common) addHeaders(into, new Source("common", followLinks(listFolder(common))), ".");
  else addHeaders(into, source, "common");
}

async function read(source: Source): Promise<Package[]> {
  const { title, timelimit, tests } = await readData(source, "info.toml", parseToml, schema);
  const inputs = source
    .list("in")
    .filter((name) => name.endsWith(".in"))
    .map((name) => name.slice(0, -".in".length));
  const expected = tests.reduce((total, { number }) => total + number, 0);
  if (
    inputs.length < Math.max(1, expected) ||
    !inputs.every((name) => source.has(`out/${name}.out`))
  ) {
    throw new SetupError(
      `its tests are not generated: in its repository, run ./generate.py -p ${source.name}`,
    );
  }
  const url = `https://judge.yosupo.jp/problem/${encodeURIComponent(source.name)}`;
  const into: Package = {
    id: identify(url)?.id ?? slugify(source.name),
    settings: {
      title,
      url,
      timeLimitMs: timelimit && Math.ceil(1000 * timelimit),
      ...LIBRARY_CHECKER.settings,
    },
    files: new Map([["checker.cpp", source.entry("checker.cpp")]]),
    notes: timelimit ? [] : [noTimeLimit()],
  };
  if (source.has("verifier.cpp")) into.files.set("validator.cpp", source.entry("verifier.cpp"));
  if (source.has("sol/correct.cpp")) {
    // It moves up a folder, to lie beside its headers.
    const reference = await source.text("sol/correct.cpp");
    into.files.set("baseline.cpp", textEntry(reference.replace(/^(#include\s*")\.\.\//gm, "$1")));
  }
  addCommonHeaders(into, source);
  for (const name of source.list().filter((name) => HEADER.test(name) && !name.includes("/")))
    into.files.set(name, source.entry(name));
  if (!into.files.has("testlib.h") && (await source.text("checker.cpp")).includes("testlib.h")) {
    throw new SetupError(
      "its checker needs common/testlib.h: import the folder from within its repository",
    );
  }
  for (const folder of ["in", "out"]) refuseBrokenLinks(source, folder);
  for (const name of inputs) {
    const stem = `${name.startsWith("example") ? "samples" : "cases"}/${name}`;
    await addCase(into, source, stem, { input: `in/${name}.in`, answer: `out/${name}.out` });
  }
  return [into];
}

export const libraryChecker: Layout = {
  name: "Library Checker",
  fits: (source) => source.has("info.toml"),
  read,
};
