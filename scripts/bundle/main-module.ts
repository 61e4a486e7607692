// All the files of a bundle share one place, so each would take itself for the one that was run.
// This makes every usual test for that fail in an imported file. `require.main === module` fails
// by itself.

import { transform } from "esbuild";
import { basename } from "node:path";

export const IS_MAIN = "import.meta.main";

const MAY_TEST = /\b(import\.meta|module\.parent|__filename)\b/;

/** esbuild replaces the real uses alone: no string, and no variable that has one of these names. */
const STAND_INS = {
  [IS_MAIN]: "false",
  "module.parent": "require.main",
  "import.meta.url": "__judgepackMeta.url",
  "import.meta.filename": "__judgepackMeta.filename",
  __filename: "__judgepackFilename",
};

/** Elsewhere `__filename` must still name a real file, as in `new Worker(__filename)`. */
const COMPARED_FILENAME =
  /(?<=[=!]= )__judgepackFilename|(?<!typeof )__judgepackFilename(?= [=!]=)/g;

export async function asImported(path: string, text: string): Promise<string> {
  if (!MAY_TEST.test(text)) return text;
  const marked = await transform(text, {
    loader: path.endsWith("ts") ? "ts" : "js",
    sourcefile: basename(path),
    sourcemap: "inline",
    define: STAND_INS,
  }).catch(() => undefined);
  // The build itself reports a syntax error, with the file's whole path.
  if (!marked) return text;
  return marked.code
    .replace(/__judgepackMeta\.(\w+)/g, 'import.meta.$1.concat(".imported")')
    .replace(COMPARED_FILENAME, '__filename.concat(".imported")')
    .replaceAll(STAND_INS.__filename, "__filename");
}
