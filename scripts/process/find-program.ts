import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, found as a shell standing in `cwd` would find it. */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const folders = /[\\/]/.test(name) ? [cwd] : (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? ["", ".exe"] : [""];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find(isExecutable);
}
