// How each kind of source file becomes a program. A new language is one more row of LANGUAGES.

import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BuildError, SetupError } from "../errors";
import { isFolder } from "../paths";
import { listFiles } from "../problem/cases";
import type { Config } from "../problem/config";
import { toolEnv } from "../process/environment";
import { findProgram } from "../process/find-program";
import { type Command, isSuccess } from "../process/start";
import { cached } from "./cache";
import { compile, fileDefines } from "./compile";
import { BUILD_LIMIT_MS, compileCpp } from "./cpp";
import { describeCrash } from "./crash";
import { scriptProgram, withStack } from "./engines";
import { execute, type Program } from "./program";
import { noteSource } from "./sources";

/** Brute forces and checkers recurse freely, as they may on a problem setter's machine. */
const STACK_MB = 512;

export const CPP_SOURCE = /\.(cpp|cc|cxx|c\+\+|C|c)$/;
export const SCRIPT_SOURCE = /\.[jt]s$/;

function native(path: string, command: Command): Program {
  return { name: basename(path), command: withStack(command, STACK_MB), env: toolEnv() };
}

async function buildScript(path: string, config: Config): Promise<Program> {
  const home = { __filename: JSON.stringify(path), __dirname: JSON.stringify(dirname(path)) };
  const script = await compile(path, { define: { ...fileDefines(config), ...home } });
  return scriptProgram(path, script, { stackMb: STACK_MB, env: toolEnv() });
}

function python(path: string): Program {
  const interpreter = findProgram("python3") ?? findProgram("python");
  if (interpreter !== undefined) return native(path, [interpreter, path]);
  throw new SetupError(`${basename(path)} needs Python, and python3 is not installed`);
}

function executable(path: string): Program {
  if (findProgram(path) === undefined)
    throw new SetupError(`"${basename(path)}" is not executable`);
  return native(path, [path]);
}

/** Kattis's form: `build` runs once in a copy of the folder, which then holds `run`. */
async function buildByScripts(folder: string, files: string[]): Promise<Program> {
  const contents = files.flatMap((file) => [file, readFileSync(join(folder, file))]);
  const built = await cached(contents, async (dir) => {
    cpSync(folder, dir, { recursive: true, dereference: true });
    const scripts = ["build", "run"].map((name) => join(dir, name));
    for (const script of scripts.filter(existsSync)) chmodSync(script, 0o755);
    if (!files.includes("build")) return;
    const builder: Program = { name: "build", command: [scripts[0]], env: toolEnv(), cwd: dir };
    const run = await execute(builder, { limits: { wallMs: BUILD_LIMIT_MS } });
    if (!isSuccess(run))
      throw new BuildError(`its build script failed: ${describeCrash(run, builder)}`);
    if (!existsSync(scripts[1])) throw new BuildError("its build script made no run script");
    chmodSync(scripts[1], 0o755);
  });
  return native(folder, [join(built, "run")]);
}

/** The file at which a folder of Python starts. */
export function findPythonEntry(files: string[]): string | undefined {
  const scripts = files.filter((file) => file.endsWith(".py"));
  if (scripts.length === 1) return scripts[0];
  return ["__main__.py", "main.py"].find((name) => scripts.includes(name));
}

async function buildFolder(folder: string): Promise<Program> {
  const files = listFiles(folder).sort();
  for (const file of files) noteSource(join(folder, file));
  if (files.includes("build") || files.includes("run")) return buildByScripts(folder, files);
  const sources = files.filter((file) => CPP_SOURCE.test(file)).map((file) => join(folder, file));
  if (sources.length > 0) return native(folder, [await compileCpp(sources, folder)]);
  const entry = findPythonEntry(files);
  if (entry !== undefined) return python(join(folder, entry));
  throw new SetupError(`"${basename(folder)}" holds no C++, no __main__.py and no run script`);
}

interface Language {
  accepts(path: string): boolean;
  build(path: string, config: Config): Program | Promise<Program>;
}

const LANGUAGES: Language[] = [
  { accepts: isFolder, build: buildFolder },
  { accepts: (path) => SCRIPT_SOURCE.test(path), build: buildScript },
  {
    accepts: (path) => /\.[cm]js$/.test(path),
    build: (path) => native(path, [process.execPath, path]),
  },
  {
    accepts: (path) => CPP_SOURCE.test(path),
    build: async (path) => native(path, [await compileCpp([path])]),
  },
  { accepts: (path) => path.endsWith(".py"), build: python },
];

/** Throws a BuildError if the source is at fault, and a SetupError if a tool is missing. */
export async function buildProgram(path: string, config: Config): Promise<Program> {
  noteSource(path);
  const language = LANGUAGES.find((language) => language.accepts(path));
  return language ? language.build(path, config) : executable(path);
}
