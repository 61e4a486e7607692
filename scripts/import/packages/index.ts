import { SetupError } from "../../errors";
import { checkId } from "../../problem/ids";
import { adviseOn } from "../create";
import { cph } from "./cph";
import { domjudge, kattis } from "./kattis";
import { libraryChecker } from "./library-checker";
import { fitNames } from "./names";
import { openSource } from "./open";
import { type Layout, type Package, SETTINGS_FILE } from "./package";
import { polygon } from "./polygon";
import type { Source } from "./source";
import { testFolder } from "./test-folder";
import { checkPackage, type Progress, writePackage } from "./write";

/** A new layout is one more row. The first that fits is used. */
const LAYOUTS: Layout[] = [kattis, polygon, libraryChecker, domjudge, testFolder, cph];

export interface Imported extends Package {
  layout: string;
}

/** Finds the layout at the top, or within a few folders that each hold only the next. */
function recognise(outer: Source): [Layout, Source] {
  for (
    let source: Source | undefined = outer, depth = 0;
    source && depth < 4;
    source = source.onlyFolder(), depth++
  ) {
    const layout = LAYOUTS.find((each) => each.fits(source));
    if (layout) return [layout, source];
  }
  const inner = outer
    .list()
    .find(
      (path) =>
        path.includes("/") && (SETTINGS_FILE.test(path) || /\/tests?\/[^/]*\.in$/.test(path)),
    );
  if (inner)
    throw new SetupError(
      `import one problem's folder at a time, such as ${inner.replace(/\/(tests?\/)?[^/]*$/, "")}`,
    );
  throw new SetupError(
    "it holds no problem.yaml, domjudge-problem.ini, problem.xml, info.toml, folder of tests or .prob file",
  );
}

/** Reads a package, and writes each problem in it. It runs none of the package's code. */
export async function* importPackages(
  root: string,
  path: string,
  id: string | undefined,
  onProgress: Progress,
): AsyncGenerator<Imported> {
  const { source, close } = await openSource(path);
  try {
    const [layout, top] = recognise(source);
    const packages = await layout.read(top);
    if (id !== undefined && packages.length > 1)
      throw new SetupError(`it holds ${packages.length} problems, so --id cannot name them`);
    const taken = new Set<string>();
    for (const each of packages) {
      const wanted = id === undefined ? each.id : checkId(id);
      each.id = wanted;
      for (let number = 2; taken.has(each.id); number++) each.id = `${wanted}-${number}`;
      taken.add(each.id);
      fitNames(each);
      checkPackage(root, each);
    }
    for (const each of packages) {
      await writePackage(root, each, onProgress);
      yield { ...each, layout: layout.name, notes: [...each.notes, ...adviseOn(root, each.id)] };
    }
  } finally {
    close();
  }
}
