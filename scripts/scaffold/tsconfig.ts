import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { SCRIPTS_DIR } from "../paths";

/**
 * A tsconfig for a user's folder. It points at the types that came with this judgepack, so an
 * editor finds them whether or not the package is installed in that folder.
 */
export function tsconfigFor(root: string): object {
  const pathTo = (target: string): string => `./${relative(root, target).split(sep).join("/")}`;
  const types = join(SCRIPTS_DIR, "types.ts");
  const nodeTypes = dirname(createRequire(types).resolve("@types/node/package.json"));
  return {
    compilerOptions: {
      strict: true,
      target: "es2020",
      lib: ["es2020"],
      module: "preserve",
      moduleResolution: "bundler",
      moduleDetection: "force",
      types: ["node"],
      typeRoots: [pathTo(dirname(nodeTypes))],
      paths: { judgepack: [pathTo(types)] },
      skipLibCheck: true,
      noEmit: true,
    },
    include: ["problems"],
  };
}
