import { build, type BuildFailure, type BuildOptions, type Message } from "esbuild";
import { basename, dirname } from "node:path";
import { BuildError, messageOf } from "../errors";
import { readCleanFile } from "../problem/text";
import type { Compiled } from "./source-map";

function describe({ location, text }: Message): string {
  if (location === null) return text;
  return `${location.file}:${location.line}:${location.column + 1}: ${text}`;
}

/**
 * Bundles a TypeScript file into one CommonJS script. The source goes in as text, so neither its
 * path nor a `tsconfig.json` or `package.json` near it can change the result.
 */
export async function compile(path: string, options: BuildOptions = {}): Promise<Compiled> {
  try {
    const contents = readCleanFile(path).toString();
    const { outputFiles } = await build({
      stdin: { contents, sourcefile: basename(path), resolveDir: dirname(path), loader: "ts" },
      absWorkingDir: dirname(path),
      outfile: "bundle.js",
      bundle: true,
      platform: "node",
      format: "cjs",
      charset: "utf8",
      sourcemap: "external",
      logLevel: "silent",
      tsconfigRaw: { compilerOptions: { strict: true } },
      ...options,
      write: false,
    });
    const [map, code] = outputFiles.map((file) => file.text);
    return { code, map };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    throw new BuildError(errors ? errors.slice(0, 5).map(describe).join("\n") : messageOf(error));
  }
}
