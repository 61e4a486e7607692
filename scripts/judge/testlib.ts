// External checkers, which speak testlib's protocol: `checker INPUT OUTPUT ANSWER`.

import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { compileCpp } from "../build/cpp";
import { messageOf, SetupError } from "../errors";
import { HELPER_TIMEOUT_MS, HelperError } from "../helpers/helper";
import { displayPath } from "../paths";
import type { CaseData } from "../problem/cases";
import { scratchFile } from "../process/cleanup";
import { type Command, describeExit, execute } from "../process/execute";
import { findProgram } from "../process/find-program";
import type { Ruling } from "../types";
import { excerpt } from "./visible";

const WRONG_ANSWER = 1;
const WRONG_FORMAT = 2;
const BROKEN = 3;
/** Node and Python exit with 1 when they crash, which the protocol would read as a wrong answer. */
const CRASH_TRACE = /^(Node\.js v\d+|Traceback \(most recent call last\)|\s+at .*:\d+:\d+\)?$)/m;

/** The command for the `checker` setting of the problem in `dir`. */
export async function resolveChecker(dir: string, setting: string | Command): Promise<Command> {
  const invalid = (reason: string): Error =>
    new SetupError(`${displayPath(resolve(dir, "problem.json"))}: "checker": ${reason}`);
  if (typeof setting !== "string") {
    const [name, ...args] = setting;
    const program = findProgram(name, dir);
    if (program === undefined) throw invalid(`there is no program "${name}"`);
    return [program, ...args];
  }
  const path = resolve(dir, setting);
  if (!existsSync(path)) throw invalid(`there is no file "${setting}"`);
  if (/\.[cm]?js$/.test(path)) return [process.execPath, path];
  const isCpp = /\.(cc|cpp)$/.test(path);
  const program = isCpp
    ? await compileCpp(path).catch((error) => Promise.reject(invalid(messageOf(error))))
    : findProgram(path);
  if (program !== undefined) return [program];
  throw invalid(isCpp ? `"${setting}" needs g++` : `"${setting}" is not executable`);
}

/** A missing answer is passed as an empty file; `null` means the checker cannot do without it. */
export async function runChecker(
  command: Command,
  dir: string,
  { input, answer }: CaseData,
  output: Buffer,
): Promise<Ruling | null> {
  const files = [
    scratchFile("input", input),
    scratchFile("output", output),
    scratchFile("answer", answer ?? ""),
  ];
  const run = await execute([...command, ...files], {
    cwd: dir,
    limits: { wallMs: HELPER_TIMEOUT_MS },
  });
  for (const file of files) rmSync(file, { force: true });
  if (run.exitCode === 0 && !run.exceeded) return true;
  const crashed = CRASH_TRACE.test(run.stderr);
  const message = excerpt(
    crashed ? (/^\w*Error\b.*/m.exec(run.stderr)?.[0] ?? "it crashed") : run.stderr,
  );
  if (!crashed && (run.exitCode === WRONG_ANSWER || run.exitCode === WRONG_FORMAT)) {
    return message || "rejected, with no reason given";
  }
  if (!crashed && run.exitCode === BROKEN && answer === undefined) return null;
  throw new HelperError(`the checker failed (${describeExit(run)})${message && `: ${message}`}`);
}
