import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SCRIPTS_DIR } from "../../scripts/base/paths";
import { minimalEnv } from "../../scripts/process/shell";

export const LAUNCHER = join(SCRIPTS_DIR, "judgepack.js");

/** As `input`, it leaves standard input open. */
export const KEEP_OPEN = Symbol();

const { XDG_CACHE_HOME, JUDGEPACK_SYSTEM } = process.env;
const started = [];
afterAll(() => started.forEach((child) => child.kill()));

/** Starts a program. `seen` fills as it prints, and `done` gives that with its exit code. */
export function start(program, args, { cwd, env, input } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...minimalEnv(), XDG_CACHE_HOME, JUDGEPACK_SYSTEM, ...env },
  });
  started.push(child);
  const seen = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
  child.stdin.on("error", () => {});
  if (input !== KEEP_OPEN) child.stdin.end(input);
  const done = new Promise((resolve) => child.on("close", (code) => resolve({ ...seen, code })));
  return { child, seen, done };
}

export function startJudgepack(cwd, args, options = {}) {
  return start(process.execPath, [LAUNCHER, ...args], { cwd, ...options });
}

export function judgepack(cwd, args, options = {}) {
  return startJudgepack(cwd, args, options).done;
}

export function runScript(script, input) {
  return start(process.execPath, [script], { input }).done;
}

export async function until(condition) {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`never came true: ${condition}`);
  }
}

/** A zombie counts as gone: in a container, nobody may be there to collect it. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return (
      process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ")
    );
  } catch {
    return false;
  }
}

export function expectSetupError({ code, stdout, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect(stderr).toMatch(/^judgepack: .*\n$/);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
}
