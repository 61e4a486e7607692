// The JavaScript engines, and how each is told to run a script.

import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { SetupError } from "../errors";
import { SCRIPTS_DIR } from "../paths";
import type { Config } from "../problem/config";
import { IS_POSIX, scratchFile } from "../process/cleanup";
import { minimalEnv } from "../process/environment";
import { findProgram } from "../process/find-program";
import type { Command } from "../process/start";
import type { Program } from "./program";
import type { Compiled } from "./source-map";

type EngineName = NonNullable<Config["engine"]>;

export interface Engine {
  name: EngineName;
  path: string;
}

interface EngineKind {
  /** What `--version` prints. */
  version: RegExp;
  /** Deno takes `main.js` as a module, as the judges that run it do. */
  fileName: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
  preload: string;
  stack(kb: number): { args?: string[]; env?: NodeJS.ProcessEnv };
}

const ENGINES: Record<EngineName, EngineKind> = {
  node: {
    version: /^v\d+\./,
    fileName: "solution.cjs",
    args: [],
    preload: "--require",
    stack: (kb) => ({ args: [`--stack-size=${kb}`] }),
  },
  deno: {
    version: /^deno \d+\./,
    fileName: "main.js",
    args: ["run", "--allow-all", "--no-config"],
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" },
    preload: "--preload",
    stack: (kb) => ({ args: [`--v8-flags=--stack-size=${kb}`] }),
  },
  bun: {
    version: /^\d+\.\d+\.\d+\S*\s*$/,
    fileName: "main.js",
    args: ["--no-install"],
    env: { NO_COLOR: "1", BUN_RUNTIME_TRANSPILER_CACHE_PATH: "0" },
    preload: "--preload",
    stack: (kb) => ({ env: { BUN_JSC_maxPerThreadStackUsage: `${kb * 1024}` } }),
  },
};

/** An engine must see its stack overflow before the system does, or it crashes with no message. */
const STACK_MARGIN_KB = 1024;

export const THIS_NODE: Engine = { name: "node", path: process.execPath };

/** The engine that `--runtime` names. */
export function findEngine(typed: string): Engine {
  const path = findProgram(typed);
  if (path === undefined) throw new SetupError(`--runtime: there is no program at "${typed}"`);
  const { stdout } = spawnSync(path, ["--version"], { env: minimalEnv(), timeout: 30_000 });
  const names = Object.keys(ENGINES) as EngineName[];
  const name = names.find((name) => ENGINES[name].version.test(String(stdout)));
  if (name === undefined) throw new SetupError(`--runtime: "${typed}" is not Node, Deno or Bun`);
  return { name, path };
}

/** The judge's own engine if it is installed, and otherwise this Node. */
export function engineFor({ engine: name = "node" }: Config): Engine {
  const path = name === "node" ? undefined : findProgram(name);
  return path === undefined ? THIS_NODE : { name, path };
}

/** The command, with the system's limit on its stack raised as far as that is allowed. */
export function withStack(command: Command, stackMb: number | undefined): Command {
  if (stackMb === undefined || !IS_POSIX) return command;
  const raise = `ulimit -S -s ${stackMb * 1024 + STACK_MARGIN_KB} || ulimit -S -s "$(ulimit -H -s)"`;
  return ["/bin/sh", "-c", `{ ${raise}; } 2>/dev/null; exec "$@"`, "sh", ...command];
}

export interface ScriptOptions {
  engine?: Engine;
  stackMb?: number;
  /** Whether to load `probe.cjs`, which reports exact time and memory. */
  isMeasured?: boolean;
  /** More flags for the engine. */
  flags?: string[];
  env?: NodeJS.ProcessEnv;
}

/** A script, put where it sees no `node_modules` and none of the user's files. */
export function scriptProgram(source: string, script: Compiled, options: ScriptOptions): Program {
  const { engine = THIS_NODE, isMeasured, flags = [], env = minimalEnv() } = options;
  const kind = ENGINES[engine.name];
  const stackMb = IS_POSIX ? options.stackMb : undefined;
  const stack = stackMb === undefined ? {} : kind.stack(stackMb * 1024);
  const probe = isMeasured ? [kind.preload, join(SCRIPTS_DIR, "program", "probe.cjs")] : [];
  const path = scratchFile(kind.fileName, script.code);
  const command: Command = [
    engine.path,
    ...kind.args,
    ...(stack.args ?? []),
    ...flags,
    ...probe,
    path,
  ];
  return {
    name: basename(source),
    command: withStack(command, stackMb),
    env: { ...env, ...kind.env, ...stack.env },
    script: { ...script, path },
  };
}
