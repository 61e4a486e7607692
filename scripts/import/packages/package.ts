// What every layout's reader returns, and the steps that they share.

import { posix } from "node:path";
import * as v from "valibot";
import { messageOf, SetupError } from "../../errors";
import { DEFAULT_CONFIG, type StoredConfig } from "../../problem/config";
import { HEADER, isCompiled, LANGUAGES, roleEnding } from "../../program/languages";
import type { RoleName } from "../../roles/find";
import type { Entry, Source } from "./source";

/** A problem that has been read from a package, and not yet written. */
export interface Package {
  id: string;
  settings: StoredConfig;
  /** By their paths in the new folder. */
  files: Map<string, Entry>;
  /** What will not be as it is on the real judge. */
  notes: string[];
}

export interface Layout {
  name: string;
  fits(source: Source): boolean;
  read(source: Source): Promise<Package[]>;
}

export function noTimeLimit(where = "the package"): string {
  return `${where} states no time limit, so "timeLimitMs" is ${DEFAULT_CONFIG.timeLimitMs}: set it in problem.json`;
}

/** Parses one of a package's files, and checks the parts of it that are used. */
export async function readData<T>(
  source: Source,
  path: string,
  parse: (text: string) => unknown,
  schema: v.GenericSchema<unknown, T>,
): Promise<T> {
  const text = await source.text(path);
  let data: unknown;
  try {
    data = parse(text) ?? {};
  } catch (error) {
    throw new SetupError(`${path} cannot be read: ${messageOf(error).split("\n")[0]}`);
  }
  const parsed = v.safeParse(schema, data);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const fault = issue.input === undefined ? "is missing" : `should be ${issue.expected}`;
  throw new SetupError(`${path}: ${v.getDotPath(issue) ?? "it"} ${fault}`);
}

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

export function refuseBrokenLinks(source: Source, folder: string): void {
  const link = source.findBrokenLink(folder);
  if (link !== undefined)
    throw new SetupError(`${link} is a link that leads out of the package, or nowhere`);
}
