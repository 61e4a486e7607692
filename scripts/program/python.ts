// Finds the interpreter that a Python script was written for, and checks that it is a program.

import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { CompileError } from "../errors";
import { SCRIPTS_DIR } from "../paths";
import { findProgram } from "../process/find-program";
import { readCleanFile } from "../text";

/** As on Kattis, a script is Python 2 only if its ending or its first line says so. */
export function isPython2(path: string): boolean {
  if (!path.endsWith(".py")) return path.endsWith(".py2");
  return /^#!.*\b(python|pypy)2/.test(readCleanFile(path).toString("latin1", 0, 200));
}

/** A version manager leaves a `python2` on the PATH even when it has none, so each is tried. */
export function findPython2(): string | undefined {
  const isVersion2 = (program: string | undefined): boolean =>
    program !== undefined &&
    spawnSync(program, ["-c", "print 2"], { encoding: "utf8" }).stdout?.trim() === "2";
  return ["python2", "python2.7", "pypy2", "pypy", "python"]
    .map((name) => findProgram(name))
    .find(isVersion2);
}

export function findPython3(): string | undefined {
  return findProgram("python3") ?? findProgram("python");
}

/** A script that only defines functions would exit with 0, which as a role accepts everything. */
export function requireProgram(path: string, interpreter = findPython3()): void {
  if (interpreter === undefined) return;
  const check = join(SCRIPTS_DIR, "program", "only-defines.py");
  if (spawnSync(interpreter, ["-E", "-S", check, path]).status !== 42) return;
  throw new CompileError(
    `${basename(path)} only defines functions, but Python is run as a program: call one at its end`,
  );
}
