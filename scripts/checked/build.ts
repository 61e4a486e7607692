// The checked build: the solution's own code with checks in it. It is never written to `dist/`.

import { join } from "node:path";
import { messageOf, SetupError } from "../base/errors";
import { SCRIPTS_DIR } from "../base/paths";
import { type Config, OLDEST_NODE } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { scratchFile } from "../process/cleanup";
import { compileReadable } from "../bundle/bundle";
import { compile } from "../bundle/compile";
import { secondRunMb } from "../bundle/deep-recursion";
import { finish } from "../bundle/finish";
import { withPrelude } from "../bundle/prelude";
import { changeSegments, type Compiled, prepend } from "../bundle/source-map";
import { rewrite, type Rewritten } from "./rewrite";
import type { Place } from "./rewrite/own-code";
import { requireScript } from "../program/solution";

/** Checks make a function's frame larger, and keep it longer from being optimised. */
const STACK_FACTOR = 4;
const NODE_STACK_MB = 1;
const MAX_STACK_MB = 4000;
/** No judge that we know of takes a source of more than 1 MB. */
const MAX_CODE_MB = 8;

export interface CheckedBuild extends Compiled {
  /** The problem's settings, with more stack. */
  config: Config;
  places: Place[];
}

let runtimePath: Promise<string> | undefined;

/** The checks are a module of their own, where no name of the user's can hide a built-in one. */
async function buildRuntime(): Promise<string> {
  const source = join(SCRIPTS_DIR, "checked", "runtime", "index.ts");
  const { code } = await compile(source, { target: `node${OLDEST_NODE}` });
  return scratchFile("checks.cjs", code);
}

/** Checks move the columns of a line, so the map keeps only where each line starts. */
function byLines(map: string): string {
  return changeSegments(map, (lines) => lines.map((line) => line.slice(0, 1)));
}

/** It gets from the start the stack that a second run would, so that it reports each finding once. */
function withMoreStack(config: Config, secondMb: number | undefined): Config {
  const { stackMb, judgeStackMb = NODE_STACK_MB, memoryLimitMb } = config;
  const more = (megabytes: number): number => Math.min(STACK_FACTOR * megabytes, MAX_STACK_MB);
  return {
    ...config,
    stackMb: stackMb && more(stackMb),
    judgeStackMb: more(secondMb ?? Math.min(judgeStackMb, memoryLimitMb)),
    memoryLimitMb: STACK_FACTOR * memoryLimitMb,
  };
}

function rewriteOrRefuse(plain: Compiled): Rewritten {
  if (plain.code.length > MAX_CODE_MB << 20)
    throw new SetupError(`the bundle is over ${MAX_CODE_MB} MB, which is too large to check`);
  try {
    return rewrite(plain);
  } catch (error) {
    if (!/call stack|stack space/.test(messageOf(error))) throw error;
    throw new SetupError("an expression has too many terms to be checked; split it");
  }
}

export async function buildChecked(problem: Problem): Promise<CheckedBuild> {
  requireScript(problem, "be checked");
  // The bundler spells out `?.` and `||=`, so that the same checks serve every Node.
  const supported = { "optional-chain": false, "logical-assignment": false };
  const [own, runtime] = await Promise.all([
    compileReadable(problem, { supported }),
    (runtimePath ??= buildRuntime()),
  ]);
  const plain = own.compiled;
  const rewritten = rewriteOrRefuse(plain);
  const path = JSON.stringify(runtime);
  const opening = rewritten.opening(`require("module").createRequire(${path})(${path})`);
  const checked = { code: rewritten.code, map: byLines(plain.map) };
  const config = withMoreStack(problem.config, secondRunMb(own, problem.config));
  const opened = await finish(own, { standIn: prepend(checked, `${opening}\n`) });
  return {
    ...withPrelude(opened, "// A checked build.", config),
    config,
    places: rewritten.places,
  };
}
