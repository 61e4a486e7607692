// The protocol of most problems: one input, on standard input or in a file, and then one output.

import type { CaseData } from "../problem/cases";
import { type Config, flagsOf } from "../problem/config";
import { execute, type ExecuteOptions, type Program } from "../program/program";
import { compare } from "./compare";
import {
  type Decision,
  findFault,
  fromReply,
  judged,
  limitsOf,
  type Outcome,
  toOutcome,
  withHint,
} from "./outcome";

/** A script reports its peak memory as it ends. Any other program's is known only from samples. */
const NATIVE_SAMPLE_MS = 2;

/** A checker's decision on an output. */
export type Check = (data: CaseData, output: Buffer, signal?: AbortSignal) => Promise<Decision>;

/** Decides whether an output is right, by the checker or else by the problem's comparison. */
export async function judgeOutput(
  config: Config,
  check: Check | undefined,
  data: CaseData,
  output: Buffer,
  signal?: AbortSignal,
): Promise<Decision> {
  if (check) return check(data, output, signal);
  const { name = "", answer, rawAnswer } = data;
  if (answer === undefined) return fromReply({ kind: "unjudged", reason: "" });
  if (rawAnswer?.equals(output)) return judged("AC");
  const flags = flagsOf(config, name);
  // Where Kattis minds the kind of white space, it sees the answer's own line ends.
  const expected = flags.includes("space_change_sensitive") ? (rawAnswer ?? answer) : answer;
  const ruling = compare(expected, output, { ...config, flags });
  return ruling === true ? judged("AC") : judged("WA", ruling);
}

/** How a solution gets its input, and where its output is looked for. */
export function channelsOf(
  { inputFile, outputFile, outputLimitMb }: Config,
  input: Buffer,
): ExecuteOptions {
  return {
    ...(inputFile ? { files: { [inputFile]: input } } : { stdin: input }),
    outputFile,
    outputLimitMb,
  };
}

/** A bundle that never names the input file has most likely waited at standard input. */
function findUnreadInput({ script }: Program, { inputFile }: Config): string | undefined {
  if (!inputFile || !script || script.code.includes(inputFile)) return undefined;
  return `this problem's input is in ${inputFile}`;
}

export async function judgeBatch(
  solution: Program,
  check: Check | undefined,
  config: Config,
  data: CaseData,
  signal?: AbortSignal,
): Promise<Outcome> {
  const { outputFile } = config;
  const run = await execute(solution, {
    ...channelsOf(config, data.input),
    limits: limitsOf(config),
    sampleEveryMs: solution.script ? undefined : NATIVE_SAMPLE_MS,
    signal,
  });
  const output = outputFile ? run.written : run.stdout;
  const fault = findFault(run, solution, config);
  if (fault) {
    const hint = fault.verdict === "RE" ? findUnreadInput(solution, config) : undefined;
    return toOutcome(withHint(fault, hint), run, output ?? run.stdout);
  }
  const instead = run.stdout.length > 0 ? "; the solution printed to standard output instead" : "";
  const lack = (state: string): Outcome =>
    toOutcome(judged("WA", `the output file ${outputFile} is ${state}${instead}`), run, run.stdout);
  if (output === undefined) return lack("missing");
  const decision = await judgeOutput(config, check, data, output, signal);
  if (decision.verdict !== "WA") return toOutcome(decision, run, output);
  if (outputFile && output.length === 0 && instead) return lack("empty");
  return toOutcome(withHint(decision, findUnreadInput(solution, config)), run, output);
}
