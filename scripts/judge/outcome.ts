import { type Config, DEFAULT_OUTPUT_MB, NODE_MEMORY_MB } from "../problem/config";
import type { Limits } from "../process/start";
import { readCrash } from "../program/crash";
import type { Finished, Program } from "../program/program";
import type { Reply, Scored } from "../roles/protocols";
import type { Verdict } from "../base/types";
import { adviseOnCrash } from "./advice";

/** Only a judged run says anything about the solution. The other two kinds are shown as FAIL. */
export interface Decision {
  kind: "judged" | "unjudged" | "jury-error";
  verdict: Verdict;
  message: string;
  /** What kind of RE or TLE it was. Code compares this, and leaves the message to people. */
  cause?: string;
  score?: number;
  fullMarks?: number;
}

/** What one protocol made of one case. */
export interface Outcome extends Decision {
  /** CPU time and peak memory, where they are known. */
  timeMs: number | null;
  memoryMb: number | null;
  /** On the clock. */
  elapsedMs: number;
  stderr: string;
  output: Buffer;
}

export function judged(verdict: Exclude<Verdict, "FAIL">, message = ""): Decision {
  return { kind: "judged", verdict, message };
}

export function juryError(message: string): Decision {
  return { kind: "jury-error", verdict: "FAIL", message };
}

export function fromReply(reply: Exclude<Reply, Scored>): Decision {
  if (reply.kind === "accepted") return judged("AC");
  if (reply.kind === "rejected") return judged("WA", reply.reason);
  if (reply.kind === "jury-error") return juryError(reply.reason);
  const message = "there is no answer to judge by: add an .ans or .out file beside the input";
  return { kind: "unjudged", verdict: "FAIL", message: `${message}\n${reply.reason}`.trimEnd() };
}

export function toOutcome(
  decision: Decision,
  run: Finished & { elapsedMs: number },
  output: Buffer,
): Outcome {
  const usage =
    run.memoryMb > 0
      ? { timeMs: Math.round(run.cpuMs), memoryMb: Math.round(run.memoryMb * 10) / 10 }
      : { timeMs: null, memoryMb: null };
  return { ...decision, ...usage, elapsedMs: run.elapsedMs, stderr: run.stderr, output };
}

export function notRun(decision: Decision): Outcome {
  return { ...decision, timeMs: 0, memoryMb: 0, elapsedMs: 0, stderr: "", output: Buffer.of() };
}

/** CPU time, or the time on the clock where that is not known. */
export function timeTaken({ timeMs, elapsedMs }: Outcome): number {
  return timeMs ?? Math.round(elapsedMs);
}

/** Only a solution that sleeps or waits meets `wallMs`: a busy one runs out of CPU time first. */
export function limitsOf({ timeLimitMs, memoryLimitMb }: Config): Required<Limits> {
  return { cpuMs: timeLimitMs, memoryMb: memoryLimitMb, wallMs: 3 * timeLimitMs + 3000 };
}

/** The same decision, with one more line in its message. */
export function withHint(decision: Decision, hint: string | undefined): Decision {
  return hint === undefined ? decision : { ...decision, message: `${decision.message}\n${hint}` };
}

/** The cause of a TLE that a profile can explain, unlike a deadlock. */
export const TOO_SLOW = "too slow";

function tooSlow(message: string): Decision {
  return { ...judged("TLE", message), cause: TOO_SLOW };
}

/** The decision on a run that passed a limit or crashed, whatever it printed before. */
export function findFault(run: Finished, solution: Program, config: Config): Decision | undefined {
  const { timeLimitMs, memoryLimitMb, outputLimitMb = DEFAULT_OUTPUT_MB } = config;
  switch (run.exceeded) {
    case "output":
      return judged("OLE", `printed more than ${outputLimitMb} MB`);
    case "memory": {
      const floor =
        memoryLimitMb <= NODE_MEMORY_MB
          ? `; Node alone takes about ${NODE_MEMORY_MB}, so raise "memoryLimitMb"`
          : "";
      return judged("MLE", `used more than ${memoryLimitMb} MB${floor}`);
    }
    case "cpu":
      return tooSlow(`used more than ${timeLimitMs} ms of CPU time`);
    case "wall":
      return tooSlow(
        `still running after ${limitsOf(config).wallMs} ms; is it waiting for something?`,
      );
  }
  if (run.exitCode === 0) return undefined;
  if (/heap out of memory|ERR_WORKER_OUT_OF_MEMORY/.test(run.stderr))
    return judged("MLE", "filled the engine's heap");
  const crash = readCrash(run, solution);
  const decision = { ...judged("RE", crash.description), cause: crash.cause };
  return withHint(decision, adviseOnCrash(crash, solution, config));
}
