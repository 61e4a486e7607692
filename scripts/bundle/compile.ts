import { build, type BuildFailure, type BuildOptions, type Message } from "esbuild";
import { basename, dirname, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BuildError, messageOf, SetupError } from "../base/errors";
import type { Config } from "../problem/config";
import { readCleanFile } from "../base/text";
import {
  builtInsByRequire,
  IMPORT_MARK,
  importedFiles,
  IS_MAIN,
  library,
  MEANING,
  START_MARK,
  startMark,
} from "./plugins";
import { withSharedBuffers } from "./shared-buffers";
import { loaderOf, readSource, withoutAdditions } from "./source";
import { type Compiled, surround, USE_STRICT } from "./source-map";
import { withEarlyUsesCaught } from "./early-use";
import { SCRIPTS_DIR } from "../base/paths";

export interface Output extends Compiled {
  /** How many of its bytes each source file gave. */
  parts: Record<string, { bytesInOutput: number }>;
  /** What the user should know before submitting it. */
  notes: string[];
}

interface Built extends Output {
  isModule: boolean;
  /** Whether it imports a CommonJS file, which is in strict mode only if it says so itself. */
  hasCommonJs: boolean;
}

/** Tells the template's readers and `print` which files to use, if any. */
export function fileDefines({ inputFile = "", outputFile = "" }: Config): Record<string, string> {
  return {
    "process.env.JUDGEPACK_INPUT_FILE": JSON.stringify(inputFile),
    "process.env.JUDGEPACK_OUTPUT_FILE": JSON.stringify(outputFile),
    "globalThis.process.env.JUDGEPACK_INPUT_FILE": JSON.stringify(inputFile),
    "globalThis.process.env.JUDGEPACK_OUTPUT_FILE": JSON.stringify(outputFile),
  };
}

/** The template holds this function. */
const TEMPLATE_MARK = /^function io_transfer\(call\b/m;

const TEMPLATE_NAMES: string[] = (
  "hasMore readWord readLine readNumber readNumbers readInt32Array readFloat64Array readBigInt " +
  "flush print fixed debug"
).split(" ");

/** A test for the names of the template's functions. It passes none if the source has no template. */
export function templateNamesIn(source: string): (name: string) => boolean {
  const hasTemplate = TEMPLATE_MARK.test(source);
  return (name) => hasTemplate && (TEMPLATE_NAMES.includes(name) || name.startsWith("io_"));
}

/** The words of esbuild, and those of TypeScript. */
const CLASH = /The symbol "(\w+)" has already been declared|local declaration of '(\w+)'/;

/** Adds the remedy to a compiler's message about this source, if it tells of such a clash. */
export function explainClash(message: string, source: string): string {
  const [, ...names] = CLASH.exec(message) ?? [];
  const name = names.find(Boolean) ?? "";
  if (!TEMPLATE_NAMES.includes(name) || !templateNamesIn(source)(name)) return message;
  return `${message.replace(/\.$/, "")}. The template has its own ${name}: do not import or declare another`;
}

function describe({ location, text }: Message, entry: string): string {
  if (location === null) return text;
  text = text.replace(/judgepack:lib\/index\.ts\?[\w,]+/, "judgepack/lib");
  const isInEntry = location.file === basename(entry);
  const words = isInEntry ? explainClash(text, readCleanFile(entry).toString()) : text;
  return `${location.file}:${location.line}:${location.column + 1}: ${words}`;
}

/** The warnings of a call that loads what the bundle does not hold. */
const NOT_BUNDLED = {
  "unsupported-require-call": "warning",
  "unsupported-dynamic-import": "warning",
  "empty-glob": "warning",
} as const;

/** TypeScript would take such an import for a type, and drop it without a word. */
const HIDDEN_IMPORT = new RegExp(
  `^import\\b[^"';]*\\b(${TEMPLATE_NAMES.join("|")})(?=\\s*([,}]|from\\b)[^]*^function \\1\\()`,
  "m",
);

function refuseHiddenImport(source: string, file: string): void {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, " "));
  const found = TEMPLATE_MARK.test(source) && HIDDEN_IMPORT.exec(code);
  if (!found) return;
  const line = source.slice(0, found.index).split("\n").length;
  const clash = `The symbol "${found[1]}" has already been declared`;
  throw new BuildError(`${file}:${line}: ${explainClash(clash, source)}`);
}

/** `preface` goes before the source, on its first line. */
async function runEsbuild(path: string, options: BuildOptions, preface = ""): Promise<Built> {
  const [loader, sourcefile] = [loaderOf(path), basename(path)];
  const contents = preface + (await readSource(path));
  refuseHiddenImport(contents, sourcefile);
  const { outputFiles, metafile, warnings } = await build({
    stdin: { contents, sourcefile, resolveDir: dirname(path), loader },
    absWorkingDir: dirname(path),
    outfile: "bundle.js",
    bundle: true,
    platform: "node",
    format: "cjs",
    charset: "utf8",
    sourcemap: "external",
    logLevel: "silent",
    tsconfigRaw: { compilerOptions: MEANING },
    target: `node${process.versions.node}`,
    ...options,
    logOverride: { ...NOT_BUNDLED, ...options.logOverride },
    define: { [IS_MAIN]: "true", ...options.define },
    supported: { "dynamic-import": false, ...options.supported },
    // What the harness's own scripts import needs no mending, and that takes time.
    plugins: [
      library,
      startMark,
      ...(options.plugins ?? []),
      ...(path.startsWith(SCRIPTS_DIR + sep) ? [] : [importedFiles]),
    ],
    metafile: true,
    write: false,
  });
  const [map, code] = outputFiles.map((file) => file.text);
  const { [sourcefile]: entry, ...imported } = metafile.inputs;
  return {
    code,
    map: withoutAdditions(map.replace(preface, "")),
    notes: warnings
      .filter(({ id }) => id in NOT_BUNDLED)
      .map((warning) => `${describe(warning, path)}: a judge may lack what this loads`),
    parts: metafile.outputs["bundle.js"].inputs,
    isModule: entry.format === "esm",
    hasCommonJs: Object.values(imported).some(({ format }) => format === "cjs"),
  };
}

/** Puts an opening where the start was marked, or before the entry's list of exports just above that. */
function opened(code: string, opening: string): string {
  const [before, after] = code.replace(/^\/\/ judgepack-mark:start$/m, "").split(START_MARK);
  const name = /module\.exports = [\w$]+\(([\w$]+)\);\s*$/.exec(before)?.[1];
  const at = name === undefined ? before.length : before.lastIndexOf(`var ${name} = {}`);
  return before.slice(0, at) + opening + before.slice(at) + after;
}

/**
 * esbuild writes the CommonJS files first. Only what follows them goes into a strict function, so
 * each file keeps the mode that Node gives it.
 */
async function compileMixed(path: string, options: BuildOptions, built: Built): Promise<Output> {
  const output = await runEsbuild(path, options, built.isModule ? IMPORT_MARK : START_MARK);
  return { ...output, code: `${opened(output.code, '(() => { "use strict";')}})();\n` };
}

/** Before Node 15, a rejection would only be a warning. Node exits with 13 if a wait never ends. */
const ASYNC_END = `})().catch((error) => setImmediate(() => { throw error; })).finally(((process, isDone) => {
  process.once("beforeExit", () => process.once("exit", () => {
    if (isDone) return;
    console.error("A top-level await never settled");
    process.exitCode = 13;
  }));
  return () => isDone = true;
})(globalThis.process));
`;

/** A script cannot `await` at its top level, so the code goes into an async function. */
async function compileAsync(path: string, options: BuildOptions): Promise<Output> {
  const supported = { ...options.supported, "top-level-await": true };
  const plugins = [builtInsByRequire, ...(options.plugins ?? [])];
  const settings: BuildOptions = { ...options, format: "esm", supported, plugins };
  const output = await runEsbuild(path, settings, IMPORT_MARK);
  const [ending = "", exported = ""] = /export ?\{([^{}]*)\};\n$/.exec(output.code) ?? [];
  const body = output.code.slice(0, output.code.length - ending.length);
  // What it exports becomes a promise of its exports.
  const exports = exported.trim().replace(/([^,\s]+) as ([^,\s]+)/g, "$2: $1");
  const [keep, result] = exports ? ["module.exports = ", `return { ${exports} };\n`] : ["", ""];
  const code = opened(body, `${keep}(async () => { "use strict";`) + result + ASYNC_END;
  return { ...output, code };
}

/** As under Node, a script with no `import`, `export` or "use strict" is not in strict mode. */
async function compileSync(path: string, options: BuildOptions): Promise<Output> {
  const built = await runEsbuild(path, options);
  const hasDirective = built.code.startsWith(USE_STRICT);
  if (!hasDirective && !built.isModule) return built;
  if (built.hasCommonJs) return compileMixed(path, options, built);
  const gap = built.code.startsWith("//") ? "\n" : "";
  return hasDirective ? built : { ...built, ...surround(built, `${USE_STRICT}\n${gap}`, "") };
}

function errorsOf(error: unknown): Message[] {
  return (error as Partial<BuildFailure>).errors ?? [];
}

/**
 * Bundles a TypeScript or JavaScript file into one script. The source goes in as text, so neither
 * its path nor a `tsconfig.json` near it can change the result.
 */
export async function compile(path: string, options: BuildOptions = {}): Promise<Output> {
  try {
    const output = await compileSync(path, options).catch((error: unknown) => {
      if (!errorsOf(error).some(({ text }) => text.startsWith("Top-level await"))) throw error;
      return compileAsync(path, options);
    });
    return { ...output, ...withSharedBuffers(withEarlyUsesCaught(output)) };
  } catch (error) {
    if (/^The service (was stopped|is no longer running)/.test(messageOf(error))) {
      // A signal that ended esbuild's process is most likely on its way to this one.
      await sleep(200);
      throw new SetupError("esbuild was stopped from outside; run the command again");
    }
    const lines = errorsOf(error).map((message) => describe(message, path));
    throw new BuildError(lines.slice(0, 5).join("\n") || messageOf(error));
  }
}
