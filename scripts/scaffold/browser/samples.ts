import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Changes } from "../../base/change-files";
import { readCleanFile } from "../../base/text";
import { type Files, under } from "../create";

/** Every file that belongs to a numbered sample, however its ending is spelt. */
const SAMPLE_FILE = /^(\d+)\.(in|ans|out|interaction)(\.txt)?$/i;

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function digestsOf(files: Files): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, digest(text)]));
}

function backupPath(path: string): string {
  let backup = `${path}.bak`;
  for (let number = 2; existsSync(backup); number++) backup = `${path}.bak${number}`;
  return backup;
}

/**
 * The changes that replace the samples received before, whose digests are given. A file that the
 * user wrote or edited is never lost: it stays, or if it is in the way, it is renamed.
 */
export function planSamples(
  dir: string,
  files: Files,
  before: Record<string, string>,
): Required<Omit<Changes, "replace">> {
  const folder = join(dir, "samples");
  function isUsers(name: string): boolean {
    const text = readCleanFile(join(folder, name)).toString();
    return text !== "" && text !== files[name] && digest(text) !== before[name];
  }

  const stemOf = (name: string): string | undefined => SAMPLE_FILE.exec(name)?.[1];
  const present = existsSync(folder) ? readdirSync(folder) : [];
  const remove: string[] = [];
  const rename: Record<string, string> = {};
  // Sample 1 is always looked at, because `new` leaves a blank one there.
  for (const stem of new Set(["1", ...Object.keys({ ...before, ...files }).map(stemOf)])) {
    // An input and its answers stay or go together.
    const names = present.filter((name) => stemOf(name) === stem);
    const own = names.filter(isUsers);
    const isInTheWay = `${stem}.in` in files || own.some((name) => name in files);
    for (const name of names) {
      const path = join(folder, name);
      if (own.length > 0 && isInTheWay) rename[path] = backupPath(path);
      else if (own.length === 0 || name in files) remove.push(path);
    }
  }
  return { rename, remove, add: under(folder, files) };
}
