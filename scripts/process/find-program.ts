import { delimiter, resolve } from "node:path";
import { system } from "./system";

export function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter);
}

/** The full path of a program, found as a shell standing in `cwd` would find it. */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const folders = /[\\/]/.test(name) ? [cwd] : pathFolders();
  return folders
    .flatMap((folder) => system.programFiles(name).map((file) => resolve(folder, file)))
    .find((path) => system.isExecutable(path));
}
