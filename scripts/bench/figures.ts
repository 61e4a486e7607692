import type { BenchResult } from "../types";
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
