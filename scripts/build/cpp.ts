import { basename } from "node:path";
import { BuildError } from "../errors";
import { scratchPath } from "../process/cleanup";
import { describeExit, execute } from "../process/execute";
import { findProgram } from "../process/find-program";

const COMPILE_TIMEOUT_MS = 120_000;

/** Builds a program with `g++ -O2` and returns its path, or nothing where there is no g++. */
export async function compileCpp(source: string): Promise<string | undefined> {
  const compiler = findProgram("g++");
  if (compiler === undefined) return undefined;
  const program = scratchPath("program.exe");
  const run = await execute([compiler, "-O2", "-o", program, source], {
    env: process.env,
    limits: { wallMs: COMPILE_TIMEOUT_MS },
  });
  if (run.exitCode === 0) return program;
  const reason = /error.*/.exec(run.stderr)?.[0] ?? describeExit(run);
  throw new BuildError(`${basename(source)} does not compile: ${reason}`);
}
