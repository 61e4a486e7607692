// From what a user typed to the problems that they mean.

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SetupError } from "../base/errors";
import { portablePath } from "../base/paths";
import { identify } from "../problem/judges";
import {
  listProblemIds,
  loadProblem,
  type Problem,
  problemDir,
  requireRoot,
} from "../problem/workspace";
import { printNote } from "./report/terminal";

/** How a contest names a problem, such as `e`, `f2` or AtCoder's `ex`. */
const LETTER = /^([a-z]\d?|ex)$/i;

/** The id as it is spelled on a disk that may not mind the case of letters. */
function storedId(root: string, name: string | undefined): string | undefined {
  const ids = listProblemIds(root);
  if (name === undefined || ids.includes(name)) return name;
  const twin = ids.find((id) => id.toLowerCase() === name.toLowerCase());
  return twin && existsSync(problemDir(root, name)) ? twin : undefined;
}

/** The problem whose folder holds a path; by default, the one that the user stands in. */
export function idAt(root: string, path = "."): string | undefined {
  const [id] = portablePath(join(root, "problems"), resolve(path)).split("/");
  return storedId(root, id);
}

/** The problem named in full: by its id, by `problems/<id>/` or by its link. */
export function exactId(root: string, typed: string): string | undefined {
  const isName = basename(dirname(typed)) === "problems" || !/[\\/]./.test(typed);
  const id = isName ? basename(typed) : identify(typed)?.id;
  return storedId(root, id);
}

export function idsEndingIn(root: string, typed: string): string[] {
  const ending = typed.toLowerCase();
  const ids = listProblemIds(root).filter((id) => ending && id.toLowerCase().endsWith(ending));
  // `4a` means cf-4a, although cf-14a ends in it too.
  const whole = ids.filter((id) => `-${id.toLowerCase()}`.endsWith(`-${ending}`));
  return whole.length > 0 ? whole : ids;
}

/** Judges join the parts of an id in their own ways: `abc300_e`, `CF1900A` and `1900/A`. */
function idsSpelled(root: string, typed: string): string[] {
  const partsOf = (name: string): string[] => name.toLowerCase().split(/[-_/ ]/);
  const wanted = partsOf(typed).join("");
  return listProblemIds(root).filter((id) =>
    partsOf(id).some((_, start, parts) => wanted && parts.slice(start).join("") === wanted),
  );
}

/** The problems that have this letter in their contest, in the order of their creation. */
function idsLettered(root: string, letter: string): string[] {
  if (!LETTER.test(letter)) return [];
  const ending = new RegExp(`[-_\\d]${letter}$`, "i");
  const dated = listProblemIds(root)
    .filter((id) => ending.test(id))
    .map((id) => ({ id, stats: statSync(problemDir(root, id)) }))
    // A disk that keeps no time of creation gives 0 for it.
    .map(({ id, stats }) => ({ id, createdAt: stats.birthtimeMs || stats.mtimeMs }));
  return dated.sort((a, b) => a.createdAt - b.createdAt).map(({ id }) => id);
}

export function unknownProblem(typed: string, known: string[]): SetupError {
  const hint = known.length > 0 ? `known: ${known.join(", ")}` : "there are no problems yet";
  return new SetupError(`unknown problem "${typed}"; ${hint}`);
}

/** The problem that an id, a link, a path in its folder, an ending or a letter stands for. */
export function findId(root: string, typed: string): string | undefined {
  const id = exactId(root, typed) ?? (existsSync(typed) ? idAt(root, typed) : undefined);
  if (id !== undefined) return id;
  const endings = idsEndingIn(root, typed);
  const ids = endings.length > 0 ? endings : idsSpelled(root, typed);
  const lettered = idsLettered(root, typed);
  if (ids.length <= 1 && lettered.length <= 1) return ids[0];
  const newest = lettered.at(-1);
  if (newest === undefined) throw new SetupError(`"${typed}" could be ${ids.join(" or ")}`);
  printNote(`"${typed}" fits several problems, so it means ${newest}, which was created last`);
  return newest;
}

/** The ids asked for; with none, the current problem, or else every problem. */
export function selectIds(root: string, typed: string[]): string[] {
  const known = listProblemIds(root);
  const ids = typed.map((name) => {
    const id = findId(root, name);
    if (id === undefined) throw unknownProblem(name, known);
    return id;
  });
  if (ids.length > 0) return [...new Set(ids)];
  if (known.length === 0) throw new SetupError("problems/ is empty; try: judgepack new <id>");
  const current = idAt(root);
  return current === undefined ? known : [current];
}

export function selectProblems(typed: string[]): Problem[] {
  const root = requireRoot();
  return selectIds(root, typed).map((id) => loadProblem(root, id));
}

export function selectOneProblem(typed: string | undefined): Problem {
  const root = requireRoot();
  const ids = selectIds(root, typed === undefined ? [] : [typed]);
  if (ids.length > 1) throw new SetupError(`name a problem: ${ids.join(", ")}`);
  return loadProblem(root, ids[0]);
}
