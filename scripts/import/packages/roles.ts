// Stores a package's checker, interactor or validator with the files that it needs.

import { posix } from "node:path";
import { SetupError } from "../../errors";
import { HEADER, isCompiled, LANGUAGES, mayBeSource, roleEnding } from "../../program/languages";
import type { RoleName } from "../../roles/find";
import { clean } from "../../text";
import { addCompiled } from "./includes";
import type { Package } from "./package";
import type { Entry, Source } from "./source";

export function unsupportedLanguage(role: string, path: string): SetupError {
  const names = [...new Set(LANGUAGES.map(({ name }) => name))].join(", ");
  return new SetupError(`its ${role}, ${path}, is not in a language that judgepack runs: ${names}`);
}

/** Stores a source of one file under its role's name. `home` is the folder of its headers. */
export async function addRole(
  into: Package,
  source: Source,
  role: RoleName | "baseline",
  path: string,
  { home, ending = roleEnding(path) }: { home: string; ending?: string },
): Promise<void> {
  if (ending === undefined) throw unsupportedLanguage(role, path);
  if (isCompiled(path)) await addCompiled(into, source, posix.normalize(path), role + ending, home);
  else into.files.set(role + ending, await source.edited(path, clean));
}

/** How a script and a Linux program begin. An archive made on Windows loses their executable bits. */
const RUNNABLE = /^(#!|\x7fELF)/;

/** A file of a program's folder. Sources and scripts become UTF-8 with LF; data stays as it is. */
async function programFile(source: Source, path: string): Promise<Entry> {
  const entry = source.entry(path);
  if (!source.isSmall(path)) return entry;
  const text = clean(await source.bytes(path));
  const isRunnable = RUNNABLE.test(text.toString("latin1", 0, 4));
  const isCode =
    isRunnable || mayBeSource(path) || HEADER.test(path) || /\/(build|run)$/.test(path);
  const stored = isCode && !text.includes(0) ? await source.edited(path, clean) : entry;
  return { ...stored, isExecutable: entry.isExecutable || isRunnable };
}

/** Stores files of a folder as a program, in a folder with its role's name. */
export async function addRoleFolder(
  into: Package,
  source: Source,
  role: "checker" | "interactor",
  folder: string,
  files: string[],
): Promise<void> {
  for (const file of files)
    into.files.set(`${role}/${file}`, await programFile(source, `${folder}/${file}`));
  into.settings[role] = role;
}
