// The files that `init` starts a workspace with, and its script for `npm test`.

import { existsSync, readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { messageOf, SetupError } from "../base/errors";
import { displayPath, isFolder, portablePath, SCRIPTS_DIR } from "../base/paths";
import { asJson } from "../base/text";
import { isObject, readJson } from "../problem/config";
import { quoted } from "../process/shell";
import { DEBUG_HOST, DEBUG_PORT } from "../profile/debug";
import { workspaceTsconfig } from "../program/tsconfig";
import type { Files } from "./create";

/** What `npm init` writes. */
const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';

function readPackageJson(path: string): { scripts?: Record<string, unknown> } {
  try {
    const json = readJson(path);
    if (!isObject(json)) throw new Error("must hold one JSON object");
    if (!isObject(json.scripts ?? {})) throw new Error('"scripts" must be an object');
    return json;
  } catch (error) {
    throw new SetupError(`${displayPath(path)}: ${messageOf(error)}`);
  }
}

/** npm finds an installed judgepack by its name. Any other is named by its path. */
function testScript(launcher: string): string {
  const isInstalled = /^(\.\.\/)*node_modules\//.test(launcher);
  return isInstalled ? "judgepack test" : `node ${quoted(launcher)} test`;
}

export function newPackageJson(launcher: string): string {
  return asJson({ private: true, scripts: { test: testScript(launcher) } });
}

/**
 * The text of a `package.json` with our script, in the indentation and line ends that it has.
 * There is none if the file is missing, or has a `test` script of the user's.
 */
export function withTestScript(path: string, launcher: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const json = readPackageJson(path);
  if (json.scripts?.test && json.scripts.test !== PLACEHOLDER) return undefined;
  const [, lineEnd = "\n", indent = "  "] =
    /(\r?\n)([ \t]+)/.exec(readFileSync(path, "utf8")) ?? [];
  const changed = { ...json, scripts: { ...json.scripts, test: testScript(launcher) } };
  return `${JSON.stringify(changed, null, indent)}\n`.replaceAll("\n", lineEnd);
}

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
