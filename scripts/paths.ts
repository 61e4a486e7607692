import { dirname, isAbsolute, relative } from "node:path";

// The launcher gives every module this folder as its `__dirname`, so only this file uses it.
export const SCRIPTS_DIR: string = __dirname;
export const PACKAGE_DIR: string = dirname(SCRIPTS_DIR);

/** A path as the user would type it from where they stand. */
export function displayPath(path: string): string {
  return isAbsolute(path) ? relative(process.cwd(), path) || "." : path;
}
