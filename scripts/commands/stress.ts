import { randomInt } from "node:crypto";
import { buildToDist } from "../build/dist";
import { SetupError } from "../errors";
import { displayPath } from "../paths";
import { selectNames } from "../problem/cases";
import { plural } from "../problem/text";
import { type Problem, selectOneProblem } from "../problem/workspace";
import { formatCounterexample } from "../report/counterexample";
import { formatVerdict } from "../report/results";
import { commandLine, print, showProgress } from "../report/terminal";
import { Rig } from "../stress/rig";
import { saveCase } from "../stress/save";
import { type Failure, type Findings, search } from "../stress/search";
import { Shrinker } from "../stress/shrink";
import { ACCEPTED, REJECTED } from "./exit-codes";

export interface StressOptions {
  seed?: number;
  runs?: number;
  seconds?: number;
  shape?: string[];
}

const DEFAULT_SECONDS = 20;
/** Shrinking may use what the search left of its time, and this much more. */
const SHRINK_MS = 10_000;

function reportSuccess({ runs, unjudged }: Findings): number {
  if (unjudged === runs) {
    throw new SetupError(
      `no output was judged in ${plural(runs, "run")}: brute.ts answered none of the inputs`,
    );
  }
  print(`No counterexample in ${plural(runs, "run")}.`);
  if (unjudged > 0)
    print(`${unjudged} of them had no answer, and were tested for crashes and limits only.`);
  return ACCEPTED;
}

async function reportFailure(
  problem: Problem,
  rig: Rig,
  found: Failure,
  shapes: string[],
  deadline: number,
): Promise<void> {
  const shrinker = new Shrinker(rig, deadline, ({ input }) =>
    showProgress(`shrinking: ${input.length} bytes`),
  );
  const { failure, isPartial } = await shrinker.minimise(found, shapes);
  const { trial, shape, seed } = failure;
  const { files, isNew } = saveCase(problem, trial);
  const [before, after] = [found.trial.input.length, trial.input.length];
  if (after < before) print(`Shrunk from ${before} bytes to ${after}.`);
  if (isPartial) print("Shrinking was cut short, so a smaller input may fail too.");
  print();
  print(`${formatCounterexample(trial)}\n`);
  print(`${isNew ? "Saved as" : "Already stored as"} ${displayPath(files.inputPath)}`);
  if (trial.answer === undefined && !rig.referee.hasChecker)
    print("It is too large for brute.ts, so add its .ans file yourself.");
  print(`Reproduce:  ${commandLine("test", problem.id, "--case", files.name)}`);
  print(
    `Find again: ${commandLine("stress", problem.id, "--shape", shape, "--seed", seed, "--runs", 1)}`,
  );
}

export async function stress(id: string | undefined, options: StressOptions): Promise<number> {
  const problem = selectOneProblem(id);
  const rig = await Rig.open(problem, await buildToDist(problem));
  try {
    const shapes = selectNames("shape", await rig.generator.call("shapes"), options.shape);
    const { seed = randomInt(1e6), runs = Infinity } = options;
    const { seconds = options.runs === undefined ? DEFAULT_SECONDS : Infinity } = options;
    const started = performance.now();
    print(`Stressing ${problem.id} from seed ${seed}, with ${plural(shapes.length, "shape")}.`);
    const plan = { shapes, seed, runs, deadline: started + 1000 * seconds };
    const findings = await search(rig, plan, (run, { shape }) =>
      showProgress(`run ${run}: ${shape}`),
    );
    const { failure } = findings;
    if (failure === undefined) return reportSuccess(findings);
    print(
      `${formatVerdict(failure.trial.verdict)} on run ${findings.runs} (shape ${failure.shape}, seed ${failure.seed}).`,
    );
    const searchEnd = started + 1000 * (options.seconds ?? DEFAULT_SECONDS);
    await reportFailure(
      problem,
      rig,
      failure,
      shapes,
      Math.max(searchEnd, performance.now()) + SHRINK_MS,
    );
    return REJECTED;
  } finally {
    rig.close();
  }
}
