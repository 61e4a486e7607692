// The one writer of a problem's basic files, for `new`, the browser and packages alike.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, SetupError } from "../errors";
import { findLack } from "../judge/judge";
import {
  DEFAULT_CONFIG,
  NODE_MEMORY_MB,
  OLDEST_NODE,
  readConfig,
  type StoredConfig,
} from "../problem/config";
import { identify } from "../problem/judges";
import { problemDir } from "../problem/workspace";
import { heading } from "../program/heading";
import { problemTsconfig, workspaceTsconfig } from "../program/tsconfig";
import { listRoleFiles, type RoleName } from "../roles/find";
import { hasInteractor } from "../roles/interactor";
import { asJson } from "../text";
import { roleTemplate, solutionTemplate } from "./template";

export interface Extras {
  checker?: boolean;
  interactor?: boolean;
  stress?: boolean;
}

export type Files = Record<string, string>;

/** Writes those of the files that do not exist yet, and returns their paths. */
export function addFiles(dir: string, files: Files): string[] {
  return Object.entries(files).flatMap(([name, contents]) => {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(path, contents, { flag: "wx" });
      return [path];
    } catch (error) {
      if (codeOf(error) === "EEXIST") return [];
      throw error;
    }
  });
}

/** Starting points for the roles that were asked for, and that exist in no language yet. */
export function roleFiles(dir: string, { checker, interactor, stress }: Extras): Files {
  const isInteractive = interactor || listRoleFiles(dir, "interactor").length > 0;
  const wanted = {
    checker,
    interactor,
    generator: stress,
    validator: stress,
    brute: stress && !isInteractive,
  };
  const roles = (Object.keys(wanted) as RoleName[]).filter(
    (role) => wanted[role] && listRoleFiles(dir, role).length === 0,
  );
  return Object.fromEntries(roles.map((role) => [`${role}.ts`, roleTemplate(role)]));
}

/** The settings, over those of the judge that their link names, over the defaults. */
function completeSettings(id: string, settings: StoredConfig): StoredConfig {
  const { timeLimitMs, memoryLimitMb } = DEFAULT_CONFIG;
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const judge = identify(settings.url)?.judge.settings;
  return {
    title: id,
    url: undefined,
    timeLimitMs,
    memoryLimitMb,
    ...judge,
    ...Object.fromEntries(given),
  };
}

export function basicFiles(root: string, id: string, settings: StoredConfig): Files {
  const complete = completeSettings(id, settings);
  return {
    "problem.json": asJson(complete),
    "solution.ts": `${heading(complete.title ?? id, complete.url)}\n\n${solutionTemplate(root)}`,
    "tsconfig.json": problemTsconfig(problemDir(root, id), complete.node ?? OLDEST_NODE),
  };
}

/** Adds whichever of a problem's basic files are missing, and returns their paths. */
export function createProblem(root: string, id: string, settings: StoredConfig): string[] {
  return [
    ...addFiles(problemDir(root, id), basicFiles(root, id, settings)),
    ...addFiles(root, { "tsconfig.json": workspaceTsconfig(root) }),
  ];
}

/** What stands between a new folder and a fair verdict. */
export function adviseOn(root: string, id: string): string[] {
  const dir = problemDir(root, id);
  try {
    const config = readConfig(join(dir, "problem.json"));
    const lack = findLack({ id, config }, hasInteractor({ dir, config }));
    const memory =
      `Node alone needs about ${NODE_MEMORY_MB} MB, and the limit is ${config.memoryLimitMb}: ` +
      `to judge here, set "memoryLimitMb" to ${config.memoryLimitMb + NODE_MEMORY_MB} in problem.json`;
    return [...(lack ? [lack] : []), ...(config.memoryLimitMb <= NODE_MEMORY_MB ? [memory] : [])];
  } catch (error) {
    if (error instanceof SetupError) return [];
    throw error;
  }
}
