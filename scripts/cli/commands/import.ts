import { messageOf, SetupError } from "../../errors";
import { type Imported, importPackages } from "../../import/packages";
import { displayPath } from "../../paths";
import { findRoot, problemDir } from "../../problem/workspace";
import { languageOf } from "../../program/languages";
import { commandLine } from "../../process/command-line";
import { oneLine, plural } from "../../text";
import { ACCEPTED } from "../exit-codes";
import { print, progressReporter } from "../report/terminal";

export interface ImportOptions {
  id?: string;
}

function describe(root: string, { id, layout, settings, files, notes }: Imported): string {
  const names = [...files.keys()];
  const cases = names.filter((name) => /^(samples|cases)\/.*\.in$/.test(name));
  const tops = new Set(names.map((name) => name.replace(/\/.*/, "/")));
  const code = [...tops].filter(
    (name) =>
      /^(checker|interactor|validator|baseline)[./]/.test(name) &&
      (name.endsWith("/") || languageOf(name)),
  );
  const warning = `importing ran nothing, but judging will run the package's own code, with your rights: ${code.join(", ")}`;
  const folder = displayPath(problemDir(root, id));
  return [
    `imported ${folder}: ${oneLine(settings.title ?? id)} (${layout}, ${plural(cases.length, "case")})`,
    ...[...notes, ...(code.length > 0 ? [warning] : [])].map((note) => `  ${oneLine(note)}`),
    `Write its solution.ts, then: ${commandLine("test", id)}`,
  ].join("\n");
}

export async function importPath(path: string, { id }: ImportOptions): Promise<number> {
  const root = findRoot() ?? process.cwd();
  const report = progressReporter();
  const onProgress = (done: number, total: number): void =>
    report(`copied ${Math.floor(done / 2 ** 20)} of ${Math.ceil(total / 2 ** 20)} MB`);
  try {
    for await (const imported of importPackages(root, path, id, onProgress))
      print(describe(root, imported));
  } catch (error) {
    throw new SetupError(`cannot import ${path}: ${messageOf(error)}`);
  }
  return ACCEPTED;
}
