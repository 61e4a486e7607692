import { buildBundle } from "../../scripts/program/bundle";
import { closeEntry, openEntry } from "../../scripts/judge/session";
import { PACKAGE_DIR } from "../../scripts/paths";
import { loadProblem } from "../../scripts/problem/workspace";
import { scratchFile } from "../../scripts/process/cleanup";

export function packProblem(id) {
  return loadProblem(PACKAGE_DIR, id);
}

/** Builds a problem afresh, and returns the path of its bundle. */
export async function bundlePath(problem, edit = (code) => code) {
  return scratchFile("bundle.cjs", edit((await buildBundle(problem)).code));
}

/** Judges the problem's solution on one case that is not stored. */
export async function judgeData(problem, data) {
  const entry = await openEntry(problem, {});
  return entry.judge.attempt(entry.solution, data).finally(() => closeEntry(entry));
}

/** Fails with the judge's own report, which shows the first difference. */
export function assertAccepted({ verdict, message }) {
  if (verdict !== "AC") throw Object.assign(new Error(`${verdict}: ${message}`), { stack: "" });
}
