// The JavaScript engines, and how each is told to run a script.

import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { SetupError } from "../base/errors";
import { SCRIPTS_DIR } from "../base/paths";
import type { Config } from "../problem/config";
import { scratchFile } from "../process/cleanup";
import { findProgram, minimalEnv } from "../process/shell";
import { system } from "../process/system";
import { AS_MAIN_THREAD } from "../bundle/prelude";
import type { Program } from "./program";
import type { Compiled } from "../bundle/source-map";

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

export interface ScriptOptions {
  engine?: Engine;
  stackMb?: number;
  /** Whether it must run on the main thread, even if its stack is then smaller. */
  isDebugged?: boolean;
  /** Whether to load `probe.cjs`, which reports exact time and memory. */
  isMeasured?: boolean;
  /** More flags for the engine. */
  flags?: string[];
  env?: NodeJS.ProcessEnv;
}

type Start = Pick<Program, "command" | "env">;

function onMainThread(engine: Engine, words: string[], wantedMb = 0): Start {
  const kind = ENGINES[engine.name];
  const stackMb = Math.min(wantedMb, system.mainStackMb);
  if (stackMb === 0) return { command: [engine.path, ...kind.args, ...words], env: {} };
  const { args = [], env = {} } = kind.stack(stackMb * 1024);
  return {
    command: system.withStack([engine.path, ...kind.args, ...args, ...words], stackMb),
    env,
  };
}

let threadSetUp: string | undefined;

function inThread({ path }: Engine, flags: string[], script: string, stackMb: number): Start {
  const modules = 'const fs = require("fs"), threads = require("worker_threads");\n';
  threadSetUp ??= scratchFile("thread.cjs", modules + AS_MAIN_THREAD);
  const launcher = join(SCRIPTS_DIR, "process", "inside", "large-stack.cjs");
  return { command: [path, launcher, `${stackMb}`, threadSetUp, ...flags, "--", script], env: {} };
}

/** A script, put where it sees no `node_modules` and none of the user's files. */
export function scriptProgram(source: string, script: Compiled, options: ScriptOptions): Program {
  const { engine = THIS_NODE, stackMb = 0, isDebugged, isMeasured } = options;
  const kind = ENGINES[engine.name];
  const load = (files: string[]): string[] => files.flatMap((file) => [kind.preload, file]);
  const probe = isMeasured ? [join(SCRIPTS_DIR, "process", "inside", "probe.cjs")] : [];
  const flags = [...load(system.preloads), ...(options.flags ?? []), ...load(probe)];
  const path = scratchFile(kind.fileName, script.code);
  const { command, env } =
    stackMb > system.mainStackMb && engine.name === "node" && !isDebugged
      ? inThread(engine, flags, path, stackMb)
      : onMainThread(engine, [...flags, path], stackMb);
  return {
    name: basename(source),
    command,
    env: { ...(options.env ?? minimalEnv()), ...kind.env, ...env },
    script: { ...script, path },
  };
}
