import type { Plugin } from "esbuild";
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { BuildError } from "../errors";
import { displayPath } from "../paths";
import { OLDEST_NODE } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { compile } from "./compile";
import { heading } from "./heading";
import { findMissingFeature } from "./old-runtimes";
import type { Compiled } from "./source-map";

/** The source limit of Codeforces and DMOJ. */
export const MAX_BUNDLE_BYTES = 64 * 1024;

const builtInsOnly: Plugin = {
  name: "built-ins-only",
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ path }) => {
      // Node 12 and 15 do not know the `node:` prefix.
      const bare = path.replace(/^node:/, "");
      if (isBuiltin(bare)) return { path: bare, external: true };
      return { errors: [{ text: `a solution may import only Node's built-ins, not "${path}"` }] };
    });
  },
};

/** Builds what a user submits, from `solution.ts` or from a file that stands in for it. */
export async function buildBundle(problem: Problem, source = "solution.ts"): Promise<Compiled> {
  const path = join(problem.dir, source);
  if (!existsSync(path)) throw new BuildError(`${displayPath(path)} is missing`);
  const { title = problem.id, url, node } = problem.config;
  const bundle = await compile(path, {
    target: `node${OLDEST_NODE}`,
    banner: { js: `${heading(title, url)}\n// Built from TypeScript by judgepack.` },
    plugins: [builtInsOnly],
    // An unused import is still an import.
    tsconfigRaw: { compilerOptions: { strict: true, verbatimModuleSyntax: true } },
    logOverride: {
      "unsupported-require-call": "error",
      "unsupported-dynamic-import": "error",
      "ignored-dynamic-import": "error",
    },
  });
  const bytes = Buffer.byteLength(bundle.code);
  if (bytes >= MAX_BUNDLE_BYTES) {
    throw new BuildError(`the bundle is ${bytes} bytes; judges take under ${MAX_BUNDLE_BYTES}`);
  }
  const missing = await findMissingFeature(bundle, node);
  if (missing) throw new BuildError(missing);
  return bundle;
}
