// What the two arguments of `run` and `profile` mean.

import { existsSync } from "node:fs";
import { SetupError } from "../base/errors";
import { isFolder, PACKAGE_DIR } from "../base/paths";
import { type CaseData, listCases, nameMatcher, readCase } from "../problem/cases";
import { exactId, findId, idAt, selectOneProblem, unknownProblem } from "./select";
import { findRoot, listProblemIds, loadProblem, type Problem } from "../problem/workspace";
import { readNamedFile } from "../base/text";

export interface Target {
  problem: Problem;
  /** A file or a case. */
  input?: string;
  /** One of the package's own problems, which has no place in the user's `dist/`. */
  isBorrowed?: boolean;
}

function isInputFile(typed: string): boolean {
  return typed === "-" || (existsSync(typed) && !isFolder(typed) && !/\.(ts|json)$/.test(typed));
}

/** A lone argument may be an input: a file in a problem's folder, or one for the current problem. */
function asLoneInput(root: string, typed: string): Target | undefined {
  const id = idAt(root) ?? (isInputFile(typed) ? idAt(root, typed) : undefined);
  const problem = id === undefined ? undefined : loadProblem(root, id);
  const isInput =
    problem &&
    (isInputFile(typed) ||
      listCases(problem)
        .map(({ name }) => name)
        .some(nameMatcher(typed)));
  return isInput ? { problem, input: typed } : undefined;
}

/** With `takesShapes`, a lone name that means nothing else is taken for a shape of the current problem. */
export function findTarget(
  typed: string | undefined,
  input: string | undefined,
  takesShapes = false,
): Target {
  const root = findRoot();
  if (typed === undefined || (root && exactId(root, typed)))
    return { problem: selectOneProblem(typed), input };
  const borrow = (id: string): Target => ({
    problem: loadProblem(PACKAGE_DIR, id),
    input,
    isBorrowed: true,
  });
  const packed = listProblemIds(PACKAGE_DIR);
  if (packed.includes(typed)) return borrow(typed);
  const lone = root && input === undefined && asLoneInput(root, typed);
  if (lone) return lone;
  const own = root && findId(root, typed);
  if (own) return { problem: loadProblem(root, own), input };
  const borrowed = findId(PACKAGE_DIR, typed);
  if (borrowed) return borrow(borrowed);
  const current = takesShapes && root && input === undefined && idAt(root);
  if (current) return { problem: loadProblem(root, current), input: typed };
  throw unknownProblem(typed, [...new Set([...(root ? listProblemIds(root) : []), ...packed])]);
}

export function isFileOrCase(problem: Problem, typed: string): boolean {
  const matches = nameMatcher(typed);
  return (
    (existsSync(typed) && !isFolder(typed)) || listCases(problem).some(({ name }) => matches(name))
  );
}

/** The file of that name, or else the case that `test` calls so. */
export function readTargetInput(problem: Problem, typed: string): CaseData {
  if (existsSync(typed) && !isFolder(typed)) return { input: readNamedFile(typed) };
  const matches = nameMatcher(typed);
  const cases = listCases(problem).filter(({ name }) => matches(name));
  const chosen = cases.length === 1 ? cases[0] : cases.find(({ name }) => name === typed);
  if (chosen) return readCase(chosen);
  if (cases.length > 0)
    throw new SetupError(
      `"${typed}" could be ${cases
        .slice(0, 5)
        .map(({ name }) => name)
        .join(" or ")}`,
    );
  if (isFolder(typed)) return { input: readNamedFile(typed) };
  throw new SetupError(`there is no file "${typed}", and ${problem.id} has no case of that name`);
}
