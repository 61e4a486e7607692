// Times programs side by side, and works out the figures that `bench` shows.

import type { BenchResult } from "../base/types";
import { channelsOf } from "../judge/batch";
import type { Judge } from "../judge/judge";
import type { CaseData } from "../problem/cases";
import { describeExit, isSuccess } from "../process/start";
import { execute, type ExecuteOptions, type Run } from "../program/program";
import type { Competitor } from "./programs";

export interface MeasureOptions {
  runs: number;
  capMs: number;
  onRun?: (program: string, round: number) => void;
}

export type Timing = Omit<BenchResult, "problem" | "input" | "ratio">;

/** What is known so far of one competitor on one input. */
interface Timings {
  competitor: Competitor;
  times: number[];
  memoryMb: number;
  /** An output already found right, so that an equal one need not be judged again. */
  accepted?: Buffer;
  dropped?: Pick<Timing, "status" | "message">;
}

/** Samples are rare during a timed run, so that the harness takes nothing from it. */
const TIMED_SAMPLE_MS = 100;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function timingOf({ competitor: { name }, times, memoryMb, dropped }: Timings): Timing {
  if (dropped) return { program: name, ...dropped, medianMs: null, memoryMb: null };
  return {
    program: name,
    status: "ok",
    message: "",
    medianMs: median(times),
    memoryMb: memoryMb || null,
  };
}

/** Times the programs in turn on one input. With no answer, rivals must agree with the first. */
export async function measure(
  competitors: Competitor[],
  given: CaseData,
  judge: Judge,
  options: MeasureOptions,
): Promise<Timing[]> {
  const { runs, capMs, onRun } = options;
  const data = { ...given };
  const tallies: Timings[] = competitors.map((competitor) => ({
    competitor,
    times: [],
    memoryMb: 0,
  }));
  const { outputFile } = judge.config;
  const wiring = ({ kind }: Competitor): ExecuteOptions => ({
    ...(kind === "rival" && { stdin: data.input }),
    ...channelsOf(judge.config, data.input),
    limits: { wallMs: capMs },
  });

  async function findFault(tally: Timings, run: Run): Promise<Timings["dropped"]> {
    const { kind } = tally.competitor;
    if (run.exceeded === "wall") return { status: "over", message: `over ${capMs / 1000} s` };
    if (!isSuccess(run)) return { status: "failed", message: describeExit(run) };
    const output = outputFile && kind === "bundle" ? run.written : (run.written ?? run.stdout);
    if (output === undefined)
      return { status: "failed", message: `WA: the output file ${outputFile} is missing` };
    if (kind === "idle" || tally.accepted?.equals(output)) return undefined;
    if (!judge.hasOwnRules) data.answer ??= output;
    const { verdict, message } = await judge.judgeOutput(data, output);
    if (verdict !== "AC")
      return { status: "failed", message: `${verdict}: ${message.split("\n")[0]}` };
    tally.accepted = output;
    return undefined;
  }

  // The first round is not timed: it measures memory, and warms the file cache.
  for (const tally of tallies) {
    const { name, program, measured = program } = tally.competitor;
    onRun?.(name, 0);
    const run = await execute(measured, { ...wiring(tally.competitor), sampleEveryMs: 1 });
    tally.memoryMb = run.memoryMb;
    tally.dropped = await findFault(tally, run);
  }
  for (let round = 1; round <= runs; round++) {
    for (const tally of tallies.filter(({ dropped }) => !dropped)) {
      const { competitor } = tally;
      onRun?.(competitor.name, round);
      const run = await execute(competitor.program, {
        ...wiring(competitor),
        sampleEveryMs: TIMED_SAMPLE_MS,
      });
      tally.times.push(run.elapsedMs);
      tally.dropped = await findFault(tally, run);
    }
  }
  return tallies.map(timingOf);
}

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
