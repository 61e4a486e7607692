import type { Config } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { solutionEnv } from "../process/environment";
import { compileReadable } from "../bundle/bundle";
import { engineFor, type ScriptOptions, scriptProgram } from "./engines";
import { featuresToHide } from "../bundle/node-features";
import { withPrelude } from "../bundle/prelude";
import type { Program } from "./program";
import { type Compiled, prepend, withInlineMap } from "../bundle/source-map";

/** The stack that the judge gives, which never passes its memory limit. */
export function judgeStackMb({ judgeStackMb, memoryLimitMb }: Config): number | undefined {
  return judgeStackMb && Math.min(judgeStackMb, memoryLimitMb);
}

/** A bundle under its judge's conditions: engine, stack and library. `debug` prints here. */
export function solutionProgram(
  bundle: Compiled,
  config: Config,
  options: ScriptOptions = {},
): Program {
  const hidden = featuresToHide(bundle.code, config.node).join(" ");
  return scriptProgram("solution.ts", bundle, {
    stackMb: judgeStackMb(config),
    isMeasured: true,
    env: { ...solutionEnv(), JUDGEPACK_DEBUG: "1", JUDGEPACK_HIDE: hidden },
    ...options,
    engine: options.engine ?? engineFor(config),
  });
}

/** The same, set up so that the engine's own stack traces name lines of TypeScript. */
export function tracedProgram(
  bundle: Compiled,
  { config, dir }: Pick<Problem, "config" | "dir">,
  engine = engineFor(config),
): Program {
  const flags = engine.name === "node" ? ["--enable-source-maps"] : [];
  return solutionProgram(withInlineMap(bundle, dir), config, { engine, flags });
}

/**
 * The solution as a profiler or a debugger needs it: not minified, with its map inside, and with no
 * thread of its own, which they would not see. It gets the stack of `stackMb` as from a judge.
 */
export async function inspectableProgram(
  problem: Problem,
  options: Pick<ScriptOptions, "engine" | "flags" | "isDebugged">,
): Promise<Program> {
  const { config, dir } = problem;
  // Node waits for a debugger on the first statement, so a breakpoint there would never be hit.
  const compiled = prepend(await compileReadable(problem), "var __judgepackStart = 0;\n");
  const script = withPrelude(compiled, "// Built by judgepack.", { ...config, stackMb: undefined });
  const stackMb = config.stackMb ?? judgeStackMb(config);
  return solutionProgram(withInlineMap(script, dir, true), config, { ...options, stackMb });
}
