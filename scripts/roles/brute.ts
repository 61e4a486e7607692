import { JuryError } from "../base/errors";
import type { Config } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { solutionEnv } from "../process/environment";
import { isSuccess } from "../process/start";
import { execute, type Program } from "../program/program";
import { clean, withFinalNewline } from "../base/text";
import { openRole } from "./find";
import { FunctionRole } from "./functions/client";
import { describeFailure } from "./reply";

/** A search that has outgrown its input may fill the machine's memory before its time is up. */
const MEMORY_MB = 2048;

export interface Brute {
  name: string;
  /** A right output, or nothing if the input is too large for it. Throws a JuryError if it breaks. */
  solve(input: Buffer): Promise<Buffer | undefined>;
  close(): void;
}

/** A program cannot return `null`, so passing a limit means that the input is too large for it. */
function programBrute(program: Program, { inputFile, outputFile }: Config, wallMs: number): Brute {
  const asSolution = { ...program, env: solutionEnv(program.env) };
  let tooLargeBytes = Infinity;
  return {
    name: program.name,
    async solve(input) {
      if (input.length >= tooLargeBytes) return undefined;
      // It may use the problem's files or the standard streams.
      const files = inputFile ? { [inputFile]: input } : {};
      const run = await execute(asSolution, {
        stdin: input,
        files,
        outputFile,
        limits: { wallMs, memoryMb: MEMORY_MB },
      });
      if (isSuccess(run)) return clean(run.written ?? run.stdout);
      if (run.exceeded !== "wall" && run.exceeded !== "memory")
        throw new JuryError(describeFailure(program, run));
      tooLargeBytes = input.length;
      return undefined;
    },
    close() {},
  };
}

export async function openBrute(problem: Problem, patienceMs: number): Promise<Brute | undefined> {
  const role = await openRole(problem, "brute");
  if (!(role instanceof FunctionRole))
    return role && programBrute(role, problem.config, patienceMs);
  return {
    name: role.name,
    async solve(input) {
      const answer = await role.call("solve", input);
      return answer === null ? undefined : Buffer.from(withFinalNewline(answer));
    },
    close: () => role.close(),
  };
}
