import { readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { CompileError, SetupError } from "../errors";
import { toolEnv } from "../process/environment";
import { findProgram } from "../process/find-program";
import { describeExit, isSuccess } from "../process/start";
import { cached } from "./cache";
import { execute, type Run } from "./program";
import { noteSource, stampOf } from "./sources";

export const BUILD_LIMIT_MS = 120_000;
/** The second serves an old compiler, and code that C++20 no longer allows. */
const STANDARDS = ["-std=gnu++20", "-std=gnu++17"];
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;

export function findCompiler(): string | undefined {
  return findProgram("g++") ?? findProgram("clang++");
}

/** Adds a source, and each header that it reaches from its own folder or from `home`. */
function collect(path: string, home: string, found: Map<string, Buffer>): void {
  if (found.has(path)) return;
  noteSource(path);
  if (stampOf(path) === "" || !statSync(path).isFile()) return;
  const bytes = readFileSync(path);
  found.set(path, bytes);
  for (const [, name] of bytes.toString().matchAll(INCLUDE)) {
    for (const folder of [dirname(path), home]) collect(resolve(folder, name), home, found);
  }
}

/** Compiles sources of one folder into one program, unless the cache has it. Returns its path. */
export async function compileCpp(sources: string[], home = dirname(sources[0])): Promise<string> {
  const name = basename(sources[0]);
  const compiler = findCompiler();
  if (compiler === undefined) throw new SetupError(`${name} needs g++, which is not installed`);
  const files = new Map<string, Buffer>();
  for (const source of sources) collect(source, home, files);
  const contents = [...files].flatMap(([path, bytes]) => [relative(home, path), bytes]);
  const inputs = sources.map((source) => `./${relative(home, source)}`);

  const dir = await cached(
    [compiler, stampOf(compiler), ...STANDARDS, ...contents],
    async (dir) => {
      let failure: Run | undefined;
      for (const standard of STANDARDS) {
        const args = [standard, "-O2", "-w", "-I.", "-o", join(dir, "program.exe"), ...inputs];
        const run = await execute(
          { name, command: [compiler], env: toolEnv(), cwd: home },
          { args, limits: { wallMs: BUILD_LIMIT_MS } },
        );
        if (isSuccess(run)) return;
        if (!failure || failure.stderr.includes(STANDARDS[0])) failure = run;
      }
      const reason =
        failure &&
        (/.*(error|undefined reference).*/.exec(failure.stderr)?.[0] ?? describeExit(failure));
      throw new CompileError(`${name} does not compile: ${reason?.replace(/^\.\//, "")}`);
    },
  );
  return join(dir, "program.exe");
}
