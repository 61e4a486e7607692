import { existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { pathToFileURL } from "node:url";
import { buildBundle } from "../build/bundle";
import { buildToDist } from "../build/dist";
import type { Compiled } from "../build/source-map";
import { BUNDLE_FILE } from "../judge/crash";
import { PACKAGE_DIR } from "../paths";
import { readNamedFile } from "../problem/text";
import {
  asId,
  currentProblemId,
  findRoot,
  listProblemIds,
  loadProblem,
  type Problem,
  selectOneProblem,
  unknownProblem,
} from "../problem/workspace";
import { scratchFile } from "../process/cleanup";
import { describeExit, launch, waitForExit } from "../process/execute";
import { printNote } from "../report/terminal";
import { ACCEPTED, REJECTED } from "./exit-codes";

interface Target {
  problem: Problem;
  file?: string;
  /** One of the package's own problems, which has no place in the user's `dist/`. */
  isBorrowed?: boolean;
}

function findTarget(id: string | undefined, file: string | undefined): Target {
  const root = findRoot();
  const own = root === undefined ? [] : listProblemIds(root);
  if (id === undefined || own.includes(asId(id))) return { problem: selectOneProblem(id), file };
  const packed = listProblemIds(PACKAGE_DIR);
  if (packed.includes(id)) return { problem: loadProblem(PACKAGE_DIR, id), file, isBorrowed: true };
  // Inside a problem's folder, a lone argument is the file.
  if (root && currentProblemId(root) && file === undefined && existsSync(id)) {
    return { problem: selectOneProblem(undefined), file: id };
  }
  throw unknownProblem(id, [...new Set([...own, ...packed])]);
}

function openInput(file: string | undefined): number | "inherit" {
  if (file === undefined || file === "-") return "inherit";
  return openSync(scratchFile("input", readNamedFile(file)), "r");
}

/** With this, Node's own stack traces name lines of `solution.ts`. */
function withInlineMap({ code, map }: Compiled, problem: Problem): string {
  const sources = [pathToFileURL(join(problem.dir, "solution.ts")).href];
  const json = JSON.stringify({ ...(JSON.parse(map) as object), sources });
  return `${code}//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}\n`;
}

export async function run(id: string | undefined, inputFile: string | undefined): Promise<number> {
  const { problem, file, isBorrowed } = findTarget(id, inputFile);
  const stdin = openInput(file);
  const bundle = await (isBorrowed ? buildBundle(problem) : buildToDist(problem));
  const script = scratchFile(BUNDLE_FILE, withInlineMap(bundle, problem));
  if (stdin === "inherit" && isatty(0)) printNote("Type the input, then Ctrl-D.");
  const { child } = await launch(
    [process.execPath, "--enable-source-maps", script],
    [stdin, "inherit", "inherit"],
  );
  const exit = await waitForExit(child);
  if (exit.signal) printNote(`${problem.id}: ${describeExit(exit)}`);
  return exit.exitCode === 0 ? ACCEPTED : REJECTED;
}
