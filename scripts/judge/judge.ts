// The judge that the command line and jest share. It returns results and prints nothing.

import { existsSync } from "node:fs";
import { buildBundle } from "../build/bundle";
import type { Compiled } from "../build/source-map";
import { BuildError, messageOf } from "../errors";
import { displayPath } from "../paths";
import { type CaseData, type CaseFiles, readCase } from "../problem/cases";
import { describeUnsupported } from "../problem/config";
import type { Problem } from "../problem/workspace";
import type { CaseResult } from "../types";
import { openReferee } from "./referee";
import { type Decision, Submission } from "./submission";

export interface JudgeOptions {
  /** How to get the bundle; by default it is built from `solution.ts` and not saved. */
  build?: (problem: Problem) => Promise<Compiled>;
  runtime?: string;
  signal?: AbortSignal;
}

export interface Judge {
  judgeCase(files: CaseFiles): Promise<CaseResult>;
  /** Judges a case that is not stored in files. */
  judgeData(name: string, data: CaseData): Promise<CaseResult>;
  close(): void;
}

function withoutRunning(
  problem: Problem,
  name: string,
  { verdict, message }: Decision,
): CaseResult {
  return { problem: problem.id, case: name, verdict, timeMs: 0, memoryMb: 0, message };
}

/** The one result of a problem that has nothing to judge. */
export function noCasesResult(problem: Problem): CaseResult {
  const message = "there are no cases: add samples/1.in and samples/1.ans";
  return withoutRunning(problem, "", { verdict: "FAIL", message });
}

function isBlank({ input, answer }: CaseData): boolean {
  return [input, answer].every((bytes) => !/\S/.test(bytes?.toString() ?? ""));
}

/** The case's contents, or the reason why it is broken. */
function loadCase(files: CaseFiles): CaseData | string {
  const path = displayPath(files.inputPath);
  if (!existsSync(files.inputPath)) return `${path} is missing`;
  try {
    const data = readCase(files);
    if (!files.name.startsWith("samples/") || !isBlank(data)) return data;
    return `this sample is empty: fill in ${path} and its answer`;
  } catch (error) {
    return `cannot read the case: ${messageOf(error)}`;
  }
}

/** The bundle, or the decision that every case gets without running. */
async function build(problem: Problem, options: JudgeOptions): Promise<Compiled | Decision> {
  try {
    const bundle = await (options.build ?? buildBundle)(problem);
    const { unsupported } = problem.config;
    return unsupported ? { verdict: "FAIL", message: describeUnsupported(unsupported) } : bundle;
  } catch (error) {
    if (error instanceof BuildError) return { verdict: "CE", message: error.message };
    throw error;
  }
}

export async function openJudge(problem: Problem, options: JudgeOptions = {}): Promise<Judge> {
  const referee = await openReferee(problem);
  const built = await build(problem, options);
  const submission = "verdict" in built ? built : new Submission(built, referee, options.runtime);

  async function judge(name: string, data: CaseData | string): Promise<CaseResult> {
    if ("verdict" in submission) return withoutRunning(problem, name, submission);
    if (typeof data === "string")
      return withoutRunning(problem, name, { verdict: "FAIL", message: data });
    const { verdict, timeMs, memoryMb, message } = await submission.judge(
      data,
      problem.config,
      options.signal,
    );
    return { problem: problem.id, case: name, verdict, timeMs, memoryMb, message };
  }

  return {
    judgeCase: (files) => judge(files.name, loadCase(files)),
    judgeData: judge,
    close: () => referee.close(),
  };
}
