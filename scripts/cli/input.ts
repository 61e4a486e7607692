import { buffer } from "node:stream/consumers";
import { isatty } from "node:tty";
import { system } from "../process/system";
import { clean, readNamedFile } from "../base/text";
import { printNote } from "./report/terminal";

/** A file that the user named, or with `-`, standard input. Either is cleaned as a case is. */
export async function readInput(file: string, what: string): Promise<Buffer> {
  if (file !== "-") return readNamedFile(file);
  if (!isatty(0)) return clean(await buffer(process.stdin));
  printNote(`Type ${what}, then ${system.terminal.endKeys}.`);
  return clean(await system.terminal.read());
}
