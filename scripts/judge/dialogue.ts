import { clip, visible } from "../base/visible";
import { decode, plural } from "../base/text";

export type Speaker = "judge" | "solution";

export interface Listener {
  hear(speaker: Speaker, bytes: Buffer): void;
}

const LAST_LINES = 12;
const KEPT_BYTES = 400;

/** The first and last lines that two sides said to each other. */
export class Dialogue implements Listener {
  private readonly first: string[] = [];
  private readonly last: string[] = [];
  private count = 0;
  private readonly unfinished = { judge: Buffer.alloc(0), solution: Buffer.alloc(0) };

  constructor(private readonly firstLines = 6) {}

  hear(speaker: Speaker, bytes: Buffer): void {
    for (let at = 0; at < bytes.length;) {
      const newline = bytes.indexOf("\n", at);
      const end = newline < 0 ? bytes.length : newline;
      const piece = bytes.subarray(at, Math.min(end, at + KEPT_BYTES));
      this.unfinished[speaker] = Buffer.concat([this.unfinished[speaker], piece]).subarray(
        0,
        KEPT_BYTES,
      );
      if (newline >= 0) this.endLine(speaker);
      at = end + 1;
    }
  }

  private endLine(speaker: Speaker, note = ""): void {
    const line = `${`${speaker}:`.padEnd(9)} ${visible(clip(decode(this.unfinished[speaker]), 100))}${note}`;
    this.unfinished[speaker] = Buffer.alloc(0);
    if (this.count++ < this.firstLines) this.first.push(line);
    else if (this.last.push(line) > LAST_LINES) this.last.shift();
  }

  toString(): string {
    for (const speaker of ["judge", "solution"] as const) {
      if (this.unfinished[speaker].length > 0) this.endLine(speaker, "  (no line end)");
    }
    const skipped = this.count - this.first.length - this.last.length;
    return [
      ...this.first,
      ...(skipped > 0 ? [`… (${plural(skipped, "line")})`] : []),
      ...this.last,
    ].join("\n");
  }
}
