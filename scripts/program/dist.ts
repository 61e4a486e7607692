import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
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
  if (!isDistCurrent(problem, bundle)) {
    mkdirSync(dirname(distPath(problem)), { recursive: true });
    writeFileSync(distPath(problem), bundle.code);
  }
  return bundle;
}
