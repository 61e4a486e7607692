import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { changeFiles } from "../base/change-files";
import { isOwnSolution, type Problem } from "../problem/workspace";
import { clean, readCleanFile } from "../base/text";
import { buildBundle, type Bundle } from "./bundle";

export function distPath(problem: Problem): string {
  return join(problem.root, "dist", `${problem.id}.js`);
}

/** It goes by the text, since git or an editor may have saved the file in another form. */
export function isDistCurrent(problem: Problem, bundle: Bundle): boolean {
  const path = distPath(problem);
  return existsSync(path) && readCleanFile(path).equals(clean(Buffer.from(bundle.code)));
}

/**
 * Builds the solution and brings `dist/<id>.js` up to date, so what is submitted is what ran. A file
 * that stands in for `solution.ts`, and a problem that is borrowed from the pack, leave it alone.
 */
export async function buildToDist(problem: Problem): Promise<Bundle> {
  const bundle = await buildBundle(problem);
  if (!isOwnSolution(problem) || problem.isBorrowed) return bundle;
  const [path, bytes] = [distPath(problem), Buffer.from(bundle.code)];
  if (!existsSync(path) || !readFileSync(path).equals(bytes))
    changeFiles({ replace: [path, bytes] });
  return bundle;
}
