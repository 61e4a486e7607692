import { existsSync } from "node:fs";
import { join } from "node:path";
import { SCRIPTS_DIR } from "../paths";
import { readCleanFile } from "../text";

const MAIN = `function main(): void {
  // Read with readNumber, readNumbers, readBigInt, readWord, readLine and hasMore, and write
  // with print, fixed and debug. The bundle holds only those that you call.
}
`;

/** An empty `main`, then a copy of the library's input and output code, so the file stands alone. */
export function defaultTemplate(): string {
  const io = readCleanFile(join(SCRIPTS_DIR, "library", "io.ts")).toString();
  const [, imports, body] = /^(import [^;]*;\n)([^]*)/m.exec(io) ?? [];
  return `${imports}\n${MAIN}${body.replace(/^export /gm, "")}\nmain();\n`;
}

/** A workspace's own `template.ts` takes the place of ours. */
export function solutionTemplate(root: string): string {
  const own = join(root, "template.ts");
  if (!existsSync(own)) return defaultTemplate();
  // Its copy lies two folders deeper, so its relative imports must reach that much further up.
  return readCleanFile(own)
    .toString()
    .replace(/^((?:import|export)\b[^;"'`()=]*["'])(?:\.\/|(?=\.\.\/))/gm, "$1../../");
}

export function roleTemplate(name: string): string {
  return readCleanFile(join(SCRIPTS_DIR, "import", "templates", `${name}.ts`)).toString();
}
