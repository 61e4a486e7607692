// Decides whether a role's script is a program or a function, by a trial run that watches what it
// does. Its text cannot tell: programs export helpers, and functions import files.
//
// A script that does neither kind's work goes the way of a function, where it fails with advice.
// Run as a program it would exit with 0, and so accept every output.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { SCRIPTS_DIR } from "../paths";
import type { Problem } from "../problem/workspace";
import { withScratchFolder } from "../process/cleanup";
import { roleScript } from "../program/languages";
import { execute } from "../program/program";
import type { Compiled } from "../program/source-map";
import type { RoleName } from "./find";
import { FunctionRole } from "./functions/client";
import { ROLE_LIMIT_MS } from "./reply";

/** What `trial-run.cjs` is told. */
export interface Watch {
  /** Opening a file whose path ends in one of these is a program's work. */
  inputs: string[];
  readsStdin: boolean;
  /** In the compiled script, what it imports comes before this line. */
  ownFromLine: number;
  reportPath: string;
}

/** What `trial-run.cjs` answers. */
export interface Seen {
  /** It began to read its input, or called `process.exit`. */
  isAtWork: boolean;
  hasDefault: boolean;
  hasExports: boolean;
  /** It set one, or it crashed. */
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
  compiled: Compiled;
  /** Those that a command in `problem.json` gives it. */
  args: string[];
}

/** esbuild puts a file's name in a comment above its code, and the entry's code last. */
function findOwnLine({ path, compiled: { code } }: RoleScript): number {
  return code.split("\n").lastIndexOf(`// ${basename(path)}`) + 1;
}

/** Nothing is seen of a script that was killed. */
function tryOut(script: RoleScript, { config }: Problem): Promise<[Seen | undefined, Buffer]> {
  const { role, path, compiled } = script;
  const { args, readsStdin } = GIVEN[role];
  return withScratchFolder(async (dir) => {
    const watch: Watch = {
      inputs: role === "brute" && config.inputFile ? [config.inputFile] : FILES,
      // Kattis's protocol gives a checker the output there.
      readsStdin: readsStdin || (role === "checker" && config.protocol === "kattis"),
      ownFromLine: findOwnLine(script),
      reportPath: join(dir, "seen"),
    };
    const flags = ["--require", join(SCRIPTS_DIR, "roles", "trial-run.cjs")];
    const program = roleScript(path, compiled, flags);
    const env = { ...program.env, JUDGEPACK_WATCH: JSON.stringify(watch) };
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

/** The script as a function to call, or nothing if it is a program. */
export async function asFunction(
  script: RoleScript,
  problem: Problem,
): Promise<FunctionRole | undefined> {
  const [seen, printed] = await tryOut(script, problem);
  if (!seen || seen.isAtWork) return undefined;
  const role = new FunctionRole(script.path, script.compiled);
  // Printing is all that a generator or a brute force need do, but a function may print to debug.
  if (printed.length > 0 && script.role === "generator")
    return seen.hasDefault && (await hasShapes(role)) ? role : undefined;
  if (printed.length > 0 && script.role === "brute" && !seen.hasExports) return undefined;
  return seen.hasExitCode && !seen.hasDefault ? undefined : role;
}
