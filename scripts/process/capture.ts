// Output goes to files. A pipe would make a program wait whenever the harness is busy, and Node
// keeps what it cannot write in memory, so either would change a verdict.

import { appendFileSync, closeSync, fstatSync, openSync, readSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { codeOf, messageOf, SetupError } from "../base/errors";
import { decode } from "../base/text";
import { system } from "./system";

const KEPT_BYTES = 8 * 1024;
const MAX_LOG_BYTES = 16 * 1024 * 1024;

const BLOCK = Buffer.alloc(4096);
let lastFull: { at: number; reason: string } | undefined;

/**
 * Throws if a program's writes to these files may have failed since `startedAt`, which says nothing
 * of the program. It tries a write of its own, so the files must have been read already.
 */
export function checkRoom(files: (string | number)[], startedAt: number): void {
  try {
    for (const file of files) appendFileSync(file, BLOCK);
  } catch (error) {
    if (/ENOSPC|EDQUOT|EFBIG/.test(codeOf(error) ?? ""))
      lastFull = { at: performance.now(), reason: messageOf(error) };
  }
  // Another run may have met the full disk too, and made room as it ended.
  if (lastFull && lastFull.at >= startedAt)
    throw new SetupError(
      `${tmpdir()} has no room for a program's output (${lastFull.reason}); free some, or set TMPDIR`,
    );
}

/** A file that a program writes to. */
export class Capture {
  readonly fd: number;
  /** The descriptor to give to the program. */
  readonly programFd: number;

  constructor(
    protected readonly path: string,
    isScript = true,
  ) {
    this.fd = openSync(path, "a+");
    this.programFd = isScript || system.canAllAppend ? this.fd : openSync(path, "r+");
  }

  get size(): number {
    return fstatSync(this.fd).size;
  }

  read(start = 0, end = this.size): Buffer {
    const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
    let size = 0;
    for (let count = 1; count > 0 && size < bytes.length; size += count) {
      count = readSync(this.fd, bytes, size, bytes.length - size, start + size);
    }
    return bytes.subarray(0, size);
  }

  close(): void {
    for (const fd of new Set([this.fd, this.programFd])) closeSync(fd);
  }
}

function asText(bytes: Buffer): string {
  return decode(system.withUnixLines(bytes));
}

/** Standard error, of which only the start and the end are kept. */
export class Log extends Capture {
  private lastSeen?: Buffer;

  /** Keeps the file small while the program runs. */
  trim(): void {
    if (this.size > MAX_LOG_BYTES) {
      this.lastSeen = this.read(this.size - KEPT_BYTES).subarray(0, KEPT_BYTES);
      // Windows will not cut a file through a descriptor that appends.
      truncateSync(this.path, KEPT_BYTES);
    }
  }

  text(): string {
    const { size, lastSeen } = this;
    if (size <= 2 * KEPT_BYTES && !lastSeen) return asText(this.read());
    const tail = this.read(Math.max(KEPT_BYTES, size - KEPT_BYTES));
    const end = Buffer.concat([lastSeen ?? Buffer.alloc(0), tail]).subarray(-KEPT_BYTES);
    return `${asText(this.read(0, KEPT_BYTES))}\n…\n${asText(end)}`;
  }
}
