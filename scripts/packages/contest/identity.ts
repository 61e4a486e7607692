// Tells whether a problem's folder came from a package, so that a contest is not imported twice.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileEntry, textEntry } from "../open";
import type { Package } from "../package";
import type { Entry } from "../source";

/** A problem of a contest keeps its identity in this file, so the user may change all the others. */
const RECORD = ".imported";
/** A larger file is told by its size alone, which spares reading a contest's gigabytes. */
const MAX_READ_BYTES = 64 * 1024;

export interface Identity {
  /** A digest of the cases alone. */
  cases: string;
  /** A digest of the title and the cases. */
  contents: string;
  /** A digest of the package's path and title, which outlasts a change to its tests. */
  origin: string;
  /** Another contest may lie at the same path later, and only a real title tells them apart. */
  hasTitle: boolean;
}

function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

function listCaseFiles({ files }: Package): [string, Entry][] {
  return [...files].filter(([name]) => /^(samples|cases)\/.*\.(in|ans)$/.test(name));
}

async function digestFiles(files: [string, Entry][]): Promise<string> {
  const digests: string[] = [];
  for (const [name, entry] of files) {
    const bytes = entry.size <= MAX_READ_BYTES ? await buffer(await entry.open()) : undefined;
    digests.push(digest(name, entry.size, bytes?.toString("base64")));
  }
  return digest(digests.sort());
}

/** `path` is where the package lies. */
export async function identityOf(from: Package, path: string): Promise<Identity> {
  const { title = "", url } = from.settings;
  const cases = await digestFiles(listCaseFiles(from));
  const hasTitle = title.replace(/^(problem|task)/i, "").trim().length > 2;
  return {
    cases,
    contents: digest(title, url, cases),
    origin: digest(path, title, url),
    hasTitle,
  };
}

export function recordIdentity(into: Package, { contents, origin }: Identity): void {
  into.files.set(RECORD, textEntry(`${contents}\n${origin}\n`));
}

async function holds(dir: string, files: [string, Entry][], wanted?: string): Promise<boolean> {
  const names = files.map(([name]) => name);
  if (names.length === 0 || !names.every((name) => existsSync(join(dir, name)))) return false;
  const stored = await digestFiles(names.map((name) => [name, fileEntry(join(dir, name))]));
  return stored === (wanted ?? (await digestFiles(files)));
}

async function sharesACase(dir: string, from: Package): Promise<boolean> {
  for (const [name, input] of listCaseFiles(from).filter(([name]) => name.endsWith(".in"))) {
    const answerName = name.replace(/in$/, "ans");
    const answer = from.files.get(answerName);
    const files: [string, Entry][] = [[name, input]];
    if (answer) files.push([answerName, answer]);
    if (await holds(dir, files)) return true;
  }
  return false;
}

/** Whether a folder is this problem, this problem from before its package changed, or neither. */
export async function compareFolder(
  dir: string,
  from: Package,
  identity: Identity,
): Promise<"same" | "older" | undefined> {
  const path = join(dir, RECORD);
  // A problem that was imported by itself has no record.
  if (!existsSync(path))
    return (await holds(dir, listCaseFiles(from), identity.cases)) ? "same" : undefined;
  const [contents, origin] = readFileSync(path, "utf8").trim().split(/\s+/);
  if (contents === identity.contents) return "same";
  if (origin !== identity.origin) return undefined;
  return identity.hasTitle || (await sharesACase(dir, from)) ? "older" : undefined;
}
