// Finds a problem's roles by their names, and makes them runnable.

import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { BuildError, JuryError, SetupError } from "../errors";
import { displayPath, isFolder } from "../paths";
import type { Problem } from "../problem/workspace";
import { toolEnv } from "../process/environment";
import { findProgram } from "../process/find-program";
import type { Command } from "../process/start";
import { compile } from "../program/compile";
import {
  buildProgram,
  isScript,
  type Language,
  LANGUAGES,
  mayBeSource,
} from "../program/languages";
import type { Program } from "../program/program";
import { readCleanFile } from "../text";
import { FunctionRole } from "./functions/client";

export type RoleName = "checker" | "interactor" | "validator" | "generator" | "brute";

/** The whole body of a function that `new` wrote, and nobody has filled in. */
const STARTING_POINT =
  /\{\s*throw new Error\(\s*["']this file is still the starting point[^"']*["'],?\s*\);?\s*\}\s*$/;

function isUntouched(path: string): boolean {
  return path.endsWith(".ts") && STARTING_POINT.test(readFileSync(path, "utf8"));
}

/** The files that have a role's name, filled in or not. */
export function listRoleFiles(dir: string, role: RoleName): string[] {
  const filesIn = (languages: Language[]): string[] =>
    languages.map(({ endings }) => join(dir, role + endings[0])).filter(existsSync);
  const first = filesIn(LANGUAGES.filter(({ isSecondChoice }) => !isSecondChoice));
  return first.every(isUntouched) ? filesIn(LANGUAGES) : first;
}

/** Whether a script is to be called as a function, and not run as a program. */
async function isFunction(path: string, role: RoleName): Promise<boolean> {
  const { exports } = await compile(path, {
    format: "esm",
    bundle: false,
    supported: { "top-level-await": true },
  });
  const source = readCleanFile(path).toString();
  if (exports.includes("default") && /\bexport\b/.test(source)) return true;
  if (/\bexports\.default\b/.test(source)) return true;
  // Run as a program, a script that only exports would exit with 0, and so accept anything.
  if (role === "validator") return exports.length > 0 && /\bexport\b/.test(source);
  return (
    (role === "checker" || role === "interactor") &&
    !/\b(argv|import|require)\b(?!\s+type)/.test(source)
  );
}

async function openFile(
  problem: Problem,
  role: RoleName,
  path: string,
): Promise<Program | FunctionRole> {
  try {
    if (isScript(path) && (await isFunction(path, role))) return await FunctionRole.build(path);
    const program = await buildProgram(path, problem.config);
    // A brute force runs as a solution does, in an empty folder.
    return role === "brute" ? program : { ...program, cwd: problem.dir };
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    const isNamed = error.message.startsWith(`${basename(path)} does not`);
    throw new JuryError(
      isNamed ? error.message : `${basename(path)} does not build: ${error.message}`,
    );
  }
}

/** The role that `problem.json` names, as a path or as a command. */
async function openSetting(
  problem: Problem,
  role: RoleName,
  setting: string | Command,
): Promise<Program | FunctionRole> {
  const { dir } = problem;
  const invalid = (reason: string): Error =>
    new SetupError(`${displayPath(join(dir, "problem.json"))}: "${role}": ${reason}`);
  const run = (name: string, command: Command): Program => ({
    name,
    command,
    env: toolEnv(),
    cwd: dir,
  });
  if (typeof setting === "string") {
    const path = resolve(dir, setting);
    if (!existsSync(path)) throw invalid(`there is no file "${setting}"`);
    const isPlainScript = path.endsWith(".js") && !isFolder(path);
    if (isPlainScript) return run(setting, [process.execPath, path]);
    // A script that is executable has chosen its own interpreter.
    const hasShebang =
      /\.(py|ts)$/.test(path) && findProgram(path) && readFileSync(path, "latin1").startsWith("#!");
    return hasShebang ? run(setting, [path]) : openFile(problem, role, path);
  }
  const [name, ...args] = setting;
  const program = findProgram(name, dir);
  if (program === undefined) throw invalid(`there is no program "${name}"`);
  // An interpreter exits with 1 or 2 when its script is missing, which would read as WA.
  const script = args.find((arg) => !arg.startsWith("-"));
  if (script && mayBeSource(script) && !/\s/.test(script) && !existsSync(resolve(dir, script))) {
    throw new JuryError(`the ${role} failed: there is no file "${script}"`);
  }
  return run(`the ${role}`, [program, ...args]);
}

/**
 * The role, built and ready, if the problem has one. An optional role that is still its starting
 * point counts as absent. Throws a JuryError if it does not build.
 */
export async function openRole(
  problem: Problem,
  role: RoleName,
  { isRequired = false } = {},
): Promise<Program | FunctionRole | undefined> {
  const setting = role === "checker" || role === "interactor" ? problem.config[role] : undefined;
  if (setting !== undefined) {
    // Other files of the role's name may be the sources of what the setting names.
    const rival = join(problem.dir, `${role}.ts`);
    const isNamed = [setting].flat().some((word) => resolve(problem.dir, word) === rival);
    if (existsSync(rival) && !isNamed && !isUntouched(rival)) {
      throw new SetupError(
        `${problem.id} has a ${role}.ts and a "${role}" in problem.json; keep one`,
      );
    }
    return openSetting(problem, role, setting);
  }
  const paths = listRoleFiles(problem.dir, role);
  const filled = paths.filter((path) => !isUntouched(path));
  if (filled.length > 1)
    throw new SetupError(
      `${problem.id} has ${filled.map((path) => basename(path)).join(" and ")}; keep one`,
    );
  const path = filled.at(0) ?? (isRequired ? paths.at(0) : undefined);
  return path === undefined ? undefined : openFile(problem, role, path);
}
