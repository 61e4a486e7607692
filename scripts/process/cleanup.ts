// Makes sure that no child process and no temporary file outlives the harness.

import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const IS_POSIX: boolean = process.platform !== "win32";

// An exit handler cannot run when the harness is killed outright, or inside jest. So a shell
// keeps the latest list of running children, and tidies up once its input closes.
const REAPER = 'while read -r line; do pids=$line; done; kill -KILL $pids; rm -rf -- "$1"';

const running = new Set<Family>();
let scratch: string | undefined;
let reaper: Socket | undefined;
let scratchCount = 0;

function remove(dir: string): void {
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program may have made something there that we cannot remove. That is no verdict.
  }
}

function scratchDir(): string {
  if (scratch !== undefined) return scratch;
  const dir = (scratch = mkdtempSync(resolve(tmpdir(), "judgepack-")));
  process.on("exit", () => {
    for (const family of running) family.kill();
    remove(dir);
  });
  if (IS_POSIX) {
    const shell = spawn("/bin/sh", ["-c", REAPER, "sh", dir], {
      cwd: "/",
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    shell.unref();
    reaper = (shell.stdin as Socket).unref().on("error", () => (reaper = undefined));
  }
  return dir;
}

/** An unused path in the temporary folder, ending in `name`. */
export function scratchPath(name: string): string {
  return join(scratchDir(), `${++scratchCount}-${name}`);
}

export function scratchFile(name: string, contents: string | Buffer): string {
  const path = scratchPath(name);
  writeFileSync(path, contents);
  return path;
}

/** Removing a folder can take milliseconds, so emptied ones are lent again. */
const idleFolders: string[] = [];

/** Removes every file in a folder. Only folders that are already empty stay. */
function emptyOut(dir: string): void {
  for (const entry of readdirSync(dir, { withFileTypes: true })) {
    const path = join(dir, entry.name);
    if (!entry.isDirectory()) unlinkSync(path);
    else if (readdirSync(path).length > 0) rmSync(path, { recursive: true });
  }
}

/** Lends a folder that holds no files to a task. */
export async function withScratchFolder<T>(task: (dir: string) => Promise<T>): Promise<T> {
  const dir = idleFolders.pop() ?? scratchPath("run");
  mkdirSync(dir, { recursive: true });
  try {
    return await task(dir);
  } finally {
    try {
      emptyOut(dir);
      idleFolders.push(dir);
    } catch {
      remove(dir);
    }
  }
}

function tellReaper(): void {
  scratchDir();
  reaper?.write(`${[...running].flatMap((family) => family.targets()).join(" ")}\n`);
}

/** A child that leads its own process group, and everything it has started. */
export class Family {
  private descendants: number[] = [];

  constructor(private readonly leader: number) {
    running.add(this);
    tellReaper();
  }

  /** Descendants are listed one by one as well, because they may have left the group. */
  targets(): number[] {
    return [IS_POSIX ? -this.leader : this.leader, ...this.descendants];
  }

  setDescendants(pids: number[]): void {
    if (String(pids) === String(this.descendants)) return;
    this.descendants = pids;
    tellReaper();
  }

  kill(): void {
    if (!running.delete(this)) return;
    for (const pid of this.targets()) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has already gone.
      }
    }
    tellReaper();
  }
}
