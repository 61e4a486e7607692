import { openSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { isatty, ReadStream } from "node:tty";
import { clean, readNamedFile } from "../text";
import { printNote } from "./report/terminal";

/** A file that the user named, or with `-`, standard input. Either is cleaned as a case is. */
export async function readInput(file: string, what: string): Promise<Buffer> {
  if (file !== "-") return readNamedFile(file);
  if (!isatty(0)) return clean(await buffer(process.stdin));
  printNote(`Type ${what}, then Ctrl-D.`);
  // A terminal can be read again after Ctrl-D, but `process.stdin` cannot.
  const terminal =
    process.platform === "win32" ? new ReadStream(0) : new ReadStream(openSync("/dev/tty", "r"));
  return clean(await buffer(terminal));
}
