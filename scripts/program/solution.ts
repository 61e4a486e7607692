import type { Config } from "../problem/config";
import { minimalEnv } from "../process/environment";
import { engineFor, type ScriptOptions, scriptProgram } from "./engines";
import { featuresToHide } from "./node-features";
import type { Program } from "./program";
import type { Compiled } from "./source-map";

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
    env: { ...minimalEnv(), JUDGEPACK_DEBUG: "1", JUDGEPACK_HIDE: hidden },
    ...options,
    engine: options.engine ?? engineFor(config),
  });
}
