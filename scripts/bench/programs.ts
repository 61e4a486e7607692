import { resolve } from "node:path";
import { findFile, type Problem } from "../problem/workspace";
import { minimalEnv } from "../process/shell";
import { system } from "../process/system";
import { compileCpp, findCompiler, NO_COMPILER } from "../program/cpp";
import { buildToDist } from "../bundle/bundle";
import { scriptProgram } from "../program/engines";
import { type Program, withOrders } from "../program/program";
import { judgeStackMb } from "../program/solution";
import type { Compiled } from "../bundle/source-map";

export interface Competitor {
  name: string;
  program: Program;
  /** The program for the untimed run that measures memory, where it differs. */
  measured?: Program;
  /** A `bundle` must use the problem's output file, if it has one. An `idle` one's output is ignored. */
  kind: "bundle" | "rival" | "idle";
}

function script(
  name: string,
  kind: Competitor["kind"],
  code: Compiled,
  stackMb?: number,
): Competitor {
  const [program, measured] = [false, true].map((isMeasured) =>
    withOrders(scriptProgram(name, code, { stackMb, isMeasured }), { isSolution: true }),
  );
  return { name, kind, program, measured };
}

function shellCommand(line: string, { config }: Problem): Competitor {
  // A problem's files go in a folder of their own, from which `./rival` would not be found.
  const usesFiles = Boolean(config.inputFile ?? config.outputFile);
  const { command, env: added } = system.shellCommand(line, usesFiles ? resolve() : undefined);
  const env = { ...minimalEnv(), ...added };
  return {
    name: line,
    kind: "rival",
    program: { name: line, command, env, cwd: usesFiles ? undefined : resolve() },
  };
}

/** The bundle first, then its rivals. `missing` says why there is no baseline among them. */
export async function prepareCompetitors(
  problem: Problem,
  against: string[],
): Promise<{ competitors: Competitor[]; missing?: string }> {
  const bundle = script(
    "bundle",
    "bundle",
    await buildToDist(problem),
    judgeStackMb(problem.config),
  );
  const others = [
    ...against.map((line) => shellCommand(line, problem)),
    script("empty node", "idle", { code: "", map: "" }),
  ];
  const source = findFile(problem, "baseline.cpp");
  if (source === undefined || findCompiler() === undefined) {
    return {
      competitors: [bundle, ...others],
      missing: source ? `baseline.cpp needs ${NO_COMPILER}` : "there is no baseline.cpp",
    };
  }
  const program: Program = {
    name: "baseline",
    command: [await compileCpp([source])],
    env: minimalEnv(),
  };
  return { competitors: [bundle, { name: "baseline", kind: "rival", program }, ...others] };
}
