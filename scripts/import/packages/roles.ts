// Stores a package's checker, interactor or validator with the files that it needs.

import { posix } from "node:path";
import { SetupError } from "../../errors";
import { HEADER, isCompiled, LANGUAGES, roleEnding } from "../../program/languages";
import type { RoleName } from "../../roles/find";
import type { Package } from "./package";
import type { Source } from "./source";

export function unsupportedLanguage(role: RoleName, path: string): SetupError {
  const names = [...new Set(LANGUAGES.map(({ name }) => name))].join(", ");
  return new SetupError(`its ${role}, ${path}, is not in a language that judgepack runs: ${names}`);
}

/** Adds a role's source under the role's name, with the headers that it may include. */
export function addRole(
  into: Package,
  source: Source,
  role: RoleName,
  path: string,
  headerFolder = posix.dirname(path),
): void {
  const ending = roleEnding(path);
  if (ending === undefined) throw unsupportedLanguage(role, path);
  into.files.set(role + ending, source.entry(path));
  if (isCompiled(path)) addHeaders(into, source, headerFolder);
}

export function addHeaders(into: Package, source: Source, folder: string): void {
  const prefix = folder === "." ? "" : folder;
  for (const name of source.list(prefix).filter((name) => HEADER.test(name))) {
    into.files.set(name, source.entry(posix.join(prefix, name)));
  }
}
