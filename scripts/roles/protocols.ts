// How a checker or an interactor is called, and what its exit means, in each protocol.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { CaseData } from "../problem/cases";
import { scanNumber } from "../problem/kattis-flags";
import { isSuccess } from "../process/start";
import type { Finished, Program } from "../program/program";
import { decode, readCleanFile } from "../base/text";
import { excerpt } from "../base/visible";
import { ACCEPTED, describeFailure, hasCrashed, type Reply, type Scored, wordsOf } from "./reply";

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

/** The number on the last line that fits the pattern. A role may have printed others to debug. */
function findScore(text: string, pattern: RegExp): number | undefined {
  return scanNumber([...text.matchAll(pattern)].at(-1)?.[1] ?? "");
}

function scored(score: number, form: Scored["form"], words: string): Reply {
  return { kind: "scored", score, form, reason: excerpt(words) };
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
const TESTLIB_POINTS = 7;
const POINTS = /^points (\S+)/gm;
/** testlib exits with the score itself, so the code alone may look like any other verdict. */
const PARTIAL_SCORE = /^partially correct \((\d+)\)/gm;

function testlib(program: Program, dir: string, data: CaseData): Call {
  const [input, answer] = writeCase(dir, data);
  const outputPath = join(dir, "output");
  return {
    args: [input, outputPath, answer],
    outputPath,
    interpret(run, stdout) {
      const words = wordsOf(run, stdout);
      const part = findScore(run.stderr, PARTIAL_SCORE);
      if (!run.signal && part !== undefined) return scored(part, "partial", words);
      if (isSuccess(run)) return ACCEPTED;
      const code = hasCrashed(run) ? undefined : run.exitCode;
      const points = code === TESTLIB_POINTS ? findScore(run.stderr, POINTS) : undefined;
      if (points !== undefined) return scored(points, "points", words);
      if (TESTLIB_REJECTIONS.includes(code ?? -1)) return rejected(words);
      const kind = code === TESTLIB_JURY_ERROR && !data.answer ? "unjudged" : "jury-error";
      return { kind, reason: describeFailure(program, run, words) };
    },
  };
}

const [KATTIS_ACCEPTED, KATTIS_REJECTED] = [42, 43];

const SCORE_FILES = { kattis: "score.txt", share: "score_multiplier.txt" };

/** The reply of a Kattis validator that has accepted, and may have left a score. */
function readKattisScore(program: Program, feedback: string, readWords: () => string): Reply {
  const forms = (["kattis", "share"] as const).filter((form) =>
    existsSync(join(feedback, SCORE_FILES[form])),
  );
  if (forms.length === 0) return ACCEPTED;
  const broken = (fault: string): Reply => ({
    kind: "jury-error",
    reason: `${program.name} failed: ${fault}`,
  });
  if (forms.length > 1) return broken("it wrote both score.txt and score_multiplier.txt");
  const [form] = forms;
  const text = readCleanFile(join(feedback, SCORE_FILES[form])).toString("utf8", 0, 200).trim();
  const score = scanNumber(text);
  if (score !== undefined && (form !== "share" || (score >= 0 && score <= 1)))
    return scored(score, form, readWords());
  const expected = form === "share" ? "a number from 0 to 1" : "a number";
  return broken(`${SCORE_FILES[form]} must hold ${expected}, not "${excerpt(text, 1)}"`);
}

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
      const readWords = (): string =>
        ["judgemessage.txt", "judgeerror.txt", "teammessage.txt"].map(readFeedback).find(Boolean) ??
        wordsOf(run, stdout);
      if (run.exitCode === KATTIS_ACCEPTED && !run.exceeded)
        return readKattisScore(program, feedback, readWords);
      const words = readWords();
      if (run.exitCode === KATTIS_REJECTED && !run.exceeded) return rejected(words);
      return { kind: "jury-error", reason: describeFailure(program, run, words) };
    },
  };
}

const VIS_SCORE = /^\s*Score *= *(\S+)\s*$/gm;

/** A scorer in the style of AtCoder's heuristic contests, for which 0 stands for a wrong answer. */
function vis(program: Program, dir: string, data: CaseData): Call {
  const [input] = writeCase(dir, data);
  const outputPath = join(dir, "output");
  return {
    args: [input, outputPath],
    outputPath,
    interpret(run, stdout) {
      const words = wordsOf(run, stdout);
      const printed = `${stdout?.subarray(-8192).toString() ?? ""}\n${run.stderr}`;
      const score = hasCrashed(run) ? undefined : findScore(printed, VIS_SCORE);
      if (score === 0) return rejected(words);
      if (score !== undefined && isSuccess(run)) return scored(score, "points", "");
      const lack = `${program.name} printed no line "Score = N"\n${excerpt(words)}`.trimEnd();
      return {
        kind: "jury-error",
        reason: isSuccess(run) ? lack : describeFailure(program, run, words),
      };
    },
  };
}

export const PROTOCOLS = { testlib, kattis, vis };
