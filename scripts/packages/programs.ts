// A program in a package is one file or one folder.

import { isHidden } from "./package";
import type { Source } from "./source";

const README = /(^|\/)README(\.(md|txt|rst))?$/i;

export interface ProgramFiles {
  path: string;
  /** A folder's files, by their paths from it. One that is a single file has none. */
  files: string[];
}

export function listFiles(source: Source, folder: string): string[] {
  return source.list(folder).filter((file) => !isHidden(file) && !README.test(file));
}

/** The files and folders that lie `depth` levels below a folder, and the files above that level. */
export function listProgramsIn(source: Source, folder: string, depth = 1): ProgramFiles[] {
  const programs = new Map<string, string[]>();
  for (const parts of listFiles(source, folder).map((file) => file.split("/"))) {
    const path = [folder, ...parts.slice(0, depth)].join("/");
    if (!programs.has(path)) programs.set(path, []);
    if (parts.length > depth) programs.get(path)?.push(parts.slice(depth).join("/"));
  }
  return [...programs].map(([path, files]) => ({ path, files }));
}

/** The paths in the package of a program's files. */
export function pathsOf({ path, files }: ProgramFiles): string[] {
  return files.length === 0 ? [path] : files.map((file) => `${path}/${file}`);
}
