// The solutions whose verdicts are known: those in a problem's `right/` and `wrong/`.

import { statSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../base/errors";
import { inParallel } from "../base/in-parallel";
import { isFolder } from "../base/paths";
import { type CaseFiles, listCases, listFiles } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { buildBundle } from "../bundle/bundle";
import { buildProgram, HEADER, isScript, languageOf, mayBeSource } from "../program/languages";
import type { Program } from "../program/program";
import { solutionProgram } from "../program/solution";
import { stampOf } from "../base/sources";
import { readCleanFile } from "../base/text";
import type { Verdict } from "../base/types";
import type { Judge } from "./judge";
import type { Decision } from "./outcome";
import { loadCase, type SessionOptions } from "./session";

const VERDICT = "(?:AC|WA|TLE|MLE|RE|OLE|CE|rejected)";
const STATED = new RegExp(`^(?://|#) *Verdict: *(${VERDICT}(?: or ${VERDICT})*)\\s*$`, "m");
export const REJECTIONS: Verdict[] = ["WA", "TLE", "MLE", "RE", "OLE"];

/** Hidden files, notes, data, and what editors and compilers leave: all else may be a solution. */
const NOT_SOURCE =
  /(^|\/)(\.|[^./]*$)|~$|\.(txt|md|json|ya?ml|in|out|ans|bak|db|ini|o|exe|pyc|class)$/i;

/** A folder that is named like a source, such as `big.cpp/`, is one solution of several files. */
function solutionOf(file: string): string {
  const parts = file.split("/");
  return parts.slice(0, parts.findIndex(mayBeSource) + 1 || parts.length).join("/");
}

export function listKnown({ dir }: Problem, folder: "right" | "wrong"): string[] {
  return [...new Set(listFiles(join(dir, folder)).map(solutionOf))]
    .filter((name) => !NOT_SOURCE.test(name) && !HEADER.test(name))
    .sort()
    .map((name) => `${folder}/${name}`);
}

/** What follows `Verdict:` in a wrong solution's source, and the verdicts that this stands for. */
export function readStated(
  { dir }: Problem,
  name: string,
): { words: string; verdicts: Verdict[] } | undefined {
  const path = join(dir, name);
  const files = isFolder(path) ? listFiles(path).map((file) => join(path, file)) : [path];
  const words = files.map((file) => STATED.exec(readCleanFile(file).toString())?.[1]).find(Boolean);
  const expand = (word: string): Verdict[] =>
    word === "rejected" ? REJECTIONS : [word as Verdict];
  return words === undefined ? undefined : { words, verdicts: words.split(" or ").flatMap(expand) };
}

/** The program, or else why this machine cannot run it. Throws a BuildError if it is at fault. */
export async function buildKnown(
  problem: Problem,
  name: string,
  { engine }: SessionOptions,
): Promise<Program | string> {
  const path = join(problem.dir, name);
  if (!languageOf(name)) return "judgepack does not run this language";
  if (isScript(name) && !isFolder(path))
    return solutionProgram(await buildBundle(problem, name), problem.config, { engine });
  // Solutions written for a judge often read a file of their author's unless this is defined.
  return buildProgram(path, problem.config, ["ONLINE_JUDGE"]).catch((error: unknown) => {
    if (error instanceof SetupError) return error.message;
    throw error;
  });
}

/** Small cases go first, since a plain solution may be slow on the large ones. */
export function listSmallFirst(problem: Problem): CaseFiles[] {
  const sizeOf = (path: string): number => (stampOf(path) ? statSync(path).size : 0);
  return listCases(problem)
    .map((files) => ({ files, size: sizeOf(files.inputPath) }))
    .sort((a, b) => a.size - b.size)
    .map(({ files }) => files);
}

export interface Trial extends Pick<Decision, "verdict" | "message" | "cause"> {
  name: string;
  /** CPU time, or the time on the clock where that is not known. */
  timeMs: number;
}

/** Judges the cases in order, and perhaps a few beyond the first that gives one of the verdicts. */
export async function judgeUntil(
  verdicts: Verdict[],
  { judge, solution }: { judge: Judge; solution: Program },
  cases: CaseFiles[],
  options: SessionOptions,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  await inParallel(cases.length, options.jobs, async (index) => {
    const { name } = cases[index];
    const data = loadCase(cases[index]);
    const limits = { timeLimitMs: options.timeLimitMs?.(name) };
    const outcome =
      "verdict" in data
        ? { ...data, timeMs: 0, elapsedMs: 0 }
        : await judge.attempt(solution, data, limits);
    const { verdict, message, cause, timeMs, elapsedMs } = outcome;
    trials[index] = { name, verdict, message, cause, timeMs: timeMs || Math.round(elapsedMs) };
    return !verdicts.includes(verdict);
  });
  return trials;
}
