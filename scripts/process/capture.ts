// Output goes to files. A pipe would make a program wait whenever the harness is busy, and Node
// keeps what it cannot write in memory, so either would change a verdict.

import { closeSync, fstatSync, ftruncateSync, openSync, readSync } from "node:fs";
import { decode } from "../text";

const KEPT_BYTES = 8 * 1024;
const MAX_LOG_BYTES = 16 * 1024 * 1024;

/** A file that a program writes to. */
export class Capture {
  readonly fd: number;

  constructor(path: string) {
    this.fd = openSync(path, "a+");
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
    closeSync(this.fd);
  }
}

/** Standard error, of which only the start and the end are kept. */
export class Log extends Capture {
  private lastSeen?: Buffer;

  /** Keeps the file small while the program runs. */
  trim(): void {
    if (this.size > MAX_LOG_BYTES) {
      this.lastSeen = this.read(this.size - KEPT_BYTES).subarray(0, KEPT_BYTES);
      ftruncateSync(this.fd, KEPT_BYTES);
    }
  }

  text(): string {
    const { size, lastSeen } = this;
    if (size <= 2 * KEPT_BYTES && !lastSeen) return decode(this.read());
    const tail = this.read(Math.max(KEPT_BYTES, size - KEPT_BYTES));
    const end = Buffer.concat([lastSeen ?? Buffer.alloc(0), tail]).subarray(-KEPT_BYTES);
    return `${decode(this.read(0, KEPT_BYTES))}\n…\n${decode(end)}`;
  }
}
