// The two steps of importing one problem, whether alone or as part of a contest.

import { adviseOn } from "../scaffold/create";
import { fitNames } from "./names";
import type { Package } from "./package";
import type { Found } from "./contest/search";
import { checkCount, MAX_PACKAGE_FILES } from "./source";
import { checkPackage, type Progress, writePackage } from "./write";

export interface Imported extends Package {
  kind: "imported";
  layout: string;
}

export async function readProblem({ layout, source }: Found): Promise<Package> {
  checkCount(source.fileCount, MAX_PACKAGE_FILES);
  const read = await layout.read(source);
  fitNames(read);
  return read;
}

export async function storeProblem(
  root: string,
  from: Package,
  { layout }: Found,
  onProgress: Progress,
): Promise<Imported> {
  checkPackage(root, from);
  await writePackage(root, from, onProgress);
  const notes = [...from.notes, ...adviseOn(root, from.id)];
  return { ...from, kind: "imported", layout: layout.name, notes };
}
