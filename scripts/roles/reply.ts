// What a role may reply, and the words for one that has failed.

import { JuryError } from "../base/errors";
import { describeExit } from "../process/start";
import { readCrash } from "../program/crash";
import type { Finished, Program } from "../program/program";
import { decode } from "../base/text";
import { excerpt } from "../base/visible";

/** How long a role may take over one call, unless `problem.json` has a "roleLimitMs". */
export const ROLE_LIMIT_MS = 20_000;

export function callLimitMs(role: Program): number {
  return role.limitMs ?? ROLE_LIMIT_MS;
}

/** The output is valid, and has a score. */
export interface Scored {
  kind: "scored";
  score: number;
  /**
   * `points` are on the role's own scale, and `partial` ones are said to be less than full marks.
   * Kattis gives the case's very points, or else a `share` of them from 0 to 1.
   */
  form: "points" | "partial" | "kattis" | "share";
  reason: string;
}

export type Reply =
  | { kind: "accepted" }
  | Scored
  | { kind: "rejected"; reason: string }
  /** It could not tell without an answer, which the case lacks. */
  | { kind: "unjudged"; reason: string }
  | { kind: "jury-error"; reason: string };

export const ACCEPTED: Reply = { kind: "accepted" };

/** The reply that stands for a role's own fault. Any other error is thrown again. */
export function asJuryError(error: unknown): Extract<Reply, { kind: "jury-error" }> {
  if (error instanceof JuryError) return { kind: "jury-error", reason: error.message };
  throw error;
}

export function isValid(reply: Reply): reply is { kind: "accepted" } | Scored {
  return reply.kind === "accepted" || reply.kind === "scored";
}

/** Interpreters exit with 1 or 2 when they crash, which testlib's protocol would read as WA. */
const CRASH_TRACES = [
  /\nNode\.js v\d+[\w.-]*\s*$/,
  /^Traceback \(most recent call last\):\n\s+File "/m,
  /^\s+File ".*", line \d+\n(.*\n){0,3}(Syntax|Indentation|Tab)Error: /m,
  /^SyntaxError: .*(Non-UTF-8|encoding|null bytes)/,
  /^\S+: (can't open file|No module named|Error while finding module)/,
  /^[^\n:]+: (line )?\d+: ([sS]yntax error|[cC]an(no|')t open)/m,
  /^(Exception in thread "main"|Error: (Could not find or load main class|Unable to access jarfile))/m,
  /\.rb:\d+:(in | syntax error)/,
];

export function hasCrashed({ stderr, signal, exceeded }: Finished): boolean {
  return Boolean(signal ?? exceeded) || CRASH_TRACES.some((trace) => trace.test(stderr));
}

/** Such as `checker.py failed (exit code 3): the answer is empty`. */
export function describeFailure(program: Program, run: Finished, words = run.stderr): string {
  if (run.exceeded === "wall")
    return `${program.name} failed: no result after ${callLimitMs(program) / 1000} s`;
  if (program.script && hasCrashed(run))
    return `${program.name} failed: ${readCrash(run, program).description}`;
  const error = hasCrashed(run)
    ? [...run.stderr.matchAll(/^[\w.]*(Error|Exception)\b.*/gm)].at(-1)?.[0]
    : undefined;
  const reason = excerpt(error ?? words);
  return `${program.name} failed (${describeExit(run)})${reason && `: ${reason}`}`;
}

/** testlib explains itself on standard error, and oj's checkers on standard output. */
export function wordsOf(run: Finished, stdout?: Buffer): string {
  const texts = [run.stderr, stdout ? decode(stdout.subarray(0, 8192)) : ""];
  return texts
    .map((text) => text.trimEnd())
    .filter(Boolean)
    .join("\n");
}
