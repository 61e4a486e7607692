import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { changeFiles } from "../change-files";
import type { Problem } from "../problem/workspace";
import { buildBundle, type Bundle } from "./bundle";

export function distPath(problem: Problem): string {
  return join(problem.root, "dist", `${problem.id}.js`);
}

export function isDistCurrent(problem: Problem, bundle: Bundle): boolean {
  const path = distPath(problem);
  return existsSync(path) && readFileSync(path, "utf8") === bundle.code;
}

/** Builds the solution and brings `dist/<id>.js` up to date, so what is submitted is what ran. */
export async function buildToDist(problem: Problem): Promise<Bundle> {
  const bundle = await buildBundle(problem);
  if (!isDistCurrent(problem, bundle)) changeFiles({ replace: [distPath(problem), bundle.code] });
  return bundle;
}
