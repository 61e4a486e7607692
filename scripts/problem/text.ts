import { existsSync, readFileSync, statSync } from "node:fs";
import { SetupError } from "../errors";

/** Decodes by the byte order mark. The result has one character for each byte of UTF-8. */
function toByteString(bytes: Buffer): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  const utf8 = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes;
  return utf8.toString("latin1");
}

/** A file as a judge would hold it: UTF-8 with LF line ends, no byte order mark and no Ctrl-Z. */
export function readCleanFile(path: string): Buffer {
  const text = toByteString(readFileSync(path))
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\x1a\n?$/, "");
  return Buffer.from(text, "latin1");
}

/** Reads a file that the user named on the command line. */
export function readNamedFile(path: string): Buffer {
  if (!existsSync(path)) throw new SetupError(`there is no file "${path}"`);
  if (statSync(path).isDirectory()) throw new SetupError(`"${path}" is a folder, not a file`);
  return readCleanFile(path);
}

/** Text made safe for one line of a comment or a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim();
}

export function withFinalNewline(text: string): string {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Orders names as people count: 2 before 10. Intl.Collator would add 20 ms to every command. */
export function byName(a: string, b: string): number {
  const [x, y] = [a, b].map((name) => name.replace(/\d+/g, (digits) => digits.padStart(20, "0")));
  return Number(x > y) - Number(x < y);
}
