// Decides whether a role's script is a program or a function, by a trial run that watches what it
// does. Its text cannot tell: programs export helpers, and functions import files.
//
// A script that does neither kind's work goes the way of a function, where it fails with advice.
// Run as a program it would exit with 0, and so accept every output.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SCRIPTS_DIR } from "../base/paths";
import type { Problem } from "../problem/workspace";
import { withScratchFolder } from "../process/cleanup";
import { solutionEnv, toolEnv } from "../process/environment";
import type { Output } from "../bundle/compile";
import { roleScript } from "../program/languages";
import { execute, type Program } from "../program/program";
import type { RoleName } from "./find";
import { FunctionRole } from "./functions/client";
import { ROLE_LIMIT_MS } from "./reply";

/** What `trial-run.cjs` is told. */
export interface Watch {
  /** Opening a file whose path ends in one of these is a program's work. */
  inputs: string[];
  readsStdin: boolean;
  /** The first and the last line of the script's own code, if it is bundled with its imports. */
  ownLines?: [number, number];
  mayExport: boolean;
  reportPath: string;
}

/** What `trial-run.cjs` answers. */
export interface Seen {
  /** It turned to its input, or gave a verdict with `process.exit`. */
  isAtWork: boolean;
  /** A file that it imports turned to the input, and its own code did not. */
  isImportAtWork: boolean;
  hasDefault: boolean;
  hasExports: boolean;
  /** It set one, or it crashed. In a script that exports, 0 does not count. */
  hasExitCode: boolean;
}

const FILES = ["trial-input", "trial-output", "trial-answer"];

/** What each role is given when it is a program. The files do not exist. */
const GIVEN: Record<RoleName, { args: string[]; readsStdin: boolean }> = {
  checker: { args: FILES, readsStdin: false },
  interactor: { args: FILES, readsStdin: true },
  validator: { args: [], readsStdin: true },
  brute: { args: [], readsStdin: true },
  generator: { args: ["1", "1"], readsStdin: false },
};

export interface RoleScript {
  role: RoleName;
  path: string;
  /** As a program, whether its bundle would run, and not the file itself. */
  isBundled: boolean;
  /** Those that a command in `problem.json` gives it. */
  args: string[];
}

/**
 * esbuild puts a file's name in a comment above its code, and the entry's code last. One more line
 * may follow, which calls a function that holds the whole bundle.
 */
function findOwnLines(path: string, { code }: Output): [number, number] {
  const lines = code.replace(/\n\}\)\(\).*\n$/, "").split("\n");
  return [lines.lastIndexOf(`// ${basename(path)}`) + 1, lines.length];
}

/** Tries the bundle, or with none the file itself. Nothing is seen of a script that was killed. */
function tryOut(
  script: RoleScript,
  { config }: Problem,
  compiled?: Output,
): Promise<[Seen | undefined, Buffer]> {
  const { role, path } = script;
  const { args, readsStdin } = GIVEN[role];
  return withScratchFolder(async (dir) => {
    const watch: Watch = {
      inputs: role === "brute" && config.inputFile ? [config.inputFile] : FILES,
      // Kattis's protocol gives a checker the output there.
      readsStdin: readsStdin || (role === "checker" && config.protocol === "kattis"),
      ownLines: compiled && findOwnLines(path, compiled),
      mayExport: compiled?.mayExport ?? false,
      reportPath: join(dir, "seen"),
    };
    const flags = ["--require", join(SCRIPTS_DIR, "roles", "trial-run.cjs")];
    const program: Program = compiled
      ? roleScript(path, compiled, flags)
      : { name: basename(path), command: [process.execPath, ...flags, path], env: toolEnv() };
    const env = {
      ...(role === "brute" ? solutionEnv(program.env) : program.env),
      JUDGEPACK_WATCH: JSON.stringify(watch),
    };
    const { stdout } = await execute(
      { ...program, env, cwd: role === "brute" ? undefined : dirname(path) },
      {
        args: [...script.args, ...args.map((arg) => (FILES.includes(arg) ? join(dir, arg) : arg))],
        limits: { wallMs: ROLE_LIMIT_MS },
      },
    );
    const report = existsSync(watch.reportPath) && readFileSync(watch.reportPath, "utf8");
    return [report ? (JSON.parse(report) as Seen) : undefined, stdout];
  });
}

async function hasShapes(generator: FunctionRole): Promise<boolean> {
  const [{ status }] = await Promise.allSettled([generator.call("shapes")]);
  generator.close();
  return status === "fulfilled";
}

/** Whether the file itself does no work under Node, which may load what its bundle cannot. */
export async function isIdleUnbundled(script: RoleScript, problem: Problem): Promise<boolean> {
  const [seen, printed] = await tryOut(script, problem);
  if (!seen || seen.isAtWork || seen.hasExitCode) return false;
  return printed.length === 0 || (script.role !== "generator" && script.role !== "brute");
}

/**
 * A brute force or a validator may leave reading to a helper, and then has nothing to complain of
 * in a trial without input. The solution is no such helper: it reads the input for itself.
 */
function readsByHelper({ role }: RoleScript, seen: Seen, { parts }: Output): boolean {
  if (role !== "brute" && role !== "validator") return false;
  return seen.isImportAtWork && !seen.hasDefault && !("solution.ts" in parts);
}

/** The script as a function to call, or nothing if it is a program. */
export async function asFunction(
  script: RoleScript,
  problem: Problem,
  compiled: Output,
): Promise<FunctionRole | undefined> {
  const [seen, printed] = await tryOut(script, problem, compiled);
  if (!seen || seen.isAtWork || readsByHelper(script, seen, compiled)) return undefined;
  const role = new FunctionRole(script.path, compiled, problem.config.roleLimitMs);
  // Printing is all that a generator or a brute force need do, but a function may print to debug.
  if (printed.length > 0 && script.role === "generator")
    return seen.hasDefault && (await hasShapes(role)) ? role : undefined;
  if (printed.length > 0 && script.role === "brute" && !seen.hasExports) return undefined;
  if (seen.hasDefault || !seen.hasExitCode) return role;
  // The bundle may have crashed before it could export, on a module that it names only as it runs.
  return !script.isBundled && (await isIdleUnbundled(script, problem)) ? role : undefined;
}
