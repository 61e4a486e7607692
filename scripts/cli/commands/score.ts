import { join } from "node:path";
import { SetupError } from "../../base/errors";
import { Judge } from "../../judge/judge";
import { displayPath } from "../../base/paths";
import type { Problem } from "../../problem/workspace";
import { commandLine } from "../../process/command-line";
import { solutionProgram } from "../../program/solution";
import { listRoleFiles } from "../../roles/find";
import { Bests, summarise } from "../../score/figures";
import { History } from "../../score/history";
import { seededInputs, storedInputs } from "../../score/inputs";
import { runScores } from "../../score/run";
import type { ScoredCase, ScoreReport } from "../../base/types";
import { ACCEPTED, REJECTED } from "../exit-codes";
import { buildAndTell, type JudgingOptions, sessionOptions } from "../judging";
import { formatHistory, formatProgress, formatScoreSummary, scoreRows } from "../report/score";
import { print, showProgress } from "../report/terminal";
import { selectOneProblem } from "../select";

export interface ScoreOptions extends JudgingOptions {
  seeds?: number;
  shape?: string;
  case?: string[];
  comment?: string;
  history?: boolean;
  last?: number;
  json?: boolean;
}

const RUNS_LISTED = 20;

function listHistory(history: History, bests: Bests, { json, last }: ScoreOptions): number {
  const all = Array.from(history.runs(), (run) => summarise(run, bests));
  const runs = all.slice(-(last ?? (json ? Infinity : RUNS_LISTED)));
  print(json ? JSON.stringify(runs) : formatHistory(runs, all.length));
  return ACCEPTED;
}

function lackOfScorer({ id, dir }: Problem, objective: string): SetupError {
  const [path] = listRoleFiles(dir, "checker");
  if (path) return new SetupError(`${displayPath(path)} is still the starting point: fill it in`);
  const remedy = commandLine("new", id, "--objective", objective);
  return new SetupError(`${id} has no checker to give scores; start one with: ${remedy}`);
}

async function scoreProblem(
  problem: Problem,
  history: History,
  bests: Bests,
  options: ScoreOptions,
): Promise<ScoreReport> {
  const { id, config } = problem;
  const { seeds, comment = "" } = options;
  const { engine, jobs } = sessionOptions(options);
  showProgress("building");
  const bundle = await buildAndTell(problem);
  const solution = solutionProgram(bundle, config, { engine });
  const judge = await Judge.open(problem);
  if (!judge.hasOwnRules) throw lackOfScorer(problem, bests.objective);
  const source =
    seeds === undefined
      ? storedInputs(problem, options.case)
      : await seededInputs(problem, seeds, options.shape);
  const inputs = source.list;
  const formatRow = scoreRows(inputs.map(({ name }) => name));
  let done = 0;
  const onCase = (scored: ScoredCase): void => {
    if (!options.json) print(formatRow(scored));
    showProgress(formatProgress(++done, inputs.length));
  };
  showProgress(formatProgress(0, inputs.length));
  try {
    const plan = { judge, solution, bundle: bundle.code, inputs, history, bests, comment, jobs };
    const outputs = displayPath(join(history.dir, "out"));
    return { problem: id, objective: bests.objective, outputs, ...(await runScores(plan, onCase)) };
  } finally {
    source.close();
    judge.close();
  }
}

export async function score(id: string | undefined, options: ScoreOptions): Promise<number> {
  if (options.shape !== undefined && options.seeds === undefined)
    throw new SetupError("--shape goes with --seeds");
  const stored = selectOneProblem(id);
  // With an objective every valid output has its score, so a partial one counts here too.
  const { objective = "max" } = stored.config;
  const timeLimitMs = options.timeLimit ?? stored.config.timeLimitMs;
  const problem = { ...stored, config: { ...stored.config, objective, timeLimitMs } };
  const history = new History(problem);
  const bests = new Bests(objective, history.runs());
  if (options.history) return listHistory(history, bests, options);
  const report = await scoreProblem(problem, history, bests, options);
  print(options.json ? JSON.stringify(report) : formatScoreSummary(report));
  return report.failed.length === 0 ? ACCEPTED : REJECTED;
}
