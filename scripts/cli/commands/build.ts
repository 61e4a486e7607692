import { buildBundle, buildToDist, distPath, isDistCurrent } from "../../bundle/bundle";
import { BuildError } from "../../base/errors";
import { displayPath } from "../../base/paths";
import { selectProblems } from "../select";
import type { Problem } from "../../problem/workspace";
import { ACCEPTED, print, printNote, REJECTED } from "../terminal";

export interface BuildOptions {
  check?: boolean;
}

async function buildOne(problem: Problem, { check }: BuildOptions): Promise<void> {
  const path = displayPath(distPath(problem));
  const bundle = await (check ? buildBundle(problem) : buildToDist(problem));
  if (check && !isDistCurrent(problem, bundle))
    throw new BuildError(`${path} is out of date; build it`);
  for (const note of bundle.notes) printNote(`${problem.id}: ${note}`);
  print(`${path}  ${(Buffer.byteLength(bundle.code) / 1024).toFixed(1)} KB`);
}

export async function build(ids: string[], options: BuildOptions): Promise<number> {
  let exitCode = ACCEPTED;
  for (const problem of selectProblems(ids)) {
    try {
      await buildOne(problem, options);
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      printNote(`${problem.id}: ${error.message}`);
      exitCode = REJECTED;
    }
  }
  return exitCode;
}
