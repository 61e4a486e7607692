import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { changeFiles } from "../../base/change-files";
import { SetupError } from "../../base/errors";
import { missingFiles } from "../../scaffold/create";
import { launcherFrom, withTestScript, workspaceFiles } from "../../scaffold/workspace";
import { displayPath, isFolder, portablePath } from "../../base/paths";
import { findRoot } from "../../problem/workspace";
import { ACCEPTED, print } from "../terminal";

function checkPlace(root: string): void {
  // Commands go by the nearest problems/, so a new one here would hide the workspace's own.
  const outer = findRoot(root);
  if (outer && portablePath(outer, root).split("/")[0] === "problems")
    throw new SetupError(`this folder is inside a workspace's problems/; run init in ${outer}`);
}

export function init(): number {
  const root = process.cwd();
  checkPlace(root);
  const files = workspaceFiles(root);
  const paths = Object.keys(files).map((name) => join(root, name));
  const blocked = paths.map(dirname).find((dir) => existsSync(dir) && !isFolder(dir));
  if (blocked) throw new SetupError(`${displayPath(blocked)} is a file, where init needs a folder`);
  const add = missingFiles(root, files);
  const packageJson = join(root, "package.json");
  const scripted = withTestScript(packageJson, launcherFrom(root));
  changeFiles({ add, replace: scripted === undefined ? undefined : [packageJson, scripted] });
  for (const path of paths) {
    const name = displayPath(path);
    if (path in add) print(`created ${name}`);
    else if (path === packageJson && scripted) print(`set the "test" script in ${name}`);
    else print(`left ${name} as it is`);
  }
  print("Next: npx judgepack new <id or URL>");
  return ACCEPTED;
}
