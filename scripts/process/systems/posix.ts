// What Linux and macOS do alike.

import { spawn } from "node:child_process";
import { accessSync, constants, openSync, statSync } from "node:fs";
import type { Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { ReadStream } from "node:tty";
import type { Command, Family, System } from "./interface";
import { killEach } from "./kill";

// An exit handler cannot run when the harness is killed outright, or inside jest. So a shell
// keeps the latest list of running children, and tidies up once its input closes.
const REAPER = 'while read -r line; do pids=$line; done; kill -KILL $pids; rm -rf -- "$1"';

/** An engine must see its stack overflow before the system does, or it crashes with no message. */
const STACK_MARGIN_KB = 1024;

/** A negative id means a group. A descendant may have left the leader's, and started its own. */
function targetsOf({ leader, descendants }: Family): number[] {
  return [-leader, ...descendants.flatMap((pid) => [pid, -pid])];
}

function guard(dir: string): (families: Family[]) => void {
  const shell = spawn("/bin/sh", ["-c", REAPER, "sh", dir], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  const reaper = (shell.stdin as Socket).unref().on("error", () => {});
  return (families) => void reaper.write(`${families.flatMap(targetsOf).join(" ")}\n`);
}

/** Raises the limit on the stack as far as that is allowed. */
function withStack(command: Command, megabytes: number): Command {
  const raise = `ulimit -S -s ${megabytes * 1024 + STACK_MARGIN_KB} || ulimit -S -s "$(ulimit -H -s)"`;
  return ["/bin/sh", "-c", `{ ${raise}; } 2>/dev/null; exec "$@"`, "sh", ...command];
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export const posix = {
  // Each child leads a process group of its own, so that all of it can be killed at once.
  spawn: ([program, ...args], options) => spawn(program, args, { ...options, detached: true }),
  kill: (family) => killEach(targetsOf(family)),
  guard,
  withUnixLines: (bytes) => bytes,
  withStack,
  programFiles: (name) => [name],
  isExecutable,
  plainPath: (dir) => dir,
  canAllAppend: true,
  shellCommand(line, from) {
    const script = from ? line.replace(/(^|\s)(\.\.?\/)/g, '$1"$JUDGEPACK_CWD"/$2') : line;
    return { command: ["/bin/sh", "-c", script], env: { JUDGEPACK_CWD: from } };
  },
  // PowerShell reads both of the first two forms as sh does.
  quote(text) {
    if (!text.includes("'")) return `'${text}'`;
    return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
  },
  terminal: {
    endKeys: "Ctrl-D",
    // A terminal can be read again after Ctrl-D, but `process.stdin` cannot.
    read: () => buffer(new ReadStream(openSync("/dev/tty", "r"))),
    isFaithful: true,
  },
} satisfies Partial<System>;
