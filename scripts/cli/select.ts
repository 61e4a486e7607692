// From what a user typed to the problems that they mean.

import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SetupError } from "../errors";
import { portablePath } from "../paths";
import { identify } from "../problem/judges";
import {
  listProblemIds,
  loadProblem,
  type Problem,
  problemDir,
  requireRoot,
} from "../problem/workspace";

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

export function unknownProblem(typed: string, known: string[]): SetupError {
  const hint = known.length > 0 ? `known: ${known.join(", ")}` : "there are no problems yet";
  return new SetupError(`unknown problem "${typed}"; ${hint}`);
}

/** The problem that an id, a link, a path in its folder or a unique ending stands for. */
export function findId(root: string, typed: string): string | undefined {
  const id = exactId(root, typed) ?? (existsSync(typed) ? idAt(root, typed) : undefined);
  if (id !== undefined) return id;
  const ids = idsEndingIn(root, typed);
  if (ids.length > 1) throw new SetupError(`"${typed}" could be ${ids.join(" or ")}`);
  return ids[0];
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
