// Compiled programs, kept between commands under a hash of everything that went into them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { scratchPath } from "../process/cleanup";

/** A temporary folder, used where the user's cache cannot be written. */
let fallback: string | undefined;

function startEntry(root: string): string {
  mkdirSync(root, { recursive: true });
  return mkdtempSync(join(root, "building-"));
}

function cacheRoot(): string {
  return fallback ?? resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "judgepack");
}

/** The folder that `fill` made for these ingredients, now or in an earlier command. */
export async function cached(
  ingredients: (string | Buffer)[],
  fill: (dir: string) => Promise<void>,
): Promise<string> {
  const hash = createHash("sha256");
  for (const each of ingredients) hash.update(`${each.length} `).update(each);
  const key = hash.digest("hex").slice(0, 32);
  let draft: string;
  try {
    if (existsSync(join(cacheRoot(), key))) return join(cacheRoot(), key);
    draft = startEntry(cacheRoot());
  } catch {
    draft = startEntry((fallback = scratchPath("cache")));
  }
  const entry = join(cacheRoot(), key);
  const discard = (): void => rmSync(draft, { recursive: true, force: true });
  process.once("exit", discard);
  try {
    await fill(draft);
    // An entry appears whole or not at all. Another command may have made it meanwhile.
    if (!existsSync(entry)) renameSync(draft, entry);
  } catch (error) {
    if (!existsSync(entry)) throw error;
  } finally {
    process.off("exit", discard);
    discard();
  }
  return entry;
}
