// The languages that roles and wrong solutions may be written in, and how each becomes a program.
// Finding a role, importing one, `verify` and `--watch` all take their file endings from LANGUAGES.

import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, delimiter, dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { BuildError, SetupError } from "../base/errors";
import { isFolder } from "../base/paths";
import { noteSource } from "../base/sources";
import { isUtf16File, readCleanFile } from "../base/text";
import { compile, fileDefines, type Output } from "../bundle/compile";
import { keepInOrder } from "../bundle/finish";
import { listFiles } from "../problem/cases";
import type { Config } from "../problem/config";
import { findProgram, toolEnv } from "../process/shell";
import { type Command, isSuccess } from "../process/start";
import { system } from "../process/system";
import { cached, fingerprint } from "./cache";
import { compileCpp, runBuildTool, STACK_MB } from "./cpp";
import { readCrash } from "./crash";
import { scriptProgram } from "./engines";
import type { Program } from "./program";

/** As on Kattis, a script is Python 2 only if its ending or its first line says so. */
export function isPython2(path: string): boolean {
  if (!path.endsWith(".py")) return path.endsWith(".py2");
  return /^#!.*\b(python|pypy)2/.test(readCleanFile(path).toString("latin1", 0, 200));
}

const PYTHONS = {
  2: ["python2", "python2.7", "pypy2", "pypy", "python"],
  3: ["python3", "python"],
};

const answers = new Map<string, string | undefined>();

/** What an interpreter prints for an attribute of `sys`. It is asked only once. */
function ask([program, ...flags]: Command, attribute: string): string | undefined {
  const args = [...flags, "-c", `import sys; print(sys.${attribute})`];
  const key = String([program, ...args]);
  if (!answers.has(key))
    answers.set(key, spawnSync(program, args, { encoding: "utf8", env: toolEnv() }).stdout?.trim());
  return answers.get(key);
}

/** Windows, macOS and version managers have a `python` that only offers to install one, so each is tried. */
export function findPython(version: 2 | 3): string | undefined {
  const fits = (program: string | undefined): boolean =>
    Boolean(program && ask([program], "version_info[0]") === String(version));
  const found = PYTHONS[version].map((name) => findProgram(name)).find(fits);
  // Windows' launcher would follow a script's `#!` line, so it is asked where the interpreter is.
  const launcher = found ? undefined : findProgram("py");
  return found ?? [launcher && ask([launcher, `-${version}`], "executable")].find(fits);
}

export interface Language {
  name: string;
  /** A role is found by its name and one of these. All but the first are second choices. */
  endings: string[];
  /** A `script` can be bundled, and may export a function. `compiled` sources may have headers. */
  kind: "script" | "compiled" | "interpreted";
  /** Such a file counts as a role only if no other has the role's name, since it may be a part of that one. */
  isSecondChoice?: true;
  build(path: string, config: Config, macros?: string[]): Program | Promise<Program>;
}

export const LANGUAGES: Language[] = [
  { name: "TypeScript", endings: [".ts"], kind: "script", build: buildScript },
  { name: "JavaScript", endings: [".js"], kind: "script", build: buildScript },
  { name: "JavaScript", endings: [".mjs"], kind: "script", isSecondChoice: true, build: node },
  { name: "JavaScript", endings: [".cjs"], kind: "script", isSecondChoice: true, build: node },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    kind: "compiled",
    build: buildCpp,
  },
  { name: "C", endings: [".c"], kind: "compiled", isSecondChoice: true, build: buildCpp },
  { name: "Python", endings: [".py", ".py3"], kind: "interpreted", build: python },
  { name: "Python", endings: [".py2"], kind: "interpreted", isSecondChoice: true, build: python },
];

export { HEADER } from "./cpp";

/** Sources that judgepack runs only through a command or a `#!` line of the user's. */
const FOREIGN_SOURCE = /\.(sh|rb|pl|jar|java|kt|php|lua|go|rs|hs|cs|pas|[cm]ts)$/;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ endings }) => endings.includes(extname(path)));
}

/** Whether this is a program's source in any common language, with a row in LANGUAGES or not. */
export function mayBeSource(path: string): boolean {
  return languageOf(path) !== undefined || FOREIGN_SOURCE.test(path);
}

/** The ending under which a role in this file's language is found. */
export function roleEnding(path: string): string | undefined {
  return languageOf(path)?.endings[0];
}

export function isScript(path: string): boolean {
  return languageOf(path)?.kind === "script";
}

export function isCompiled(path: string): boolean {
  return languageOf(path)?.kind === "compiled";
}

function native(path: string, command: Command): Program {
  return { name: basename(path), command: system.withStack(command, STACK_MB), env: toolEnv() };
}

/** A role's script as one file, which still knows where its source lies. */
export async function compileScript(path: string, config: Config): Promise<Output> {
  const [file, folder, url] = [path, dirname(path), pathToFileURL(path)].map((place) =>
    JSON.stringify(place),
  );
  const home = {
    __filename: file,
    __dirname: folder,
    "import.meta.filename": file,
    "import.meta.dirname": folder,
    "import.meta.url": url,
  };
  const output = await compile(path, { define: { ...fileDefines(config), ...home } });
  return { ...output, ...(await keepInOrder(output)) };
}

export async function buildScript(path: string, config: Config): Promise<Program> {
  const script = await compileScript(path, config);
  // A script may compare its own path with this one, to see whether it is the one being run.
  const preface = `process.argv[1] = ${JSON.stringify(path)};`;
  const code = script.code.replace(/^("use strict";)?/, (directive) => directive + preface);
  return scriptProgram(path, { ...script, code }, { stackMb: STACK_MB, env: toolEnv() });
}

function node(path: string): Program {
  return native(path, [process.execPath, path]);
}

/** Compilers and interpreters cannot read UTF-16, so they get a clean copy of a file saved so. */
async function readable(path: string): Promise<string> {
  if (!isUtf16File(path)) return path;
  const [name, text] = [basename(path), readCleanFile(path)];
  const fill = (dir: string): Promise<string[]> => writeFile(join(dir, name), text).then(() => []);
  return join(await cached({ ingredients: [name, text], home: dirname(path), fill }), name);
}

async function buildCpp(path: string, _config: Config, macros?: string[]): Promise<Program> {
  return native(path, [await compileCpp([await readable(path)], dirname(path), macros)]);
}

async function python(path: string): Promise<Program> {
  const isOld = isPython2(path);
  const interpreter = findPython(isOld ? 2 : 3);
  if (interpreter === undefined) {
    const lack = isOld
      ? "is marked as Python 2, and python2 is not installed"
      : `needs Python 3, which is not installed: ${system.toInstall.python}`;
    throw new SetupError(`${basename(path)} ${lack}`);
  }
  const script = await readable(path);
  const program = native(path, [interpreter, script]);
  // A copy must find the modules that lie beside its original.
  const PYTHONPATH = [dirname(path), program.env.PYTHONPATH].filter(Boolean).join(delimiter);
  return { ...program, env: { ...program.env, PYTHONPATH } };
}

function executable(path: string): Program {
  if (findProgram(path) === undefined)
    throw new SetupError(`"${basename(path)}" is not executable`);
  return native(path, [path]);
}

/** Kattis's form: `build` runs once in a copy of the folder, which then holds `run`. */
async function buildByScripts(folder: string, files: string[]): Promise<Program> {
  const ingredients = files.flatMap((file) => [file, fingerprint(folder, file)]);
  async function fill(dir: string): Promise<string[]> {
    cpSync(folder, dir, { recursive: true, dereference: true });
    const [build, run] = ["build", "run"].map((name) => join(dir, name));
    for (const script of [build, run].filter(existsSync)) {
      chmodSync(script, 0o755);
      const text = readCleanFile(script);
      if (!text.includes(0)) await writeFile(script, text);
    }
    if (!files.includes("build")) return [];
    const built = await runBuildTool([build], dir);
    if (!isSuccess(built))
      throw new BuildError(`its build script failed: ${readCrash(built, {}).description}`);
    if (!existsSync(run)) throw new BuildError("its build script made no run script");
    chmodSync(run, 0o755);
    return [];
  }
  return native(folder, [join(await cached({ ingredients, home: folder, fill }), "run")]);
}

/** The file at which a folder of Python starts. */
function findPythonEntry(files: string[]): string | undefined {
  const scripts = files.filter((file) => languageOf(file)?.build === python);
  if (scripts.length === 1) return scripts[0];
  return scripts.find((file) => /^(__main__|main)\.\w+$/.test(file));
}

function hasScripts(files: string[]): boolean {
  return files.includes("build") || files.includes("run");
}

/** Whether a folder with these files can be made into a program. */
export function isRunnableFolder(files: string[]): boolean {
  return hasScripts(files) || files.some(isCompiled) || findPythonEntry(files) !== undefined;
}

async function buildFolder(folder: string, macros?: string[]): Promise<Program> {
  const files = listFiles(folder).sort();
  for (const file of files) noteSource(join(folder, file));
  if (hasScripts(files)) return buildByScripts(folder, files);
  const sources = files.filter(isCompiled).map((file) => join(folder, file));
  if (sources.length > 0)
    return native(folder, [
      await compileCpp(await Promise.all(sources.map(readable)), folder, macros),
    ]);
  const entry = findPythonEntry(files);
  if (entry !== undefined) return python(join(folder, entry));
  throw new SetupError(`"${basename(folder)}" holds no C++, no __main__.py and no run script`);
}

/** Throws a BuildError if the source is at fault, and a SetupError if a tool is missing. */
export async function buildProgram(
  path: string,
  config: Config,
  macros?: string[],
): Promise<Program> {
  noteSource(path);
  if (isFolder(path)) return buildFolder(path, macros);
  return languageOf(path)?.build(path, config, macros) ?? executable(path);
}
