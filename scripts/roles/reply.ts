// What the exit of a checker or an interactor means, in each protocol.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { CaseData } from "../problem/cases";
import { describeExit, isSuccess } from "../process/start";
import { readCrash } from "../program/crash";
import type { Finished, Program } from "../program/program";
import { decode } from "../text";
import { excerpt } from "../visible";

/** How long any role may take over one call. */
export const ROLE_LIMIT_MS = 20_000;

export type Reply =
  | { kind: "accepted" }
  | { kind: "rejected"; reason: string }
  /** It could not tell without an answer, which the case lacks. */
  | { kind: "unjudged"; reason: string }
  | { kind: "jury-error"; reason: string };

export const ACCEPTED: Reply = { kind: "accepted" };

/** One call of a checker or an interactor, with its files in place. */
export interface Call {
  args: string[];
  /** Where a testlib checker reads the output, and an interactor writes its own. */
  outputPath?: string;
  interpret(run: Finished, stdout?: Buffer): Reply;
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
    return `${program.name} failed: no result after ${ROLE_LIMIT_MS / 1000} s`;
  if (program.script && hasCrashed(run))
    return `${program.name} failed: ${readCrash(run, program).description}`;
  const error = hasCrashed(run)
    ? [...run.stderr.matchAll(/^[\w.]*(Error|Exception)\b.*/gm)].at(-1)?.[0]
    : undefined;
  const reason = excerpt(error ?? words);
  return `${program.name} failed (${describeExit(run)})${reason && `: ${reason}`}`;
}

function rejected(words: string): Reply {
  return { kind: "rejected", reason: excerpt(words) || "rejected, with no reason given" };
}

/** testlib explains itself on standard error, and oj's checkers on standard output. */
export function wordsOf(run: Finished, stdout?: Buffer): string {
  const texts = [run.stderr, stdout ? decode(stdout.subarray(0, 8192)) : ""];
  return texts
    .map((text) => text.trimEnd())
    .filter(Boolean)
    .join("\n");
}

/** A missing answer is passed as an empty file. */
function writeCase(dir: string, { input, answer }: CaseData): [input: string, answer: string] {
  writeFileSync(join(dir, "input"), input);
  writeFileSync(join(dir, "answer"), answer ?? "");
  return [join(dir, "input"), join(dir, "answer")];
}

/** testlib's exit codes for a wrong answer, a wrong format, extra output, a score and an early end. */
const TESTLIB_REJECTIONS = [1, 2, 4, 7, 8];
const TESTLIB_JURY_ERROR = 3;
/** testlib exits with the score itself, so the code alone may look like any other verdict. */
const PARTIAL_SCORE = /^partially correct \(\d+\)/m;

function testlib(program: Program, dir: string, data: CaseData): Call {
  const [input, answer] = writeCase(dir, data);
  const outputPath = join(dir, "output");
  return {
    args: [input, outputPath, answer],
    outputPath,
    interpret(run, stdout) {
      const words = wordsOf(run, stdout);
      if (!run.signal && PARTIAL_SCORE.test(run.stderr)) return rejected(words);
      if (isSuccess(run)) return ACCEPTED;
      const code = hasCrashed(run) ? undefined : run.exitCode;
      if (TESTLIB_REJECTIONS.includes(code ?? -1)) return rejected(words);
      const kind = code === TESTLIB_JURY_ERROR && !data.answer ? "unjudged" : "jury-error";
      return { kind, reason: describeFailure(program, run, words) };
    },
  };
}

const [KATTIS_ACCEPTED, KATTIS_REJECTED] = [42, 43];

function kattis(program: Program, dir: string, data: CaseData, flags: string[]): Call {
  const feedback = join(dir, "feedback");
  mkdirSync(feedback, { recursive: true });
  // A validator may keep a whole log there, and its last lines give the reason.
  const readFeedback = (name: string): string => {
    if (!existsSync(join(feedback, name))) return "";
    const text = decode(readFileSync(join(feedback, name)).subarray(-8192));
    return text.trim().split("\n").slice(-5).join("\n");
  };
  return {
    args: [...writeCase(dir, data), feedback + sep, ...flags],
    interpret(run, stdout) {
      if (run.exitCode === KATTIS_ACCEPTED && !run.exceeded) return ACCEPTED;
      const messages = ["judgemessage.txt", "judgeerror.txt", "teammessage.txt"].map(readFeedback);
      const words = messages.find(Boolean) ?? wordsOf(run, stdout);
      if (run.exitCode === KATTIS_REJECTED && !run.exceeded) return rejected(words);
      return { kind: "jury-error", reason: describeFailure(program, run, words) };
    },
  };
}

export const PROTOCOLS = { testlib, kattis };
