// Runs `interactor.ts` against the standard streams, and exits as a testlib interactor would.

import { readFileSync, readSync, writeSync } from "node:fs";
import { decode } from "../../base/text";
import type { Interactor } from "../../base/types";
import { type Load, rule } from "./calls";
import { TextReader } from "./reader";

/** A solution that prints without a pause for this long is not holding a dialogue. */
const MAX_LINE_BYTES = 64 << 20;

/** Gives what has arrived, up to its last white space so that no word or letter is split. */
function receiver(): () => string | undefined {
  const chunk = Buffer.allocUnsafe(1 << 16);
  let held: Buffer[] = [];
  let heldBytes = 0;
  return () => {
    for (;;) {
      const size = readSync(0, chunk, 0, chunk.length, null);
      if (size === 0 && heldBytes === 0) return undefined;
      let end = size;
      while (end > 0 && chunk[end - 1] > 0x20) end--;
      if (end === 0 && size > 0 && heldBytes < MAX_LINE_BYTES) {
        held.push(Buffer.from(chunk.subarray(0, size)));
        heldBytes += size;
        continue;
      }
      const text = decode(Buffer.concat([...held, chunk.subarray(0, end)]));
      held = [Buffer.from(chunk.subarray(end, size))];
      heldBytes = size - end;
      return text;
    }
  };
}

function send(...values: (string | number | bigint)[]): void {
  const bytes = Buffer.from(`${values.join(" ")}\n`);
  for (let at = 0; at < bytes.length;) at += writeSync(1, bytes, at);
}

export async function interact(load: Load, inputPath: string, answerPath?: string): Promise<never> {
  // Standard output is the solution's, so a stray console.log must not go there.
  console.log = console.info = console.error;
  const read = (path?: string): TextReader => new TextReader(path && decode(readFileSync(path)));
  const readers = {
    input: read(inputPath),
    output: new TextReader("", receiver()),
    answer: read(answerPath),
  };
  const hasAnswer = answerPath !== undefined;
  const ruling = await rule(readers, hasAnswer, async () =>
    ((await load()) as Interactor)({ ...readers, hasAnswer, send }),
  );
  if (ruling !== null && typeof ruling === "object") {
    console.error(`\npoints ${ruling.score}`);
    process.exit(7);
  }
  if (ruling !== true) console.error(ruling ?? "it reads the answer");
  process.exit(ruling === true ? 0 : ruling === null ? 3 : 1);
}
