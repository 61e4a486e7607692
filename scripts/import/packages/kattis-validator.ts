// The output validator of a Kattis package, which becomes the checker or the interactor.

import { SetupError } from "../../errors";
import { HEADER, isRunnableFolder, roleEnding } from "../../program/languages";
import { type Package, refuseBrokenLinks } from "./package";
import { addRole, addRoleFolder, unsupportedLanguage } from "./roles";
import type { Source } from "./source";

/** The folder that holds the output validator, past any folders that hold nothing else. */
export function findValidator(source: Source): { folder: string; files: string[] } | undefined {
  const list = (folder: string): string[] =>
    source.list(folder).filter((file) => !/(^|\/)(\.|README)/i.test(file));
  let folder = ["output_validator", "output_validators"].find((name) => list(name).length > 0);
  if (folder === undefined) return undefined;
  const tops = [...new Set(list(folder).map((file) => file.split("/")[0]))];
  if (folder === "output_validators" && tops.filter((name) => !HEADER.test(name)).length > 1) {
    throw new SetupError(
      `it has several output validators (${tops.join(", ")}), and judgepack runs one`,
    );
  }
  if (tops.length === 1 && list(`${folder}/${tops[0]}`).length > 0) folder += `/${tops[0]}`;
  return { folder, files: list(folder) };
}

export async function addValidator(
  into: Package,
  source: Source,
  role: "checker" | "interactor",
  { folder, files }: { folder: string; files: string[] },
): Promise<void> {
  refuseBrokenLinks(source, folder);
  into.settings.protocol = "kattis";
  const others = files.filter((file) => !HEADER.test(file));
  if (others.length === 1 && !others[0].includes("/") && roleEnding(others[0]))
    return addRole(into, source, role, `${folder}/${others[0]}`, { home: folder });
  if (!isRunnableFolder(files)) throw unsupportedLanguage(role, `${folder}/${others[0] ?? ""}`);
  await addRoleFolder(into, source, role, folder, files);
}
