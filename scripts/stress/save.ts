import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type CaseFiles, listCases } from "../problem/cases";
import { readCleanFile } from "../problem/text";
import type { Problem } from "../problem/workspace";
import type { Trial } from "./rig";

function holds(path: string | undefined, text: string | undefined): boolean {
  try {
    return (path && readCleanFile(path).toString()) === text;
  } catch {
    return false;
  }
}

/** Saves a counterexample as `cases/stress-N`, unless the very same case is already stored. */
export function saveCase(
  problem: Problem,
  { input, answer }: Trial,
): { files: CaseFiles; isNew: boolean } {
  const twin = listCases(problem).find(
    ({ inputPath, answerPath }) => holds(inputPath, input) && holds(answerPath, answer),
  );
  if (twin) return { files: twin, isNew: false };
  const dir = join(problem.dir, "cases");
  mkdirSync(dir, { recursive: true });
  const taken = new Set(readdirSync(dir).map((file) => file.toLowerCase().split(".")[0]));
  let number = 1;
  while (taken.has(`stress-${number}`)) number++;
  const stem = join(dir, `stress-${number}`);
  writeFileSync(`${stem}.in`, input, { flag: "wx" });
  if (answer !== undefined) writeFileSync(`${stem}.ans`, answer, { flag: "wx" });
  const answerPath = answer === undefined ? undefined : `${stem}.ans`;
  return {
    files: { name: `cases/stress-${number}`, inputPath: `${stem}.in`, answerPath },
    isNew: true,
  };
}
