// The input validators of a Kattis package, of which one becomes the problem's validator.

import { posix } from "node:path";
import { HEADER, isCompiled, isRunnableFolder, languageOf } from "../../program/languages";
import { type ProgramFiles, listProgramsIn, pathsOf } from "../programs";
import { canStore } from "../names";
import { canLoad, noteLeftOut, type Package } from "../package";
import { addRole, addRoleFolder, ONE_VALIDATOR } from "../roles";
import type { Source } from "../source";
import { splitWords } from "./yaml";

const FOLDERS = ["input_validators", "input_format_validators"];

/** Lower is better. Old Python may be Python 2 without saying so, and a script needs a shell. */
function rank(program: ProgramFiles): number {
  const paths = pathsOf(program);
  if (program.files.some((file) => /^(build|run)$/.test(file))) return 3;
  if (paths.some(isCompiled)) return 0;
  return paths.some((path) => path.endsWith(".py2")) ? 2 : 1;
}

/** Its source, if it has one file in all. */
function soleSource(program: ProgramFiles): string | undefined {
  const [path, ...rest] = pathsOf(program);
  return rest.length === 0 && languageOf(path) ? path : undefined;
}

function canRun(source: Source, program: ProgramFiles): boolean {
  return (
    pathsOf(program).every((path) => canLoad(source, path)) &&
    program.files.every(canStore) &&
    (soleSource(program) !== undefined || isRunnableFolder(program.files))
  );
}

/** Stores the input validator that is likeliest to run, and returns its name. */
export async function addInputValidator(
  into: Package,
  source: Source,
): Promise<string | undefined> {
  const programs = FOLDERS.flatMap((folder) => listProgramsIn(source, folder)).filter((program) =>
    pathsOf(program).some((path) => !HEADER.test(path)),
  );
  const best = programs
    .filter((program) => canRun(source, program))
    .sort((a, b) => rank(a) - rank(b))
    .at(0);
  const others = programs.filter((program) => program !== best).map(({ path }) => path);
  noteLeftOut(into, ONE_VALIDATOR, others);
  if (best === undefined) return undefined;
  const sole = soleSource(best);
  if (sole) await addRole(into, source, "validator", sole);
  else await addRoleFolder(into, source, "validator", best.path, best.files);
  return posix.basename(best.path);
}

function toArguments(stated: unknown): string[] {
  if (typeof stated === "string") return splitWords(stated);
  return Array.isArray(stated) ? stated.filter((each) => typeof each === "string") : [];
}

/** A map has each validator's arguments by its name, or else the keys `name` and `flags`. */
function findInMap(validator: string, stated: unknown): unknown {
  const map = new Map(Object.entries<unknown>({ ...(stated as object) }));
  const names = [validator, posix.parse(validator).name];
  if (!map.has("flags")) return names.map((name) => map.get(name)).find(Boolean);
  const isMeant = !map.has("name") || names.some((name) => name === map.get("name"));
  return isMeant ? map.get("flags") : undefined;
}

/** The arguments that a group's settings give the validator of this name, in any of their forms. */
export function argumentsFor(validator: string, stated: unknown): string[] {
  if (typeof stated === "string") return toArguments(stated);
  return [stated]
    .flat()
    .flatMap((each) => (typeof each === "string" ? each : toArguments(findInMap(validator, each))));
}
