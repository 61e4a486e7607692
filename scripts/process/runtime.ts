import { spawnSync } from "node:child_process";
import { SetupError } from "../errors";
import { minimalEnv } from "./execute";
import { findProgram } from "./find-program";

/** The Node that runs solutions: the one named by `--runtime`, or else this one. */
export function resolveRuntime(name: string | undefined): string {
  if (name === undefined) return process.execPath;
  const path = findProgram(name);
  if (path === undefined) throw new SetupError(`--runtime: there is no program at "${name}"`);
  const { stdout } = spawnSync(path, ["--version"], { env: minimalEnv(), timeout: 30_000 });
  if (!/^v\d+\./.test(String(stdout))) throw new SetupError(`--runtime: "${name}" is not Node`);
  return path;
}
