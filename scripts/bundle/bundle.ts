// Makes a solution into the one script that a user submits, and keeps that in `dist/`.

import { existsSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { type BuildOptions, type Plugin, transform } from "esbuild";
import { changeFiles } from "../base/change-files";
import { BuildError } from "../base/errors";
import { clean, oneLine, readCleanFile } from "../base/text";
import { type Config, DEFAULT_SOURCE_KB, takesKernels } from "../problem/config";
import { identify } from "../problem/judges";
import { isOwnSolution, type Problem, sourcePath } from "../problem/workspace";
import { compile, fileDefines, type Output } from "./compile";
import { secondRunMb } from "./deep-recursion";
import { finish } from "./finish";
import { findMissingFeature, lacksModule } from "./node-features";
import { OwnScript } from "./own-script";
import { META_DEFINES, withPrelude } from "./prelude";
import { loaderOf } from "./source";
import type { Compiled } from "./source-map";

/** The comment that heads a solution and its bundle. */
export function heading(title: string, url: string | undefined): string {
  const lines = [`Problem: ${title}`, ...(url ? [`Link: ${url}`] : [])];
  return lines.map((line) => `// ${oneLine(line)}`).join("\n");
}

export interface Bundle extends Compiled {
  /** What the user should know before submitting it. */
  notes: string[];
}

/** Later syntax would not run on the Node 20 that may be judging locally. */
const NEWEST_SYNTAX = 22;

function builtIns(node: number): Plugin {
  return {
    name: "built-ins",
    setup(build) {
      build.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) => {
        if (!isBuiltin(path)) return undefined;
        // Node 12 and 15 do not know the `node:` prefix.
        const bare = path.replace(/^node:/, "");
        const name = isBuiltin(bare) ? bare : path;
        // Leaving out an unused import is safe for any module that the judge has.
        return { path: name, external: true, sideEffects: lacksModule(name, node) };
      });
    },
  };
}

function buildOptions(config: Config): BuildOptions {
  const { node } = config;
  return {
    target: `node${node === 15 ? "15.8" : Math.min(node, NEWEST_SYNTAX)}`,
    plugins: [builtIns(node)],
    define: {
      ...fileDefines(config),
      ...META_DEFINES,
      "process.env.JUDGEPACK_WASM": takesKernels(config) ? '"on"' : '"off"',
    },
    // A package's ES modules can be left out function by function.
    mainFields: ["module", "main"],
    logOverride: { "unsupported-regexp": "error" },
  };
}

function largestParts({ parts }: Output): string {
  return Object.entries(parts)
    .sort(([, a], [, b]) => b.bytesInOutput - a.bytesInOutput)
    .slice(0, 3)
    .map(([name, { bytesInOutput }]) => `${name} (${(bytesInOutput / 1024).toFixed(1)} KB)`)
    .join(", ");
}

function stackNotes({ stackMb, url }: Config): string[] {
  const judge = stackMb === undefined ? undefined : identify(url)?.judge;
  if (!judge?.capsAddressSpace) return [];
  return [`${judge.name} caps address space, which can kill the thread that "stackMb" starts`];
}

/**
 * Compiles the solution for a run that explains it, such as a checked or a profiled one. The code is
 * never minified, so it keeps its names and lines. It still needs `finish` and `withPrelude`.
 */
export async function compileReadable(
  problem: Problem,
  options: BuildOptions = {},
): Promise<OwnScript> {
  return new OwnScript(
    await compile(sourcePath(problem), {
      ...buildOptions(problem.config),
      ...options,
    }),
  );
}

/** The finished code is minified, so that it means what the readable bundle does. */
async function minify({ code, map }: Compiled, config: Config): Promise<Compiled> {
  const mapped = `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(map).toString("base64")}`;
  const { target } = buildOptions(config);
  return transform(mapped, {
    minify: true,
    format: "cjs",
    platform: "node",
    charset: "utf8",
    sourcemap: "external",
    target,
  });
}

/** Builds what a user submits. */
export async function buildBundle(problem: Problem): Promise<Bundle> {
  const path = sourcePath(problem);
  const { config } = problem;
  const { title = problem.id, url, node, sourceLimitKb = DEFAULT_SOURCE_KB } = config;
  const language = loaderOf(path) === "js" ? "JavaScript" : "TypeScript";
  const header = `${heading(title, url)}\n// Built from ${language} by judgepack.`;
  const sizeOf = ({ code }: Compiled): number => Buffer.byteLength(code);
  const limit = sourceLimitKb * 1024;

  const readable = await compile(path, buildOptions(config));
  const own = new OwnScript(readable);
  const missing = findMissingFeature(own, node);
  if (missing) throw new BuildError(missing);
  const finished = await finish(own, {
    secondRunMb: secondRunMb(own, config),
    isTuned: config.tune !== false,
  });
  const bundle = withPrelude(finished, header, config);
  const notes = [...readable.notes, ...stackNotes(config)];
  if (sizeOf(bundle) < limit) return { ...bundle, notes };

  const shrink = async (code: Compiled): Promise<Compiled> =>
    withPrelude(await minify(code, config), header, config);
  const whole = await shrink(finished);
  const small = sizeOf(whole) < limit ? whole : await shrink(await finish(own, {}));
  if (sizeOf(small) >= limit) {
    throw new BuildError(
      `the bundle is ${sizeOf(small)} bytes even when minified, and the judge takes under ${limit} ` +
        `("sourceLimitKb"); its largest parts: ${largestParts(readable)}`,
    );
  }
  const note = `the bundle was minified from ${sizeOf(bundle)} bytes, to fit the judge's ${sourceLimitKb} KB`;
  if (small !== whole)
    notes.unshift('it has no room for the rewrites, and deep recursion needs "stackMb"');
  return { ...small, notes: [note, ...notes] };
}

export function distPath(problem: Problem): string {
  return join(problem.root, "dist", `${problem.id}.js`);
}

/** It goes by the text, since git or an editor may have saved the file in another form. */
export function isDistCurrent(problem: Problem, bundle: Bundle): boolean {
  const path = distPath(problem);
  return existsSync(path) && readCleanFile(path).equals(clean(Buffer.from(bundle.code)));
}

/**
 * Builds the solution and brings `dist/<id>.js` up to date, so what is submitted is what ran. A file
 * that stands in for the solution, and a problem that is borrowed from the pack, leave it alone.
 */
export async function buildToDist(problem: Problem): Promise<Bundle> {
  const bundle = await buildBundle(problem);
  if (!isOwnSolution(problem) || problem.isBorrowed) return bundle;
  const [path, bytes] = [distPath(problem), Buffer.from(bundle.code)];
  if (!existsSync(path) || !readFileSync(path).equals(bytes))
    changeFiles({ replace: [path, bytes] });
  return bundle;
}
