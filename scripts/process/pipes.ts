// Judges give a solution a pipe to write to. `spawn` would give it a socket, which holds more
// before it blocks and cannot be opened as /dev/stdout, so a named pipe takes its place.

import { spawnSync } from "node:child_process";
import { constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { IS_POSIX, scratchPath } from "./cleanup";

export interface Pipe {
  reader: Socket;
  /** For the child; the caller closes it once the child has started. */
  writeFd: number;
}

/** Making a pipe takes a process, so those that every writer has closed are used again. */
const idle: string[] = [];

function makeNamedPipe(): string | undefined {
  const path = scratchPath("stdout");
  return IS_POSIX && spawnSync("mkfifo", [path]).status === 0 ? path : undefined;
}

/** A real pipe, where the system can make one. */
export function openPipe(): Pipe | undefined {
  const path = idle.pop() ?? makeNamedPipe();
  if (path === undefined) return undefined;
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writeFd = openSync(path, constants.O_WRONLY);
  const reader = new Socket({ fd, readable: true, writable: false });
  reader.on("close", () => reader.readableEnded && idle.push(path));
  return { reader, writeFd };
}
