import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";

// The launcher gives every module `scripts/cli` as its `__dirname`, so only this file uses it.
export const SCRIPTS_DIR: string = dirname(__dirname);
export const PACKAGE_DIR: string = dirname(SCRIPTS_DIR);
export const LIBRARY_DIR: string = join(SCRIPTS_DIR, "library");

/** A path as the user would type it from where they stand. Every system takes forward slashes. */
export function displayPath(path: string): string {
  return isAbsolute(path) ? portablePath(process.cwd(), path) || "." : path;
}

/** A relative path with forward slashes, as JSON files and case names hold it. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function isFile(path: string): boolean {
  return existsSync(path) && !isFolder(path);
}

/** Whether anything but an empty folder lies at this path. */
export function isOccupied(path: string): boolean {
  return existsSync(path) && (!isFolder(path) || readdirSync(path).length > 0);
}
