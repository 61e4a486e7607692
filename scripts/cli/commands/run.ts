import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { pathToFileURL } from "node:url";
import { Dialogue } from "../../judge/dialogue";
import { Judge } from "../../judge/judge";
import type { CaseData } from "../../problem/cases";
import type { Problem } from "../../problem/workspace";
import { scratchFile, withScratchFolder } from "../../process/cleanup";
import { describeExit } from "../../process/start";
import { buildBundle } from "../../program/bundle";
import { engineFor } from "../../program/engines";
import { type Program, startProgram, workingFolder } from "../../program/program";
import { solutionProgram } from "../../program/solution";
import { type Compiled, LIBRARY_PREFIX } from "../../program/source-map";
import { hasInteractor } from "../../roles/interactor";
import { ACCEPTED, REJECTED } from "../exit-codes";
import { readInput } from "../input";
import { buildAndTell, chosenEngine } from "../judging";
import { formatVerdict } from "../report/results";
import { print, printNote } from "../report/terminal";
import { findTarget, readTargetInput } from "../run-target";

export interface RunOptions {
  runtime?: string;
}

/** With this, the engine's own stack traces name lines of TypeScript. */
function withInlineMap({ code, map }: Compiled, problem: Problem): Compiled {
  const json = JSON.parse(map) as { sources: string[] };
  const folder = pathToFileURL(join(problem.dir, "/"));
  const sources = json.sources.map((source) =>
    source.startsWith(LIBRARY_PREFIX) ? source : new URL(source, folder).href,
  );
  const encoded = Buffer.from(JSON.stringify({ ...json, sources })).toString("base64");
  return { code: `${code}//# sourceMappingURL=data:application/json;base64,${encoded}\n`, map };
}

/** Runs on the user's own streams. A problem's files lie in a folder made for this run. */
function runAttached(
  solution: Program,
  { id, config }: Problem,
  input: Buffer | undefined,
  isInteractive: boolean,
): Promise<number> {
  const { inputFile, outputFile } = config;
  const program = inputFile || outputFile ? solution : { ...solution, cwd: process.cwd() };
  return withScratchFolder(async (dir) => {
    const cwd = workingFolder(program, dir);
    if (inputFile)
      writeFileSync(join(cwd, inputFile), input ?? (await readInput("-", "the input")));
    const stdin = inputFile
      ? "ignore"
      : input
        ? openSync(scratchFile("input", input), "r")
        : "inherit";
    if (stdin === "inherit" && isatty(0)) {
      printNote(
        isInteractive ? "You are the judge: type its lines." : "Type the input, then Ctrl-D.",
      );
    }
    const { finished } = await startProgram(program, {
      dir,
      stdin,
      stdout: "inherit",
      stderr: "inherit",
    });
    const exit = await finished;
    if (typeof stdin === "number") closeSync(stdin);
    if (exit.signal) printNote(`${id}: ${describeExit(exit)}`);
    const isMissing = outputFile !== undefined && !existsSync(join(cwd, outputFile));
    if (isMissing) printNote(`${id}: the output file ${outputFile} is missing`);
    else if (outputFile) process.stdout.write(readFileSync(join(cwd, outputFile)));
    return exit.exitCode === 0 && !isMissing ? ACCEPTED : REJECTED;
  });
}

/** Gives the input to the interactor, and prints the dialogue. */
async function runDialogue(solution: Program, problem: Problem, data: CaseData): Promise<number> {
  const judge = await Judge.open(problem);
  const dialogue = new Dialogue(Infinity);
  const { verdict, message, stderr } = await judge
    .attempt(solution, data, { dialogue })
    .finally(() => judge.close());
  print(dialogue.toString());
  printNote(`${stderr}${formatVerdict(verdict)}${message && `: ${message}`}`);
  return verdict === "AC" ? ACCEPTED : REJECTED;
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
  const solution = solutionProgram(withInlineMap(bundle, problem), problem.config, {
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
