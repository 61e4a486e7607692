// Finds the C++ compiler.

import { readdirSync } from "node:fs";
import { SetupError } from "../base/errors";
import { findProgram, pathFolders } from "../process/find-program";
import type { Command } from "../process/start";
import { system } from "../process/system";
import { byName } from "../base/text";

export const NO_COMPILER = `a C++ compiler, which is not installed: ${system.toInstall.compiler}`;

/** Such as `g++-14`, the highest first. */
function listNumbered(): string[] {
  const list = (dir: string): string[] => {
    try {
      return readdirSync(dir);
    } catch {
      // A folder on the PATH need not exist.
      return [];
    }
  };
  const names = pathFolders().flatMap(list);
  return names.filter((name) => /^g\+\+-\d+(\.exe)?$/.test(name)).sort((a, b) => byName(b, a));
}

/** As for `make`, `CXX` may have several words. A path with a space in it is one word. */
function readSetting(setting: string): Command {
  const words = (setting.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replace(/^"|"$/g, ""));
  const [name, ...args] = findProgram(setting) ? [setting] : words;
  const program = findProgram(name);
  if (program === undefined) throw new SetupError(`CXX: there is no program "${name}"`);
  return [program, ...args];
}

export function findCompiler(): Command | undefined {
  const setting = process.env.CXX?.trim();
  if (setting) return readSetting(setting);
  for (const pattern of system.compiler.names) {
    const names = pattern.endsWith("*") ? listNumbered() : [pattern];
    const program = names.map((name) => findProgram(name)).find(Boolean);
    if (program) return [program];
  }
  return undefined;
}
