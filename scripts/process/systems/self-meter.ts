// Without /proc, a JavaScript program measures itself, by the scripts in `inside/`. Nothing is known
// of a program in another language.

import { closeSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { SCRIPTS_DIR } from "../../base/paths";
import type { Meter, NewPath, Sample, Wait } from "./interface";
import type { Orders } from "../inside/orders";

export const PRELOAD: string = join(SCRIPTS_DIR, "process", "inside", "preload.cjs");

/** A program is asleep if it has used under a tenth of this long. Windows counts in steps of 16 ms. */
const WINDOW_MS = 250;

/** This reaches every Node, however it is started. Node reads the quotes as JSON writes them. */
const ENV = { NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` };

/** Follows the lines that the program adds to a file: `usage CLOCK CPU MB`, `start PID`, `end PID`. */
class SelfMeter implements Meter {
  readonly env = ENV;
  readonly orders: Orders;
  readonly lagMs = 2 * WINDOW_MS;
  private readonly fd: number;
  private unfinished = "";
  private heardAt = 0;
  /** The latest figures, and as many earlier ones as it takes to cover the window. */
  private readonly recent: number[][] = [];
  private readonly children = new Set<number>();

  constructor(private readonly path: string) {
    this.fd = openSync(path, "w+");
    this.orders = { measuresItself: true, meterPath: path };
  }

  sample(): Sample | undefined {
    const lines = (this.unfinished + readFileSync(this.fd, "latin1")).split("\n");
    this.unfinished = lines.pop() ?? "";
    for (const line of lines) this.note(line);
    if (lines.length > 0) this.heardAt = performance.now();
    const [first, last] = [this.recent.at(0), this.recent.at(-1)];
    if (!first || !last) return undefined;
    const [clockMs, usedMs] = [last[0] - first[0], last[1] - first[1]];
    // Node stops the reporting thread as it exits, and may then wait for ever on a read.
    const isSilent = performance.now() - this.heardAt > WINDOW_MS;
    const isActive = !isSilent && (clockMs < WINDOW_MS || usedMs > clockMs / 10);
    return { cpuMs: last[1], memoryMb: last[2], isActive, descendants: [...this.children] };
  }

  findWait(): Wait {
    return this.recent.length > 0 && this.children.size === 0 ? "events" : "other";
  }

  close(): void {
    closeSync(this.fd);
    rmSync(this.path, { force: true });
  }

  private note(line: string): void {
    const [kind, ...words] = line.split(" ");
    const numbers = words.map(Number);
    if (kind === "start") this.children.add(numbers[0]);
    else if (kind === "end") this.children.delete(numbers[0]);
    else this.recent.push(numbers);
    while (kind === "usage" && numbers[0] - this.recent[1]?.[0] >= WINDOW_MS) this.recent.shift();
  }
}

export function openSelfMeter(newPath: NewPath, needsFigures: boolean): Meter {
  if (needsFigures) return new SelfMeter(newPath("meter"));
  const orders = { measuresItself: true };
  return { env: ENV, orders, sample: () => undefined, findWait: () => "other" };
}
