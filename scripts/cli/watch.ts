// Looks at the files that matter, several times a second. Unlike the system's notifications, that
// survives a folder being replaced, and takes in imports and headers wherever they lie.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { displayPath } from "../base/paths";
import { CASE_FOLDERS, listFiles } from "../problem/cases";
import { HEADER, mayBeSource } from "../program/languages";
import { sourcesRead, stampOf } from "../base/sources";
import { colours, printError, printNote } from "./terminal";

const LOOK_EVERY_MS = 100;
const NOT_A_CASE = /(^|\/)#|~$|\.(sw.|tmp|log)$/;

type Stamps = Map<string, string>;

/** Sources and settings. A log that a checker keeps beside them must not start another run. */
function isWatched(name: string): boolean {
  if (/^[.#]/.test(name)) return false;
  return mayBeSource(name) || HEADER.test(name) || name === "problem.json";
}

function listWatched(dir: string): string[] {
  try {
    const cases = CASE_FOLDERS.flatMap((folder) =>
      listFiles(join(dir, folder)).map((file) => `${folder}/${file}`),
    );
    const sources = readdirSync(dir).filter(isWatched);
    return [...sources, ...cases.filter((name) => !NOT_A_CASE.test(name))].map((name) =>
      join(dir, name),
    );
  } catch {
    return [];
  }
}

function look(folders: string[]): Stamps {
  return new Map(
    [...folders.flatMap(listWatched), ...sourcesRead.keys()].map((path) => [path, stampOf(path)]),
  );
}

function findChange(before: Stamps, now: Stamps): string | undefined {
  const stampBefore = (path: string): string => before.get(path) ?? sourcesRead.get(path) ?? "";
  return [...now.keys(), ...before.keys()].find(
    (path) => stampBefore(path) !== (now.get(path) ?? stampOf(path)),
  );
}

/** Runs a task now and after each save, aborting a run that a save has outdated. Never ends. */
export async function watch(
  folders: string[],
  task: (signal: AbortSignal) => Promise<unknown>,
): Promise<never> {
  for (let stamps = look(folders); ;) {
    const run = new AbortController();
    const finished = task(run.signal)
      .catch((error) => run.signal.aborted || printError(error))
      .then(
        () => run.signal.aborted || printNote(colours.dim("Watching for changes; Ctrl-C stops.")),
      );

    let changed: string | undefined;
    // One save can be several writes, so this goes on until a look finds nothing new.
    for (let isQuiet = true; changed === undefined || !isQuiet;) {
      await sleep(LOOK_EVERY_MS);
      const now = look(folders);
      const change = findChange(stamps, now);
      [stamps, isQuiet] = [now, change === undefined];
      changed ??= change;
      if (changed !== undefined) run.abort();
    }
    await finished;
    printNote(colours.dim(`\n${displayPath(changed)} changed`));
  }
}
