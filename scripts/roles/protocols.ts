// How a checker or an interactor is called, and what its exit means, in each protocol.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { CaseData } from "../problem/cases";
import { isSuccess } from "../process/start";
import type { Finished, Program } from "../program/program";
import { decode } from "../text";
import { excerpt } from "../visible";
import { ACCEPTED, describeFailure, hasCrashed, type Reply, wordsOf } from "./reply";

/** One call of a checker or an interactor, with its files in place. */
export interface Call {
  args: string[];
  /** Where a testlib checker reads the output, and an interactor writes its own. */
  outputPath?: string;
  interpret(run: Finished, stdout?: Buffer): Reply;
}

function rejected(words: string): Reply {
  return { kind: "rejected", reason: excerpt(words) || "rejected, with no reason given" };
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
