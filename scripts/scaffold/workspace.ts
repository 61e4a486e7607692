// The files that `init` starts a workspace with.

import { isAbsolute, join } from "node:path";
import { isFolder, portablePath, SCRIPTS_DIR } from "../base/paths";
import { DEBUG_HOST, DEBUG_PORT } from "../profile/debug";
import { workspaceTsconfig } from "../program/tsconfig";
import { asJson } from "../base/text";
import type { Files } from "./create";
import { newPackageJson } from "./test-script";

const TEMPLATE = `import { hasMore, print, readLine, readNumber, readNumbers, readWord } from "judgepack/lib";

function main(): void {
  // Import whatever else you need from the library. The bundle holds only what you call.
}

main();
`;

const GITIGNORE = "node_modules/\ndist/\n*.cpuprofile\n";

/** The path of this judgepack from the root, since it need not be installed in the workspace. */
export function launcherFrom(root: string): string {
  return portablePath(root, join(SCRIPTS_DIR, "judgepack.js"));
}

/** VS Code's launch.json: one entry starts `run --inspect`, and one joins it if a terminal has. */
function launchConfig(launcher: string): string {
  const shared = {
    type: "node",
    // The bundle runs from a temporary folder, where VS Code would not look for a source map.
    resolveSourceMapLocations: null,
    // Without this, a short solution ends before VS Code has read the map and set its breakpoints.
    runtimeSourcemapPausePatterns: ["**/*-solution.cjs"],
    skipFiles: ["<node_internals>/**"],
  };
  const launch = {
    name: "Debug the open solution",
    request: "launch",
    ...shared,
    program: isAbsolute(launcher) ? launcher : `\${workspaceFolder}/${launcher}`,
    args: ["run", "${fileDirname}", "${input:case}", "--inspect"],
    // The solution is a child of the program, and gets none of the environment that VS Code sets.
    attachSimplePort: DEBUG_PORT,
    console: "integratedTerminal",
  };
  const attach = {
    name: "Attach to judgepack run --inspect",
    request: "attach",
    ...shared,
    address: DEBUG_HOST,
    port: DEBUG_PORT,
    continueOnAttach: true,
  };
  const description = "A case, a file, or - to type the input";
  const inputs = [{ id: "case", type: "promptString", description, default: "samples/1" }];
  return asJson({ version: "0.2.0", configurations: [launch, attach], inputs });
}

/** By their paths from the root. */
export function workspaceFiles(root: string): Files {
  return {
    // Git keeps no empty folder.
    ...(!isFolder(join(root, "problems")) && { "problems/.gitkeep": "" }),
    "template.ts": TEMPLATE,
    "tsconfig.json": workspaceTsconfig(root),
    ".gitignore": GITIGNORE,
    ".vscode/launch.json": launchConfig(launcherFrom(root)),
    "package.json": newPackageJson(launcherFrom(root)),
  };
}
