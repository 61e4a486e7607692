import type { Problem } from "../../problem/workspace";
import { debuggedProgram } from "../../profile/debug";
import { buildBundle } from "../../bundle/bundle";
import { engineFor } from "../../program/engines";
import type { Program } from "../../program/program";
import { solutionProgram, tracedProgram } from "../../program/solution";
import { hasInteractor } from "../../roles/interactor";
import { chooseNode } from "../inspector";
import { buildAndTell, chosenEngine } from "../judging";
import { printNote } from "../report/terminal";
import { checkDialogue, runChecked } from "../run-checked";
import { runAttached, runDialogue } from "../run-once";
import { findTarget, readTargetInput, type Target } from "../run-target";

export interface RunOptions {
  runtime?: string;
  inspect?: boolean;
  port?: number;
  checked?: boolean;
}

/** The judge maps a crash in a dialogue by itself. Otherwise the engine's own trace is shown. */
async function prepareBundle(
  { problem, isBorrowed }: Target,
  options: RunOptions,
  isDialogue: boolean,
): Promise<Program> {
  const { config, dir } = problem;
  const engine = chosenEngine(options) ?? engineFor(config);
  const bundle = await (isBorrowed ? buildBundle(problem) : buildAndTell(problem));
  if (isDialogue) return solutionProgram(bundle, config, { engine });
  return tracedProgram(bundle, { config, dir }, engine);
}

async function prepareToDebug(
  problem: Problem,
  options: RunOptions,
  isDialogue: boolean,
): Promise<Program> {
  const engine = chooseNode(problem, options, "--inspect");
  const flags = isDialogue ? [] : ["--enable-source-maps"];
  const { solution, address } = await debuggedProgram(problem, { engine, flags }, options.port);
  printNote(`Waiting for a debugger on ${address}. Ctrl-C gives up.`);
  return solution;
}

function withoutLimits(problem: Problem): Problem {
  const config = { ...problem.config, timeLimitMs: Infinity, memoryLimitMb: Infinity };
  return { ...problem, config };
}

export async function run(
  id: string | undefined,
  typedInput: string | undefined,
  options: RunOptions,
): Promise<number> {
  const target = findTarget(id, typedInput);
  const { problem, input = "-" } = target;
  const data = input === "-" ? undefined : readTargetInput(problem, input);
  const isDialogue = data !== undefined && hasInteractor(problem);
  const solution = await (options.inspect
    ? prepareToDebug(problem, options, isDialogue)
    : prepareBundle(target, options, isDialogue));
  if (isDialogue) {
    const code = await runDialogue(
      solution,
      options.inspect ? withoutLimits(problem) : problem,
      data,
    );
    return options.checked
      ? (await checkDialogue(problem, data, chosenEngine(options))) || code
      : code;
  }
  const isInteractive = hasInteractor(problem) || problem.config.unsupported === "interactive";
  const attach = (program: Program): Promise<number> =>
    runAttached(program, problem, data?.input, isInteractive);
  return options.checked ? runChecked(problem, chosenEngine(options), attach) : attach(solution);
}
