import { mkdirSync, rmSync } from "node:fs";
import type { Compiled } from "../build/source-map";
import { HelperError } from "../helpers/helper";
import type { CaseData } from "../problem/cases";
import type { Config } from "../problem/config";
import { scratchFile, scratchPath } from "../process/cleanup";
import { execute, MAX_OUTPUT_MB, measuredNode, type Run } from "../process/execute";
import type { CaseResult } from "../types";
import { BUNDLE_FILE, describeCrash } from "./crash";
import type { Referee } from "./referee";

export type ProblemLimits = Pick<Config, "timeLimitMs" | "memoryLimitMb">;
export type Decision = Pick<CaseResult, "verdict" | "message">;

export interface Outcome extends Omit<CaseResult, "problem" | "case"> {
  output: Buffer;
}

/** The solution ran well, but there is nothing to judge its output by. */
export const NO_ANSWER =
  "there is no answer to judge by: add an .ans or .out file beside the input";

/** Only a solution that sleeps or waits ever meets this: a busy one runs out of CPU time first. */
export function backstopMs(timeLimitMs: number): number {
  return 3 * timeLimitMs + 3000;
}

/** Short lines printed without end use up the time before they reach the output limit. */
function printing({ stdout }: Run): string {
  const kb = Math.round(stdout.length / 1024);
  return kb >= 256 ? `, and had printed ${kb} KB by then` : "";
}

/** The verdict for a run that passed a limit or crashed, whatever it printed before. */
function findFault(run: Run, limits: ProblemLimits, bundle: Compiled): Decision | undefined {
  const { timeLimitMs, memoryLimitMb } = limits;
  switch (run.exceeded) {
    case "output":
      return { verdict: "OLE", message: `printed more than ${MAX_OUTPUT_MB} MB` };
    case "memory":
      return { verdict: "MLE", message: `used more than ${memoryLimitMb} MB` };
    case "cpu":
      return {
        verdict: "TLE",
        message: `used more than ${timeLimitMs} ms of CPU time${printing(run)}`,
      };
    case "wall":
      return {
        verdict: "TLE",
        message: `still running after ${backstopMs(timeLimitMs)} ms; is it waiting for something?`,
      };
  }
  if (run.exitCode === 0) return undefined;
  if (run.signal && run.stderr.includes("heap out of memory")) {
    return { verdict: "MLE", message: "filled Node's heap" };
  }
  return { verdict: "RE", message: describeCrash(run, bundle) };
}

export async function judgeOutput(
  referee: Referee,
  data: CaseData,
  output: Buffer,
): Promise<Decision> {
  try {
    const ruling = await referee.rule(data, output);
    if (ruling === null) return { verdict: "FAIL", message: NO_ANSWER };
    return ruling === true ? { verdict: "AC", message: "" } : { verdict: "WA", message: ruling };
  } catch (error) {
    if (error instanceof HelperError) return { verdict: "FAIL", message: error.message };
    throw error;
  }
}

/** A bundle, put where it sees no `node_modules` and none of the user's files, ready to judge. */
export class Submission {
  private readonly path: string;
  private readonly cwd = scratchPath("cwd");

  constructor(
    private readonly bundle: Compiled,
    private readonly referee: Referee,
    private readonly runtime: string = process.execPath,
  ) {
    this.path = scratchFile(BUNDLE_FILE, bundle.code);
    mkdirSync(this.cwd);
  }

  async judge(data: CaseData, limits: ProblemLimits, signal?: AbortSignal): Promise<Outcome> {
    const { timeLimitMs, memoryLimitMb } = limits;
    // Input comes from a file, so /dev/stdin opens, and the solution need not read all of it.
    const inputPath = scratchFile("input", data.input);
    const run = await execute(measuredNode(this.runtime, this.path), {
      inputPath,
      cwd: this.cwd,
      limits: { cpuMs: timeLimitMs, memoryMb: memoryLimitMb, wallMs: backstopMs(timeLimitMs) },
      signal,
    }).finally(() => rmSync(inputPath, { force: true }));
    const decision =
      findFault(run, limits, this.bundle) ?? (await judgeOutput(this.referee, data, run.stdout));
    return {
      ...decision,
      timeMs: Math.round(run.cpuMs),
      memoryMb: Math.round(run.memoryMb * 10) / 10,
      output: run.stdout,
    };
  }
}
