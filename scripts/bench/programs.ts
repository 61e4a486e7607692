import { compileCpp } from "../build/cpp";
import { buildToDist } from "../build/dist";
import { findFile, type Problem } from "../problem/workspace";
import { IS_POSIX, scratchFile } from "../process/cleanup";
import { type Command, measuredNode } from "../process/execute";

export interface Program {
  name: string;
  command: Command;
  /** The command for the untimed run that measures memory, where it differs. */
  measured?: Command;
  /** It solves nothing, so its output is not checked. */
  isIdle?: boolean;
}

function nodeProgram(name: string, code: string): Program {
  const script = scratchFile("program.cjs", code);
  return {
    name,
    command: [process.execPath, script],
    measured: measuredNode(process.execPath, script),
  };
}

function shellProgram(line: string): Program {
  return { name: line, command: IS_POSIX ? ["/bin/sh", "-c", line] : ["cmd.exe", "/c", line] };
}

/** The bundle first, then its rivals. `missing` says why there is no baseline among them. */
export async function preparePrograms(
  problem: Problem,
  against: string[],
): Promise<{ programs: Program[]; missing?: string }> {
  const bundle = nodeProgram("bundle", (await buildToDist(problem)).code);
  const others = [...against.map(shellProgram), { ...nodeProgram("empty node", ""), isIdle: true }];
  const source = findFile(problem, "baseline.cpp");
  const baseline = source && (await compileCpp(source));
  if (baseline) return { programs: [bundle, { name: "baseline", command: [baseline] }, ...others] };
  return {
    programs: [bundle, ...others],
    missing: source ? "g++ is not installed" : "there is no baseline.cpp",
  };
}
