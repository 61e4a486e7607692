import type { BenchResult } from "../base/types";
import type { Timing } from "./measure";

/** Each program's total time and highest memory over several inputs. */
export function addUp(tables: Timing[][]): Timing[] {
  return tables.reduce((totals, timings) =>
    totals.map((total, index) => {
      const next = timings[index];
      if (total.medianMs === null) return total;
      if (next.medianMs === null) return next;
      const memoryMb = Math.max(total.memoryMb ?? 0, next.memoryMb ?? 0) || null;
      return { ...total, medianMs: total.medianMs + next.medianMs, memoryMb };
    }),
  );
}

/** Rounds the figures, and relates each time to that of the first program, the bundle. */
export function toResults(problem: string, input: string, timings: Timing[]): BenchResult[] {
  const round = (value: number | null): number | null => value && Math.round(value * 100) / 100;
  const bundleMs = timings[0].medianMs;
  return timings.map(({ program, status, medianMs, memoryMb, message }) => ({
    problem,
    input,
    program,
    status,
    medianMs: round(medianMs),
    ratio: round(medianMs && bundleMs && medianMs / bundleMs),
    memoryMb: round(memoryMb),
    message,
  }));
}

export interface Mean {
  rival: string;
  /** The geometric mean of the bundle's time over the rival's. */
  slowdown: number;
  /** The inputs on which both have a time. */
  count: number;
}

/** Each rival's mean over the inputs, whose tables have the bundle first. */
export function findMeans(tables: Timing[][], rivals: string[]): Mean[] {
  return rivals.flatMap((rival) => {
    const logs = tables.flatMap(([bundle, ...others]) => {
      const rivalMs = others.find(({ program }) => program === rival)?.medianMs;
      return bundle.medianMs && rivalMs ? [Math.log(bundle.medianMs / rivalMs)] : [];
    });
    const slowdown = Math.exp(logs.reduce((sum, log) => sum + log, 0) / logs.length);
    return logs.length > 1 ? [{ rival, slowdown, count: logs.length }] : [];
  });
}
