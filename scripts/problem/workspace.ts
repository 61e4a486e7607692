import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { SetupError } from "../errors";
import { displayPath } from "../paths";
import { type Config, readConfig } from "./config";
import { byName } from "./text";

export interface Problem {
  id: string;
  /** The folder that holds `problems/` and `dist/`. */
  root: string;
  dir: string;
  config: Config;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The nearest folder, going upward, that holds `problems/`. */
export function findRoot(from: string = process.cwd()): string | undefined {
  if (isFolder(join(from, "problems"))) return from;
  return dirname(from) === from ? undefined : findRoot(dirname(from));
}

export function requireRoot(): string {
  const root = findRoot();
  if (root !== undefined) return root;
  throw new SetupError("no problems/ folder here or above; start one with: judgepack new <id>");
}

export function problemDir(root: string, id: string): string {
  return join(root, "problems", id);
}

export function listProblemIds(root: string): string[] {
  if (!isFolder(join(root, "problems"))) return [];
  return readdirSync(join(root, "problems"))
    .filter((id) => !id.startsWith(".") && isFolder(problemDir(root, id)))
    .sort(byName);
}

/** The problem whose folder the user stands in. */
export function currentProblemId(root: string): string | undefined {
  const [id] = relative(join(root, "problems"), process.cwd()).split(sep);
  return listProblemIds(root).includes(id) ? id : undefined;
}

/** The id that a user typed. `problems/<id>/`, as a shell completes it, counts too. */
export function asId(typed: string): string {
  return basename(dirname(typed)) === "problems" || !/[\\/]./.test(typed) ? basename(typed) : typed;
}

export function unknownProblem(typed: string, known: string[]): SetupError {
  const hint = known.length > 0 ? `known: ${known.join(", ")}` : "there are no problems yet";
  return new SetupError(`unknown problem "${typed}"; ${hint}`);
}

/** The ids asked for; with none, the current problem, or else every problem. */
export function selectIds(root: string, typed: string[]): string[] {
  const known = listProblemIds(root);
  const unknown = typed.find((name) => !known.includes(asId(name)));
  if (unknown !== undefined) throw unknownProblem(unknown, known);
  if (typed.length > 0) return [...new Set(typed.map(asId))];
  if (known.length === 0) throw new SetupError("problems/ is empty; try: judgepack new <id>");
  const current = currentProblemId(root);
  return current === undefined ? known : [current];
}

export function loadProblem(root: string, id: string): Problem {
  const dir = problemDir(root, id);
  return { id, root, dir, config: readConfig(join(dir, "problem.json")) };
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

/** The path of one of a problem's optional files, if it is there. */
export function findFile(problem: Problem, name: string): string | undefined {
  const path = join(problem.dir, name);
  return existsSync(path) ? path : undefined;
}

export function requireFile(problem: Problem, name: string, hint: string): string {
  const path = findFile(problem, name);
  if (path !== undefined) return path;
  throw new SetupError(`${displayPath(join(problem.dir, name))} is missing; ${hint}`);
}
