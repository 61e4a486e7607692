import { existsSync, readdirSync } from "node:fs";
import { SetupError } from "../../errors";
import { addFiles, createProblem, type Extras, type Files, roleFiles } from "../../import/create";
import { displayPath } from "../../paths";
import { checkId } from "../../problem/ids";
import { identify, JUDGES, parseLink } from "../../problem/judges";
import { exactId, idAt, idsEndingIn } from "../../problem/select";
import { findRoot, problemDir } from "../../problem/workspace";
import { commandLine } from "../../text";
import { ACCEPTED, SETUP_ERROR } from "../exit-codes";
import { print, printError } from "../report/terminal";

interface Wanted {
  id: string;
  url?: string;
}

/** An ending could as well be a new name, so it counts only where it is like `2000a` in `cf-2000a`. */
function findExisting(root: string, name: string, hasExtras: boolean): string | undefined {
  const byPath = /^\.+$|[\\/]/.test(name) && existsSync(name) ? idAt(root, name) : undefined;
  const endings = hasExtras && /\d/.test(name) ? idsEndingIn(root, `-${name}`) : [];
  return exactId(root, name) ?? byPath ?? (endings.length === 1 ? endings[0] : undefined);
}

function resolveName(root: string, name: string, hasExtras: boolean): Wanted {
  const url = parseLink(name)?.href;
  if (url === undefined) return { id: findExisting(root, name, hasExtras) ?? checkId(name) };
  const known = identify(url);
  if (known) return { id: known.id, url };
  const judges = JUDGES.map(({ name }) => name).join(", ");
  throw new SetupError(
    `${url} is not a problem page of a known judge (${judges}); give an id instead`,
  );
}

/** Returns the command to run next, or nothing if there was nothing to add. */
function createOne(root: string, { id, url }: Wanted, extras: Extras): string | undefined {
  const dir = problemDir(root, id);
  const isNew = !existsSync(dir) || readdirSync(dir).length === 0;
  const sample: Files = { "samples/1.in": "", ...(!extras.interactor && { "samples/1.ans": "" }) };
  const created = [
    ...(isNew ? [...createProblem(root, id, { url }), ...addFiles(dir, sample)] : []),
    ...addFiles(dir, roleFiles(dir, extras)),
  ];
  for (const path of created) print(`created ${displayPath(path)}`);
  if (created.length > 0) return commandLine(extras.stress && !isNew ? "stress" : "test", id);
  printError(`${displayPath(dir)} already exists, and was left as it is`);
  return undefined;
}

export function create(names: string[], extras: Extras): number {
  const root = findRoot() ?? process.cwd();
  const hasExtras = Object.keys(extras).length > 0;
  // Every name is checked before anything is written.
  const wanted = new Map(
    names.map((name) => resolveName(root, name, hasExtras)).map((each) => [each.id, each]),
  );
  const commands = [...wanted.values()].map((each) => createOne(root, each, extras));
  const next = commands.find(Boolean);
  if (next) print(`Fill them in, then: ${next}`);
  return commands.every(Boolean) ? ACCEPTED : SETUP_ERROR;
}
