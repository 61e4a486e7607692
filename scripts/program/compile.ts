import { build, type BuildFailure, type BuildOptions, type Message } from "esbuild";
import { basename, dirname, extname } from "node:path";
import { BuildError, messageOf } from "../errors";
import type { Config } from "../problem/config";
import { readCleanFile } from "../text";
import { builtInsByRequire, importedFiles, IS_MAIN, library } from "./plugins";
import type { Compiled } from "./source-map";
import { noteSource } from "./sources";

export interface Output extends Compiled {
  /** How many of its bytes each source file gave. */
  parts: Record<string, { bytesInOutput: number }>;
}

const ASYNC_START = "(async () => {";

/** Tells the template's readers and `print` which files to use, if any. */
export function fileDefines({ inputFile = "", outputFile = "" }: Config): Record<string, string> {
  return {
    "process.env.JUDGEPACK_INPUT_FILE": JSON.stringify(inputFile),
    "process.env.JUDGEPACK_OUTPUT_FILE": JSON.stringify(outputFile),
  };
}

function describe({ location, text }: Message): string {
  if (location === null) return text;
  return `${location.file}:${location.line}:${location.column + 1}: ${text}`;
}

async function runEsbuild(path: string, options: BuildOptions): Promise<Output> {
  noteSource(path);
  const loader = /^\.[cm]?js$/.test(extname(path)) ? "js" : "ts";
  const contents = readCleanFile(path).toString().replace(/^#!.*/, "");
  const { outputFiles, metafile } = await build({
    stdin: { contents, sourcefile: basename(path), resolveDir: dirname(path), loader },
    absWorkingDir: dirname(path),
    outfile: "bundle.js",
    bundle: true,
    platform: "node",
    format: "cjs",
    charset: "utf8",
    sourcemap: "external",
    logLevel: "silent",
    tsconfigRaw: { compilerOptions: { strict: loader === "ts" } },
    ...options,
    define: { [IS_MAIN]: "true", ...options.define },
    supported: { "dynamic-import": false, ...options.supported },
    plugins: [library, ...(options.plugins ?? []), importedFiles],
    metafile: true,
    write: false,
  });
  const [map, code] = outputFiles.map((file) => file.text);
  return { code, map, parts: metafile.outputs["bundle.js"].inputs };
}

/** A script cannot `await` at its top level, so the code goes into an async function. */
async function compileAsync(path: string, options: BuildOptions): Promise<Output> {
  const output = await runEsbuild(path, {
    ...options,
    format: "esm",
    supported: { ...options.supported, "top-level-await": true },
    plugins: [builtInsByRequire, ...(options.plugins ?? [])],
    banner: { js: `"use strict";\n${ASYNC_START}` },
  });
  const [ending = "", exported = ""] = /export ?\{([^{}]*)\};\n$/.exec(output.code) ?? [];
  const body = output.code.slice(0, output.code.length - ending.length);
  // Before Node 15, a rejection would only be a warning.
  const rethrow = ".catch((error) => setImmediate(() => { throw error; }));\n";
  if (exported.trim() === "") return { ...output, code: `${body}})()${rethrow}` };
  // What it exports becomes a promise of its exports.
  const start = body.replace(ASYNC_START, `module.exports = ${ASYNC_START}`);
  const exports = exported.replace(/(\S+) as ([^,\s]+)/g, "$2: $1");
  return { ...output, code: `${start}return {${exports}};\n})()${rethrow}` };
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
    return await runEsbuild(path, options).catch((error: unknown) => {
      if (!errorsOf(error).some(({ text }) => text.startsWith("Top-level await"))) throw error;
      return compileAsync(path, options);
    });
  } catch (error) {
    throw new BuildError(errorsOf(error).slice(0, 5).map(describe).join("\n") || messageOf(error));
  }
}
