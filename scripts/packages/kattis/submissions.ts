// The example submissions of a Kattis package.

import { SetupError } from "../../base/errors";
import { HEADER } from "../../program/languages";
import { isKnownSource } from "../comments";
import { readExpectedResults, verdictsNamed } from "./domjudge";
import { expectationOf, makeRulebook, readRules, type Rulebook } from "./expectations";
import { canLoad, type Package } from "../package";
import { listProgramsIn, pathsOf, type ProgramFiles } from "../programs";
import { addSolutions, type Expectation, type JurySolution } from "../solutions";
import type { Source } from "../source";
import { sumOf } from "../subtasks";

/** Notes, data, what a compiler leaves, and what the jury has switched off. */
const NO_SOLUTION = /\.(txt|md|json|ya?ml|in|out|ans|o|exe|pyc|class|disabled)$/i;

/** If `submissions.yaml` is faulty, the folders' names still tell what to expect. */
async function openRulebook(into: Package, source: Source): Promise<Rulebook> {
  const hasObjective = into.settings.objective !== undefined;
  try {
    return makeRulebook(await readRules(source), hasObjective);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    into.notes.push(`only their folders give the jury solutions' verdicts: ${error.message}`);
    return makeRulebook({}, hasObjective);
  }
}

/** What DOMjudge's mark in one of its sources says. */
async function findMarked(source: Source, program: ProgramFiles): Promise<Expectation | undefined> {
  for (const path of pathsOf(program).filter(isKnownSource)) {
    if (!canLoad(source, path)) continue;
    const marked = readExpectedResults(await source.text(path));
    if (marked) return marked;
  }
  return undefined;
}

/** Returns whether an accepted one is in a language that judgepack runs. */
export async function addSubmissions(into: Package, source: Source): Promise<boolean> {
  const rulesOf = await openRulebook(into, source);
  const { objective, subtasks = [] } = into.settings;
  const fullScore = objective ? -Infinity : sumOf(subtasks.map(({ points = 0 }) => points));
  const solutions: JurySolution[] = [];
  for (const program of listProgramsIn(source, "submissions", 2)) {
    if (NO_SOLUTION.test(program.path) || pathsOf(program).every((path) => HEADER.test(path)))
      continue;
    const name = program.path.replace("submissions/", "");
    const rules = rulesOf(name);
    const expected =
      (await findMarked(source, program)) ??
      expectationOf(rules, fullScore) ??
      verdictsNamed(name.split("/")[0]);
    const isPython2 = rules.some(({ language }) => language === "python2");
    solutions.push({ ...program, expected, isPython2 });
  }
  return addSolutions(into, source, solutions);
}
