// What Linux's /proc says about a running process.

import { readdirSync, readFileSync } from "node:fs";
import type { Sample, Wait } from "./interface";

const MS_PER_TICK = 10;
/** The kernel's flag on a process that has forked, but not yet started a program of its own. */
const FORKED_WITHOUT_EXEC = 0x40;

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

export function exists(pid: number): boolean {
  return read(pid, "stat") !== "";
}

function listThreads(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => `task/${thread}`);
  } catch {
    return [];
  }
}

function listDescendants(pid: number): number[] {
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
  return children.flatMap((child) => [child, ...listDescendants(child)]);
}

/** The fields of a `stat` file, from the state on. */
function readStat(pid: number, folder = "."): string[] {
  const stat = read(pid, `${folder}/stat`);
  return stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

function isActive([state]: string[]): boolean {
  return state === "R" || state === "D";
}

/** VmHWM starts afresh with each program, whereas `maxRSS` is inherited from a large parent. */
function peakMb(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(read(pid, "status"))?.[1] ?? 0) / 1024;
}

/** The figures cover a process and its descendants. */
export function sampleProcess(root: number): Sample {
  const sample = { cpuMs: 0, memoryMb: 0, isActive: false, descendants: listDescendants(root) };
  for (const pid of [root, ...sample.descendants]) {
    const stat = readStat(pid);
    // User and system time, of the process and of the children that it has waited for.
    for (const ticks of stat.slice(11, 15)) sample.cpuMs += Number(ticks) * MS_PER_TICK;
    // Until it execs, a child shows its parent's memory as its own.
    if ((Number(stat[6]) & FORKED_WITHOUT_EXEC) === 0) sample.memoryMb += peakMb(pid);
    sample.isActive ||=
      isActive(stat) || listThreads(pid).some((thread) => isActive(readStat(pid, thread)));
  }
  return sample;
}

/** What a sleeping process, or one of its descendants, is waiting for. */
export function findWait(root: number): Wait {
  const pids = [root, ...listDescendants(root)];
  const places = pids
    .flatMap((pid) => listThreads(pid).map((thread) => read(pid, `${thread}/wchan`)))
    .join(" ");
  if (places.includes("pipe_write")) return "write";
  if (/pipe_(read|wait)/.test(places)) return places.includes("nanosleep") ? "events" : "read";
  // Some kernels name no place at all.
  const isPolling = (pid: number): boolean => /poll|select|^0?$/.test(read(pid, "wchan"));
  return pids.some(isPolling) ? "events" : "other";
}
