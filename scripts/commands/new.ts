import { existsSync, readdirSync } from "node:fs";
import { SetupError } from "../errors";
import { displayPath } from "../paths";
import type { StoredConfig } from "../problem/config";
import { findRoot, problemDir } from "../problem/workspace";
import { commandLine, print } from "../report/terminal";
import { addFiles, createProblem, EMPTY_SAMPLE, extraFiles, type Extras } from "../scaffold/create";
import { checkId, identify, parseLink } from "../scaffold/ids";
import { ACCEPTED } from "./exit-codes";

function describe(name: string): { id: string; settings: StoredConfig } {
  const url = parseLink(name)?.href;
  if (url === undefined) return { id: checkId(name), settings: {} };
  const known = identify(url);
  if (known) return { id: known.id, settings: { url, node: known.node } };
  throw new SetupError(
    `${url} is not a problem page of Codeforces, AtCoder, Kattis or HDU; give an id instead`,
  );
}

export function create(name: string, extras: Extras): number {
  const root = findRoot() ?? process.cwd();
  const { id, settings } = describe(name);
  const dir = problemDir(root, id);
  const isNew = !existsSync(dir) || readdirSync(dir).length === 0;
  const created = [
    ...(isNew ? [...createProblem(root, id, settings), ...addFiles(dir, EMPTY_SAMPLE)] : []),
    ...addFiles(dir, extraFiles(extras)),
  ];
  if (created.length === 0)
    throw new SetupError(`${displayPath(dir)} already exists, and was left as it is`);
  for (const path of created) print(`created ${displayPath(path)}`);
  print(`Fill them in, then: ${commandLine(extras.stress && !isNew ? "stress" : "test", id)}`);
  return ACCEPTED;
}
