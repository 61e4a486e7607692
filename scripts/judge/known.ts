// The solutions whose verdicts are known: those in a problem's `right/` and `wrong/`.

import { join } from "node:path";
import { isFolder } from "../base/paths";
import { readCleanFile } from "../base/text";
import type { Verdict } from "../base/types";
import { listFiles } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { HEADER, mayBeSource } from "../program/languages";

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
