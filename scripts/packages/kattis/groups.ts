// The tree of a Kattis package's test groups, each with its own settings.

import { posix } from "node:path";
import * as v from "valibot";
import type { StoredSubtask } from "../../problem/config";
import { foldersOf, readData } from "../package";
import type { Source } from "../source";
import { UnknownScheme } from "../subtasks";
import { parseYaml } from "./settings";

export type GroupSettings = Record<string, unknown>;

export interface Group {
  /** Its folder in the problem, such as `cases/group1`. The top one has "". */
  folder: string;
  /** Its folder in the package, such as `data/secret/group1`. */
  path: string;
  /** The keys of its settings file, if it has one. */
  own?: GroupSettings;
  /** The cases right in it. */
  cases: string[];
  groups: Group[];
}

export function settingsFilesOf(path: string): string[] {
  return [`${path}/test_group.yaml`, `${path}/testdata.yaml`];
}

async function readGroup(source: Source, folder: string): Promise<Group> {
  const inData = folder.replace(/^samples/, "sample").replace(/^cases/, "secret");
  const path = posix.join("data", inData);
  const file = settingsFilesOf(path).find((each) => source.has(each));
  const own = file ? await readData(source, file, parseYaml, v.looseObject({})) : undefined;
  return { folder, path, own, cases: [], groups: [] };
}

/** The groups that hold these cases, by their folders. */
export async function readGroups(source: Source, cases: string[]): Promise<Map<string, Group>> {
  const top = await readGroup(source, "");
  const groups = new Map([["", top]]);
  for (const name of cases) {
    let parent = top;
    for (const folder of foldersOf(name)) {
      const group = groups.get(folder) ?? (await readGroup(source, folder));
      if (!groups.has(folder)) parent.groups.push(group);
      groups.set(folder, group);
      parent = group;
    }
    parent.cases.push(name);
  }
  // Kattis takes groups in the order of their characters, with 10 before 2.
  for (const group of groups.values()) group.groups.sort((a, b) => (a.path < b.path ? -1 : 1));
  return groups;
}

/** The name of a group's subtask: `samples`, `secret`, or its path within `secret`. */
export function nameOf({ folder }: Group): string {
  if (folder === "cases") return "secret";
  return /^cases\/(secret|samples)(\/|$)/.test(folder) ? folder : folder.replace(/^cases\//, "");
}

/** One subtask for a group that scores the least of its parts. Each of those must do so too. */
export function leastOf(group: Group, parts: StoredSubtask[]): StoredSubtask {
  const bounded = parts.flatMap(({ points }) => points ?? []);
  if (parts.some(({ combine }) => combine) || ![0, parts.length].includes(bounded.length))
    throw new UnknownScheme(`${group.path} takes the least of groups that add up their cases`);
  const points = bounded.length > 0 ? bounded.reduce((a, b) => Math.min(a, b)) : undefined;
  const worths = new Map(parts.flatMap((part) => part.cases.map((name) => [name, part])));
  const dearer = allCasesOf(group).flatMap((name) => {
    const part = [name, ...foldersOf(name)].map((key) => worths.get(key)).find(Boolean);
    const worth =
      (typeof part?.casePoints === "object" ? part.casePoints[name] : undefined) ?? part?.points;
    return worth === undefined || worth === points ? [] : [[name, worth] as const];
  });
  const casePoints = dearer.length > 0 ? Object.fromEntries(dearer) : undefined;
  return { name: nameOf(group), cases: [group.folder], points, casePoints };
}

function allCasesOf(group: Group): string[] {
  return [...group.cases, ...group.groups.flatMap(allCasesOf)];
}
