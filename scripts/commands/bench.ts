import { addUp, toResults } from "../bench/figures";
import { loadInputs } from "../bench/inputs";
import { preparePrograms } from "../bench/programs";
import { race, type Standing } from "../bench/race";
import { openReferee } from "../judge/referee";
import { plural } from "../problem/text";
import { type Problem, selectProblems } from "../problem/workspace";
import { formatRace } from "../report/bench";
import { print, printNote, showProgress } from "../report/terminal";
import type { BenchResult } from "../types";
import { ACCEPTED, REJECTED } from "./exit-codes";

export interface BenchOptions {
  against?: string[];
  case?: string[];
  input?: string[];
  runs: number;
  cap: number;
  json?: boolean;
}

async function* benchProblem(
  problem: Problem,
  options: BenchOptions,
): AsyncGenerator<BenchResult[]> {
  const groups = await loadInputs(problem, options.case ?? [], options.input ?? []);
  const { programs, missing } = await preparePrograms(problem, options.against ?? []);
  if (missing) printNote(`${problem.id}: no C++ baseline, because ${missing}`);
  const referee = await openReferee(problem);
  try {
    for (const group of groups) {
      const races: Standing[][] = [];
      for (const { name, ...data } of group.inputs) {
        if (!data.answer && !referee.hasChecker)
          printNote(`${name} has no answer, so outputs are checked only against each other`);
        const standings = await race(programs, data, referee, {
          runs: options.runs,
          capMs: 1000 * options.cap,
          onRun: (program, round) =>
            showProgress(`${name}: round ${round} of ${options.runs}, ${program}`),
        });
        races.push(standings);
        yield toResults(problem.id, name, standings);
      }
      if (races.length > 1) yield toResults(problem.id, `${group.name} (sum)`, addUp(races));
    }
  } finally {
    referee.close();
  }
}

export async function bench(ids: string[], options: BenchOptions): Promise<number> {
  const results: BenchResult[] = [];
  for (const problem of selectProblems(ids)) {
    for await (const rows of benchProblem(problem, options)) {
      if (!options.json) print(formatRace(rows));
      results.push(...rows);
    }
  }
  const legend = `Median of ${plural(options.runs, "run")}, its ratio to the bundle's, and peak memory.`;
  print(options.json ? JSON.stringify(results) : legend);
  const isFault = ({ program, status }: BenchResult): boolean =>
    status === "failed" || (program === "bundle" && status === "over");
  return results.some(isFault) ? REJECTED : ACCEPTED;
}
