import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { changeFiles, type Changes } from "../../base/change-files";
import { SetupError } from "../../base/errors";
import {
  type Extras,
  type Files,
  missingBasics,
  missingFiles,
  roleFiles,
} from "../../scaffold/create";
import { displayPath } from "../../base/paths";
import { readConfig, withSettings } from "../../problem/config";
import { checkId, matchName } from "../../problem/names";
import { identify, JUDGES, parseLink } from "../../problem/judges";
import { findId } from "../select";
import { findRoot, problemDir } from "../../problem/workspace";
import { commandLine } from "../../process/shell";
import { ACCEPTED, print, printError, printNote, SETUP_ERROR } from "../terminal";
import { firstFew } from "../../base/text";

interface Wanted {
  id: string;
  url?: string;
}

/** A name means what it does to every command, except that a short form such as `a` is a new id. */
function resolveName(root: string, name: string): Wanted {
  const url = parseLink(name)?.href;
  if (url === undefined) {
    const { by } = matchName(root, name);
    return {
      id: by === "letter" || by === "ending" ? checkId(name) : (findId(root, name) ?? name),
    };
  }
  const known = identify(url);
  if (known) return { id: known.id, url };
  const judges = JUDGES.map(({ name }) => name).join(", ");
  throw new SetupError(
    `${url} is not a problem page of a known judge (${judges}); give an id instead`,
  );
}

interface Additions {
  id: string;
  isNew: boolean;
  /** What is to be written, by whole paths. */
  files: Files;
  /** A `problem.json` that exists, and its text with the objective. */
  replace?: Changes["replace"];
}

/** Until now, other commands took this id for a short form, and the user may have meant that. */
function noteLookalikes(root: string, id: string): string[] {
  const { ids } = matchName(root, id);
  if (ids.length === 0 || ids.includes(id)) return [];
  return [`${id} is a new problem; to add to another, give its whole id: ${firstFew(ids)}`];
}

function plan(root: string, { id, url }: Wanted, extras: Extras): Additions {
  const dir = problemDir(root, id);
  const isNew = !existsSync(dir) || readdirSync(dir).length === 0;
  const { interactor, objective } = extras;
  const blank: Files = { "samples/1.in": "", ...(!interactor && { "samples/1.ans": "" }) };
  // A scored problem's inputs come from its generator.
  const sample = objective ? {} : blank;
  const path = join(dir, "problem.json");
  const lacksObjective = objective && !isNew && readConfig(path).objective !== objective;
  const files = {
    ...(isNew && { ...missingBasics(root, id, { url, objective }), ...missingFiles(dir, sample) }),
    ...missingFiles(dir, roleFiles(dir, extras)),
  };
  return {
    id,
    isNew,
    files,
    replace: lacksObjective ? [path, withSettings(path, { objective })] : undefined,
  };
}

export function create(names: string[], extras: Extras): number {
  const root = findRoot() ?? process.cwd();
  const hasExtras = Object.keys(extras).length > 0;
  // Every name is checked before anything is written.
  const wanted = new Map(
    names.map((name) => resolveName(root, name)).map((each) => [each.id, each]),
  );
  const plans = [...wanted.values()].map((each) => plan(root, each, extras));
  const add = Object.fromEntries(plans.flatMap(({ files }) => Object.entries(files)));
  const notes = plans.flatMap(({ id, isNew }) =>
    isNew && hasExtras ? noteLookalikes(root, id) : [],
  );
  changeFiles({ add });

  for (const path of Object.keys(add)) print(`created ${displayPath(path)}`);
  for (const { replace } of plans) {
    if (!replace) continue;
    changeFiles({ replace });
    print(`set "objective" in ${displayPath(replace[0])}`);
  }
  notes.forEach(printNote);
  const idle = plans.filter(({ files, replace }) => Object.keys(files).length === 0 && !replace);
  for (const { id } of idle)
    printError(`${displayPath(problemDir(root, id))} already exists, and was left as it is`);
  const first = plans.find((each) => !idle.includes(each));
  if (first) {
    const next = extras.objective
      ? commandLine("score", first.id, "--seeds", 100)
      : commandLine(extras.stress && !first.isNew ? "stress" : "test", first.id);
    print(`Fill them in, then: ${next}`);
  }
  return idle.length === 0 ? ACCEPTED : SETUP_ERROR;
}
