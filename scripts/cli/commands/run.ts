import { buildBundle } from "../../program/bundle";
import { engineFor } from "../../program/engines";
import { solutionProgram } from "../../program/solution";
import { withInlineMap } from "../../program/source-map";
import { hasInteractor } from "../../roles/interactor";
import { buildAndTell, chosenEngine } from "../judging";
import { runAttached, runDialogue } from "../run-once";
import { findTarget, readTargetInput } from "../run-target";

export interface RunOptions {
  runtime?: string;
}

export async function run(
  id: string | undefined,
  typedInput: string | undefined,
  options: RunOptions,
): Promise<number> {
  const { problem, input = "-", isBorrowed } = findTarget(id, typedInput);
  const data = input === "-" ? undefined : readTargetInput(problem, input);
  const engine = chosenEngine(options) ?? engineFor(problem.config);
  const bundle = await (isBorrowed ? buildBundle(problem) : buildAndTell(problem));
  if (data && hasInteractor(problem))
    return runDialogue(solutionProgram(bundle, problem.config, { engine }), problem, data);
  const flags = engine.name === "node" ? ["--enable-source-maps"] : [];
  const solution = solutionProgram(withInlineMap(bundle, problem.dir), problem.config, {
    engine,
    flags,
  });
  return runAttached(
    solution,
    problem,
    data?.input,
    hasInteractor(problem) || problem.config.unsupported === "interactive",
  );
}
