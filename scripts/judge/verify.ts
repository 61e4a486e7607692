// Checks that a problem's folder holds together: its cases, its solution and its known mistakes.

import { statSync } from "node:fs";
import { join } from "node:path";
import { BuildError, JuryError } from "../errors";
import { type CaseFiles, listCases, listFiles } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { buildBundle } from "../program/bundle";
import { buildProgram, HEADER, isScript, languageOf } from "../program/languages";
import type { Program } from "../program/program";
import { solutionProgram } from "../program/solution";
import { stampOf } from "../program/sources";
import { openValidator } from "../roles/validator";
import { plural, readCleanFile } from "../text";
import { Judge } from "./judge";
import { judgeAll, judgeCase, loadCase, type SessionOptions } from "./session";

/** One line of what `verify` prints. It holds if it has no faults. */
export interface Finding {
  /** `validator`, `solution`, or a file under `wrong/`. */
  subject: string;
  summary: string;
  faults: string[];
  /** Nothing was checked, and the summary says why. */
  isSkipped?: true;
}

const STATED_VERDICT = /^(?:\/\/|#) *Verdict: *(WA|TLE|MLE|RE|OLE|CE)\s*$/m;

/** Hidden files, notes, data, and what editors and compilers leave: all else may be a solution. */
const NOT_SOURCE =
  /(^|\/)(\.|[^./]*$)|~$|\.(txt|md|json|ya?ml|in|out|ans|bak|db|ini|o|exe|pyc|class)$/i;

async function verifyCases(problem: Problem, cases: CaseFiles[]): Promise<Finding> {
  const validator = await openValidator(problem);
  if (!validator) return { subject: "validator", summary: "there is none", faults: [] };
  const faults: string[] = [];
  try {
    for (const files of cases) {
      const data = loadCase(files);
      const ruling =
        "verdict" in data ? data.message : await validator.validate(data.input, data.name);
      if (ruling !== true) faults.push(`${files.name}: ${ruling}`);
    }
  } finally {
    validator.close();
  }
  return {
    subject: "validator",
    summary: `allows ${cases.length - faults.length} of ${plural(cases.length, "case")}`,
    faults,
  };
}

async function verifySolution(
  problem: Problem,
  cases: CaseFiles[],
  options: SessionOptions,
): Promise<Finding> {
  const faults: string[] = [];
  let [accepted, slowestMs] = [0, 0];
  for await (const { result } of judgeAll([{ problem, cases }], options)) {
    if (result.verdict === "AC") accepted++;
    else faults.push([result.case, result.verdict, result.message].filter(Boolean).join(": "));
    slowestMs = Math.max(slowestMs, result.timeMs);
  }
  const time = slowestMs > 0 ? `, in at most ${slowestMs} ms` : "";
  const summary = `AC on ${accepted} of ${plural(cases.length, "case")}${time}`;
  return { subject: "solution", summary, faults };
}

async function buildWrong(
  problem: Problem,
  name: string,
  { engine }: SessionOptions,
): Promise<Program> {
  if (!isScript(name)) return buildProgram(join(problem.dir, name), problem.config);
  return solutionProgram(await buildBundle(problem, name), problem.config, { engine });
}

async function verifyWrong(
  problem: Problem,
  name: string,
  cases: CaseFiles[],
  options: SessionOptions,
): Promise<Finding> {
  if (!languageOf(name))
    return {
      subject: name,
      summary: "judgepack does not run this language",
      faults: [],
      isSkipped: true,
    };
  const stated = STATED_VERDICT.exec(readCleanFile(join(problem.dir, name)).toString())?.[1];
  const finding = (summary: string, ...faults: string[]): Finding => ({
    subject: name,
    summary,
    faults,
  });
  if (!stated) return finding("states no verdict", 'it needs a line such as "// Verdict: WA"');
  const solution = await buildWrong(problem, name, options).catch((error: unknown) => {
    if (stated !== "CE" || !(error instanceof BuildError)) throw error;
  });
  if (!solution) return finding("CE");
  const judge = await Judge.open(problem);
  const seen = new Set<string>();
  try {
    for (const files of cases) {
      const { verdict } = (await judgeCase(problem.id, { judge, solution }, files, options)).result;
      if (verdict === stated) return finding(`${stated} on ${files.name}`);
      seen.add(verdict);
    }
  } finally {
    judge.close();
  }
  return finding(
    `never gets ${stated}`,
    `the cases give it ${[...seen].join(" and ") || "no verdict"}`,
  );
}

function orFault(subject: string, work: Promise<Finding>): Promise<Finding> {
  return work.catch((error: unknown) => {
    if (!(error instanceof JuryError || error instanceof BuildError)) throw error;
    return { subject, summary: "could not be checked", faults: [error.message] };
  });
}

export function listWrongSolutions({ dir }: Problem): string[] {
  return listFiles(join(dir, "wrong"))
    .filter((name) => !NOT_SOURCE.test(name) && !HEADER.test(name))
    .sort()
    .map((name) => `wrong/${name}`);
}

export async function* verifyProblem(
  problem: Problem,
  options: SessionOptions,
): AsyncGenerator<Finding> {
  const cases = listCases(problem);
  yield orFault("validator", verifyCases(problem, cases));
  yield verifySolution(problem, cases, options);
  // Small cases go first, since a plain solution may be slow on the large ones.
  const sizeOf = ({ inputPath }: CaseFiles): number =>
    stampOf(inputPath) ? statSync(inputPath).size : 0;
  const smallFirst = cases.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  for (const name of listWrongSolutions(problem))
    yield orFault(name, verifyWrong(problem, name, smallFirst, options));
}
