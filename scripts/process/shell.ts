// What a shell would do: give a program its environment, find it on the PATH, and quote its words.

import { delimiter, resolve } from "node:path";
import { system } from "./system";

/** For a solution: nothing that changes how an engine behaves. */
export function minimalEnv(): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
}

/** For the user's tools: their own environment, less what colours Node's output or slows it. */
export function toolEnv(): NodeJS.ProcessEnv {
  const dropped = {
    NODE_OPTIONS: undefined,
    FORCE_COLOR: undefined,
    NODE_EXTRA_CA_CERTS: undefined,
  };
  return { ...process.env, ...dropped, PYTHONDONTWRITEBYTECODE: "1", PYTHONUTF8: "1" };
}

export function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter);
}

/** The full path of a program, found as a shell standing in `cwd` would find it. */
export function findProgram(name: string, cwd: string = process.cwd()): string | undefined {
  const folders = /[\\/]/.test(name) ? [cwd] : pathFolders();
  return folders
    .flatMap((folder) => system.programFiles(name).map((file) => resolve(folder, file)))
    .find((path) => system.isExecutable(path));
}

/** One word of a command, as the user's shell needs it. */
export function quoted(word: string): string {
  return /^[\p{L}\p{N}_./:=-]+$/u.test(word) ? word : system.quote(word);
}

/** A judgepack command that is safe to paste into the user's shell. */
export function commandLine(...args: (string | number)[]): string {
  return ["npx judgepack", ...args.map(String).map(quoted)].join(" ");
}
