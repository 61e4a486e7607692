import { selectOneInput } from "../../judge/inputs";
import type { Problem } from "../../problem/workspace";
import { debuggedProgram } from "../../profile/debug";
import type { Program } from "../../program/program";
import { buildSolution, hasScript, tracedProgram } from "../../program/solution";
import { hasInteractor } from "../../roles/interactor";
import { buildAndTell, chooseNode, chosenEngine, type JudgingOptions } from "../judging";
import { printNote } from "../report/terminal";
import { checkDialogue, runChecked } from "../run-checked";
import { runAttached, runDialogue } from "../run-once";
import { selectTarget } from "../select";

export interface RunOptions extends JudgingOptions {
  inspect?: boolean;
  port?: number;
  checked?: boolean;
}

/** The judge maps a crash in a dialogue by itself. Otherwise the engine's own trace is shown. */
async function prepare(
  problem: Problem,
  options: RunOptions,
  isDialogue: boolean,
): Promise<Program> {
  if (options.inspect) {
    const engine = chooseNode(problem, options, "--inspect");
    const flags = isDialogue ? [] : ["--enable-source-maps"];
    const { solution, address } = await debuggedProgram(problem, { engine, flags }, options.port);
    printNote(`Waiting for a debugger on ${address}. Ctrl-C gives up.`);
    return solution;
  }
  const engine = chosenEngine(options);
  if (isDialogue || !hasScript(problem))
    return buildSolution(problem, { engine, build: buildAndTell });
  return tracedProgram(await buildAndTell(problem), problem, engine);
}

export async function run(words: string[], options: RunOptions): Promise<number> {
  const { problem, input: name = "-" } = selectTarget(words, options);
  const data = name === "-" ? undefined : await (await selectOneInput(problem, name)).load();
  const isDialogue = data !== undefined && hasInteractor(problem);
  const solution = await prepare(problem, options, isDialogue);
  if (isDialogue) {
    const limits = options.inspect ? { timeLimitMs: Infinity, memoryLimitMb: Infinity } : {};
    const code = await runDialogue(solution, problem, data, limits);
    if (!options.checked) return code;
    return (await checkDialogue(problem, data, chosenEngine(options))) || code;
  }
  const isInteractive = hasInteractor(problem) || problem.config.unsupported === "interactive";
  const attach = (program: Program): Promise<number> =>
    runAttached(program, problem, data?.input, isInteractive);
  return options.checked ? runChecked(problem, chosenEngine(options), attach) : attach(solution);
}
