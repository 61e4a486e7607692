import { type Compiled, findThrowSite } from "../build/source-map";
import { describeExit, type Run } from "../process/execute";
import { excerpt } from "./visible";

export const BUNDLE_FILE = "solution.cjs";

const STACK_HINT = "judges have small stacks too: use a loop with an explicit stack or queue";

/** The uncaught error in what Node printed: the last one with frames, or else a thrown value. */
function findUncaught(stderr: string): { summary: string; trace: string } | undefined {
  const afterCaret = stderr.split(/^\s*\^+$/m).at(-1) ?? "";
  const error = [...afterCaret.matchAll(/^\w*Error\b.*(?=(\n.*){0,20}?\n\s+at )/gm)].at(0);
  if (error) return { summary: error[0], trace: afterCaret.slice(error.index) };
  if (afterCaret === stderr) return undefined;
  return { summary: `uncaught ${afterCaret.trim().split("\n")[0]}`, trace: stderr };
}

/** Says how a solution crashed, and where in its TypeScript. */
export function describeCrash(
  run: Pick<Run, "stderr" | "exitCode" | "signal">,
  bundle: Compiled,
): string {
  const uncaught = findUncaught(run.stderr);
  if (uncaught === undefined) {
    const lastWords = run.stderr.trimEnd().split("\n").slice(-5).join("\n");
    return excerpt(`${describeExit(run)}\n${lastWords}`);
  }
  const site = findThrowSite(bundle, BUNDLE_FILE, uncaught.trace);
  const lines = [uncaught.summary];
  if (site) lines.push(`at ${site.place}: ${site.text}`);
  if (uncaught.summary.includes("Maximum call stack size")) lines.push(STACK_HINT);
  return excerpt(lines.join("\n"));
}
