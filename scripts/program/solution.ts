import { dirname } from "node:path";
import { SetupError } from "../base/errors";
import { displayPath, isFolder } from "../base/paths";
import type { Config } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { minimalEnv } from "../process/shell";
import { buildBundle, type Bundle, compileReadable } from "../bundle/bundle";
import { type Engine, engineFor, type ScriptOptions, scriptProgram } from "./engines";
import { secondRunMb } from "../bundle/deep-recursion";
import { finish } from "../bundle/finish";
import { featuresToHide } from "../bundle/node-features";
import { withPrelude } from "../bundle/prelude";
import { type Program, withOrders } from "./program";
import { type Compiled, prepend, withInlineMap } from "../bundle/source-map";
import { buildProgram, isScript } from "./languages";
import { judgeOf } from "../problem/judges";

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
  const program = scriptProgram("solution.ts", bundle, {
    stackMb: judgeStackMb(config),
    isMeasured: true,
    env: { ...minimalEnv(), JUDGEPACK_DEBUG: "1" },
    ...options,
    engine: options.engine ?? engineFor(config),
  });
  return withOrders(program, {
    isSolution: true,
    // C++ and Python drop the CR by themselves on Windows, so only a script is given it.
    hasWindowsJudge: judgeOf(config)?.isWindows,
    hide: featuresToHide(bundle.code, config.node),
  });
}

export interface SolutionOptions {
  engine?: Engine;
  /** How to get a script's bundle. By default it is built, and not saved. */
  build?: (problem: Problem) => Promise<Bundle>;
}

export function hasScript({ solution }: Problem): boolean {
  return isScript(solution) && !isFolder(solution);
}

export function requireScript(problem: Problem, purpose: string): void {
  if (hasScript(problem)) return;
  const name = displayPath(problem.solution);
  throw new SetupError(`${name} is not TypeScript or JavaScript, so it cannot ${purpose}`);
}

/** The solution at hand, in any language. Throws a BuildError if it is at fault. */
export async function buildSolution(
  problem: Problem,
  { engine, build = buildBundle }: SolutionOptions,
): Promise<Program> {
  const { config, solution } = problem;
  if (hasScript(problem)) return solutionProgram(await build(problem), config, { engine });
  // Solutions written for a judge often read a file of their author's unless this is defined.
  return buildProgram(solution, config, ["ONLINE_JUDGE"]);
}

/** A bundle, set up so that the engine's own stack traces name lines of TypeScript. */
export function tracedProgram(
  bundle: Compiled,
  { config, solution }: Pick<Problem, "config" | "solution">,
  engine = engineFor(config),
): Program {
  const flags = engine.name === "node" ? ["--enable-source-maps"] : [];
  return solutionProgram(withInlineMap(bundle, dirname(solution)), config, { engine, flags });
}

/**
 * The solution as a profiler or a debugger needs it: not minified, with its map inside, and with no
 * thread of its own, which they would not see. It gets its large stack as from a judge. A debugger
 * gets it untuned, so that each variable holds what the source says.
 */
export async function inspectableProgram(
  problem: Problem,
  options: Pick<ScriptOptions, "engine" | "flags" | "isDebugged">,
): Promise<Program> {
  requireScript(problem, "be profiled or debugged");
  const [{ config }, dir] = [problem, dirname(problem.solution)];
  const own = await compileReadable(problem);
  const finished = await finish(own, { isTuned: config.tune !== false && !options.isDebugged });
  // Node waits for a debugger on the first statement, so a breakpoint there would never be hit.
  const compiled = prepend(finished, "var __judgepackStart = 0;\n");
  const script = withPrelude(compiled, "// Built by judgepack.", { ...config, stackMb: undefined });
  const stackMb = config.stackMb ?? secondRunMb(own, config) ?? judgeStackMb(config);
  return solutionProgram(withInlineMap(script, dir, true), config, { ...options, stackMb });
}
