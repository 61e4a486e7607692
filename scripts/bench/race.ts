import { openSync, readFileSync, rmSync } from "node:fs";
import type { Referee } from "../judge/referee";
import { judgeOutput } from "../judge/submission";
import type { CaseData } from "../problem/cases";
import { scratchFile, scratchPath } from "../process/cleanup";
import {
  type Command,
  describeExit,
  execute,
  launch,
  type Run,
  waitForExit,
} from "../process/execute";
import type { BenchResult } from "../types";
import type { Program } from "./programs";

export interface RaceOptions {
  runs: number;
  capMs: number;
  onRun?: (program: string, round: number) => void;
}

export type Standing = Omit<BenchResult, "problem" | "input" | "ratio">;

interface Lane {
  program: Program;
  times: number[];
  memoryMb: number;
  /** An output already found right, so that an equal one need not be judged again. */
  accepted?: Buffer;
  dropped?: Pick<Standing, "status" | "message">;
}

type Lap = Pick<Run, "stdout" | "exitCode" | "signal" | "exceeded">;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Times a whole process, from file to file, while the harness does nothing. */
async function timeRun(
  command: Command,
  inputPath: string,
  capMs: number,
): Promise<Lap & { ms: number }> {
  const outputPath = scratchPath("output");
  const { child, family } = await launch(command, [
    openSync(inputPath, "r"),
    openSync(outputPath, "w"),
    "ignore",
  ]);
  const started = performance.now();
  let exceeded: Lap["exceeded"];
  const timer = setTimeout(() => {
    exceeded = "wall";
    family.kill();
  }, capMs);
  const exit = await waitForExit(child);
  const ms = performance.now() - started;
  clearTimeout(timer);
  const stdout = readFileSync(outputPath);
  rmSync(outputPath);
  return { ...exit, exceeded, stdout, ms };
}

function standingOf({ program, times, memoryMb, dropped }: Lane): Standing {
  if (dropped) return { program: program.name, ...dropped, medianMs: null, memoryMb: null };
  return {
    program: program.name,
    status: "ok",
    message: "",
    medianMs: median(times),
    memoryMb: memoryMb || null,
  };
}

/** Times the programs in turn on one input. With no answer, rivals must agree with the first. */
export async function race(
  programs: Program[],
  given: CaseData,
  referee: Referee,
  options: RaceOptions,
): Promise<Standing[]> {
  const { runs, capMs, onRun } = options;
  const data = { ...given };
  const inputPath = scratchFile("input", data.input);
  const lanes: Lane[] = programs.map((program) => ({ program, times: [], memoryMb: 0 }));

  async function findFault(lane: Lane, lap: Lap): Promise<Lane["dropped"]> {
    if (lap.exceeded === "wall") return { status: "over", message: `over ${capMs / 1000} s` };
    if (lap.exceeded || lap.exitCode !== 0) return { status: "failed", message: describeExit(lap) };
    if (lane.program.isIdle || lane.accepted?.equals(lap.stdout)) return undefined;
    if (!referee.hasChecker) data.answer ??= lap.stdout;
    const { verdict, message } = await judgeOutput(referee, data, lap.stdout);
    if (verdict !== "AC")
      return { status: "failed", message: `${verdict}: ${message.split("\n")[0]}` };
    lane.accepted = lap.stdout;
    return undefined;
  }

  // The first round is not timed: it measures memory, and warms the file cache.
  for (const lane of lanes) {
    const { name, command, measured = command } = lane.program;
    onRun?.(name, 0);
    const run = await execute(measured, { inputPath, limits: { wallMs: capMs }, sampleEveryMs: 1 });
    lane.memoryMb = run.memoryMb;
    lane.dropped = await findFault(lane, run);
  }
  for (let round = 1; round <= runs; round++) {
    for (const lane of lanes.filter(({ dropped }) => !dropped)) {
      onRun?.(lane.program.name, round);
      const lap = await timeRun(lane.program.command, inputPath, capMs);
      lane.times.push(lap.ms);
      lane.dropped = await findFault(lane, lap);
    }
  }
  return lanes.map(standingOf);
}
