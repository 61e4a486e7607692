// Finds the interpreter that a Python script was written for.

import { spawnSync } from "node:child_process";
import { toolEnv } from "../process/environment";
import { findProgram } from "../process/find-program";
import { readCleanFile } from "../base/text";

/** As on Kattis, a script is Python 2 only if its ending or its first line says so. */
export function isPython2(path: string): boolean {
  if (!path.endsWith(".py")) return path.endsWith(".py2");
  return /^#!.*\b(python|pypy)2/.test(readCleanFile(path).toString("latin1", 0, 200));
}

/** What the interpreter prints for a line of code. */
function ask(program: string, ...args: string[]): string | undefined {
  return spawnSync(program, args, { encoding: "utf8", env: toolEnv() }).stdout?.trim();
}

/** A version manager leaves a `python2` on the PATH even when it has none, so each is tried. */
export function findPython2(): string | undefined {
  const isVersion2 = (program: string | undefined): boolean =>
    program !== undefined && ask(program, "-c", "print 2") === "2";
  return ["python2", "python2.7", "pypy2", "pypy", "python"]
    .map((name) => findProgram(name))
    .find(isVersion2);
}

const trials = new Map<string, boolean>();

/** Windows and macOS have a `python3` that only offers to install one, so each is tried. */
function isVersion3(program: string | undefined): boolean {
  if (program === undefined) return false;
  if (!trials.has(program))
    trials.set(program, ask(program, "-c", "import sys; print(sys.version_info[0])") === "3");
  return trials.get(program) === true;
}

export function findPython3(): string | undefined {
  const found = ["python3", "python"].map((name) => findProgram(name)).find(isVersion3);
  if (found) return found;
  // Windows' launcher would follow a script's `#!` line, so it is asked where the interpreter is.
  const launcher = findProgram("py");
  const named = launcher && ask(launcher, "-3", "-c", "import sys; print(sys.executable)");
  return named && isVersion3(named) ? named : undefined;
}
