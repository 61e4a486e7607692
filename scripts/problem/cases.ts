import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SetupError } from "../errors";
import { byName, readCleanFile } from "./text";
import type { Problem } from "./workspace";

export interface CaseFiles {
  /** Such as `samples/1`. */
  name: string;
  inputPath: string;
  answerPath?: string;
}

export interface CaseData {
  input: Buffer;
  answer?: Buffer;
}

const CASE_FILE = /\.(in|ans|out)$/;

/** The answer beside `NAME.in`. Where both exist, `.out` may be a stray output, so `.ans` wins. */
export function findAnswer(inputPath: string): string | undefined {
  if (!inputPath.endsWith(".in")) return undefined;
  return ["ans", "out"].map((ending) => inputPath.slice(0, -2) + ending).find(existsSync);
}

function listFolder(problem: Problem, folder: string): CaseFiles[] {
  const dir = join(problem.dir, folder);
  if (!existsSync(dir)) return [];
  // An answer with no input is listed too, so that a misnamed file fails and is not skipped.
  const stems = readdirSync(dir, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => CASE_FILE.test(file) && !/(^|\/)\./.test(file))
    .map((file) => file.replace(CASE_FILE, ""));
  return [...new Set(stems)].sort(byName).map((stem) => {
    const inputPath = join(dir, `${stem}.in`);
    return { name: `${folder}/${stem}`, inputPath, answerPath: findAnswer(inputPath) };
  });
}

export function listCases(problem: Problem): CaseFiles[] {
  return [...listFolder(problem, "samples"), ...listFolder(problem, "cases")];
}

/** Whether a name fits a pattern, which may leave out the folder, end in `.in`, and use `*`. */
function matchesName(name: string, pattern: string): boolean {
  const pieces = pattern.replace(CASE_FILE, "").split("*");
  const literal = pieces.map((piece) => piece.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"));
  return new RegExp(`(^|/)${literal.join(".*")}$`).test(name);
}

/** The names that fit any of the patterns, or all of them when there are no patterns. */
export function selectNames(kind: string, names: string[], patterns: string[] = []): string[] {
  if (patterns.length === 0) return names;
  const unmatched = patterns.find((pattern) => !names.some((name) => matchesName(name, pattern)));
  if (unmatched !== undefined) {
    throw new SetupError(
      `no ${kind} is called "${unmatched}"; known: ${names.join(", ") || "none"}`,
    );
  }
  return names.filter((name) => patterns.some((pattern) => matchesName(name, pattern)));
}

export function readCase({ inputPath, answerPath }: CaseFiles): CaseData {
  return {
    input: readCleanFile(inputPath),
    answer: answerPath === undefined ? undefined : readCleanFile(answerPath),
  };
}
