import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readCleanFile } from "../../text";
import { addFiles, type Files } from "../create";

/** Every file that belongs to a numbered sample, however its ending is spelt. */
const SAMPLE_FILE = /^(\d+)\.(in|ans|out|interaction)(\.txt)?$/i;

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function digestsOf(files: Files): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, digest(text)]));
}

function setAside(path: string): string {
  let backup = `${path}.bak`;
  for (let number = 2; existsSync(backup); number++) backup = `${path}.bak${number}`;
  renameSync(path, backup);
  return backup;
}

/**
 * Replaces the samples received before, whose digests are given. A file that the user wrote or
 * edited is never lost: it stays, or if it is in the way, it is renamed. Returns the new paths of
 * those that were.
 */
export function refreshSamples(
  dir: string,
  files: Files,
  before: Record<string, string>,
): string[] {
  const folder = join(dir, "samples");
  function isUsers(name: string): boolean {
    const text = readCleanFile(join(folder, name)).toString();
    return text !== "" && text !== files[name] && digest(text) !== before[name];
  }

  mkdirSync(folder, { recursive: true });
  const stemOf = (name: string): string | undefined => SAMPLE_FILE.exec(name)?.[1];
  const present = readdirSync(folder);
  const backups: string[] = [];
  for (const stem of new Set(["1", ...Object.keys({ ...before, ...files }).map(stemOf)])) {
    // An input and its answers stay or go together.
    const names = present.filter((name) => stemOf(name) === stem);
    const own = names.filter(isUsers);
    const isInTheWay = `${stem}.in` in files || own.some((name) => name in files);
    if (own.length === 0) names.forEach((name) => rmSync(join(folder, name)));
    else if (isInTheWay) backups.push(...names.map((name) => setAside(join(folder, name))));
  }
  addFiles(folder, files);
  return backups;
}
