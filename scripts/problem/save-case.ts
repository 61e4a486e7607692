import { join } from "node:path";
import { changeFiles } from "../base/change-files";
import { SetupError } from "../base/errors";
import { readCleanFile } from "../base/text";
import { type CaseData, type CaseFiles, listCases, listFiles } from "./cases";
import type { Problem } from "./workspace";

function holds(path: string | undefined, bytes: Buffer | undefined): boolean {
  try {
    return path && bytes ? readCleanFile(path).equals(bytes) : !path && !bytes;
  } catch {
    return false;
  }
}

/**
 * Saves a case under `cases/`: with the name given, or else with the prefix and the first free
 * number, unless the very same case is already stored. It never replaces a file.
 */
export function saveCase(
  problem: Problem,
  { input, answer }: CaseData,
  { prefix = "", name }: { prefix?: string; name?: string },
): { files: CaseFiles; isNew: boolean } {
  const isTwin = ({ inputPath, answerPath }: CaseFiles): boolean =>
    holds(inputPath, input) && holds(answerPath, answer);
  const twin = name === undefined && listCases(problem).find(isTwin);
  if (twin) return { files: twin, isNew: false };

  const dir = join(problem.dir, "cases");
  const taken = new Set(
    listFiles(dir).map((file) => file.toLowerCase().replace(/\.\w+(\.txt)?$/, "")),
  );
  let number = 1;
  while (taken.has(`${prefix}${number}`)) number++;
  const stem = name ?? `${prefix}${number}`;
  if (taken.has(stem.toLowerCase()))
    throw new SetupError(`cases/${stem} already exists, and was left as it is`);

  const [inputPath, answerPath] = [join(dir, `${stem}.in`), answer && join(dir, `${stem}.ans`)];
  changeFiles({
    add: { [inputPath]: input, ...(answerPath && answer && { [answerPath]: answer }) },
  });
  return { files: { name: `cases/${stem}`, inputPath, answerPath }, isNew: true };
}
