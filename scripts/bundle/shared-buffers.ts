// The template and the library have the same readers and the same `print`, and a bundle may hold several
// copies of them. All that a copy remembers is in a few variables, so the build gives every copy the same ones.

import { type Compiled, prepend } from "./source-map";

const STATE =
  "input(?:Bytes|View|Fd|Size|Ready|At)|hasInputEnded|output(?:Bytes|View|Fd|At|Limit)|isFlushDue";

const LIBRARY_COPY = /^\/\/ judgepack:lib\/io\/io\.ts\n(?:(?!\/\/ ).*\n)*/gm;
const IN_LIBRARY = new RegExp(`\\b(${STATE})\\d*\\b`, "g");
const IN_TEMPLATE = new RegExp(`\\b(io_(?:${STATE}))\\d*\\b`, "g");
/** The variables have no first values. esbuild may declare several at once. */
const DECLARATION = /^ *var ([\w$, ]*\bio_[\w$, ]*);$/gm;
const IS_STATE = new RegExp(`^io_(${STATE})$`);

export function withSharedBuffers(compiled: Compiled): Compiled {
  const shared: string[] = [];
  const code = compiled.code
    .replace(LIBRARY_COPY, (copy) => copy.replace(IN_LIBRARY, "io_$1"))
    .replace(IN_TEMPLATE, "$1")
    .replace(DECLARATION, (_, list: string) => {
      const names = list.split(", ");
      const others = names.filter((name) => !IS_STATE.test(name));
      shared.push(...names.filter((name) => IS_STATE.test(name)));
      return others.length > 0 ? `var ${others.join(", ")};` : "";
    });
  const names = [...new Set(shared)];
  return names.length === shared.length
    ? compiled
    : prepend({ ...compiled, code }, `var ${names.join(", ")};\n`);
}
