// The two ways in which `run` connects a solution: to the user's streams, or to the interactor.

import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { Dialogue } from "../judge/dialogue";
import { type AttemptOptions, Judge } from "../judge/judge";
import type { CaseData } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import { scratchFile, withScratchFolder } from "../process/cleanup";
import { describeExit } from "../process/start";
import { system } from "../process/system";
import { type Program, startProgram, workingFolder } from "../program/program";
import { ACCEPTED, REJECTED } from "./exit-codes";
import { readInput } from "./input";
import { formatScore } from "./report/points";
import { formatVerdict } from "./report/results";
import { print, printNote } from "./report/terminal";

/** Runs on the user's own streams. A problem's files lie in a folder made for this run. */
export function runAttached(
  solution: Program,
  { id, config }: Problem,
  given: Buffer | undefined,
  isInteractive: boolean,
): Promise<number> {
  const { inputFile, outputFile } = config;
  const program = inputFile || outputFile ? solution : { ...solution, cwd: process.cwd() };
  return withScratchFolder(async (dir) => {
    const cwd = workingFolder(program, dir);
    const mustRead = inputFile || !(isInteractive || system.terminal.isFaithful);
    const input = given ?? (mustRead ? await readInput("-", "the input") : undefined);
    if (inputFile && input) writeFileSync(join(cwd, inputFile), input);
    const stdin = inputFile
      ? "ignore"
      : input
        ? openSync(scratchFile("input", input), "r")
        : "inherit";
    if (stdin === "inherit" && isatty(0)) {
      printNote(
        isInteractive
          ? "You are the judge: type its lines."
          : `Type the input, then ${system.terminal.endKeys}.`,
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
export async function runDialogue(
  solution: Program,
  problem: Problem,
  data: CaseData,
  limits: AttemptOptions,
): Promise<number> {
  const judge = await Judge.open(problem);
  const dialogue = new Dialogue(Infinity);
  const { verdict, score, message, stderr } = await judge
    .attempt(solution, data, { ...limits, dialogue })
    .finally(() => judge.close());
  print(dialogue.toString());
  const words = message || (score === undefined ? "" : `score ${formatScore(score)}`);
  printNote(`${stderr}${formatVerdict(verdict)}${words && `: ${words}`}`);
  return verdict === "AC" ? ACCEPTED : REJECTED;
}
