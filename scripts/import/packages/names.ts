// A package made on Linux may have names that this system takes for the same, or cannot hold.

import { SetupError } from "../../errors";
import { CASE_FOLDERS } from "../../problem/cases";
import { system } from "../../process/system";
import type { Package } from "./package";

const ENDING = /\.[^./]*$/;

function keyOf(path: string): string {
  return system.foldsCase ? path.toLowerCase() : path;
}

/** Gives each case and folder a name of its own, and the same one each time that it is asked. */
function caseRenamer(): (name: string) => string {
  const given = new Map<string, string>();
  const taken = new Set<string>();
  return function rename(name): string {
    const [, folder, last] = /^(.*)\/(.*)$/.exec(name) ?? [];
    if (folder === undefined) return name;
    if (!given.has(name)) {
      const wanted = `${rename(folder)}/${system.badInNames ? last.replace(system.badInNames, "_") : last}`;
      let free = wanted;
      for (let number = 2; taken.has(keyOf(free)); number++) free = `${wanted}-${number}`;
      taken.add(keyOf(free));
      given.set(name, free);
    }
    return given.get(name) ?? name;
  };
}

/** Renames such cases, with their flags. Other files are used by name, so a clash is refused. */
export function fitNames(into: Package): void {
  const rename = caseRenamer();
  const files = [...into.files];
  const others = new Map<string, string>();
  into.files.clear();
  for (const [path, entry] of files) {
    if (CASE_FOLDERS.includes(path.split("/")[0])) {
      into.files.set(rename(path.replace(ENDING, "")) + (ENDING.exec(path)?.[0] ?? ""), entry);
      continue;
    }
    const twin = others.get(keyOf(path));
    if (twin) throw new SetupError(`${twin} and ${path} are one name on this system; rename one`);
    if (system.badInNames && path.match(system.badInNames))
      throw new SetupError(`${path} cannot be a file's name on this system; rename it`);
    others.set(keyOf(path), path);
    into.files.set(path, entry);
  }
  const { caseFlags } = into.settings;
  if (caseFlags)
    into.settings.caseFlags = Object.fromEntries(
      Object.entries(caseFlags).map(([name, flags]) => [rename(name), flags]),
    );
}
