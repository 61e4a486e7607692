// What Linux's /proc says about a running process. On other systems every figure is 0.

import { readFileSync } from "node:fs";

const MS_PER_TICK = 10;

export interface Sample {
  /** These two cover the process and its descendants. */
  cpuMs: number;
  memoryMb: number;
  /** How long the process was ready to run while the machine was busy with other work. */
  queuedMs: number;
  descendants: number[];
}

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}

function listDescendants(pid: number): number[] {
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean).map(Number);
  return children.flatMap((child) => [child, ...listDescendants(child)]);
}

/** User and system time, of the process and of the children that it has waited for. */
function cpuMs(pid: number): number {
  const stat = read(pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return sum(fields.slice(11, 15).map(Number)) * MS_PER_TICK;
}

/** VmHWM starts afresh with each program, whereas `maxRSS` is inherited from a large parent. */
function peakMb(pid: number): number {
  return Number(/VmHWM:\s*(\d+)/.exec(read(pid, "status"))?.[1] ?? 0) / 1024;
}

export function sampleProcess(pid: number): Sample {
  const descendants = listDescendants(pid);
  const all = [pid, ...descendants];
  return {
    cpuMs: sum(all.map(cpuMs)),
    memoryMb: sum(all.map(peakMb)),
    queuedMs: Number(read(pid, "schedstat").split(" ")[1] ?? 0) / 1e6,
    descendants,
  };
}
