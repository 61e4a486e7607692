// The files that builds have read or looked for, so that `--watch` can follow imports and headers.

import { statSync } from "node:fs";

/** Changes whenever a file does. A missing file has one too. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs}`;
  } catch {
    return "";
  }
}

/** Each file, with its stamp from just before it was first read. */
export const sourcesRead = new Map<string, string>();

export function noteSource(path: string): void {
  if (!sourcesRead.has(path)) sourcesRead.set(path, stampOf(path));
}
