// Makes `npm test` judge a workspace's problems.

import { existsSync, readFileSync } from "node:fs";
import { messageOf, SetupError } from "../base/errors";
import { displayPath } from "../base/paths";
import { isObject, readJson } from "../problem/config";
import { quoted } from "../process/command-line";
import { asJson } from "../base/text";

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
