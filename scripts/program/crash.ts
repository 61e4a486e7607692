import { basename } from "node:path";
import { describeExit } from "../process/start";
import { excerpt } from "../base/visible";
import type { Finished, Program } from "./program";
import { findFrames, type SourceLine } from "../bundle/source-map";

/** Deno and Bun put their own words before an error's name. */
const ERROR_LINE =
  /^(?:error: (?:Uncaught (?:\(in promise\) )?)?)?(\w*Error\b.*|(?<=^error: ).*)(?=(\n.*){0,20}?\n\s+at )/m;

interface Uncaught {
  /** Such as `TypeError`. A thrown value has none. */
  name?: string;
  summary: string;
  trace: string;
}

export interface Crash {
  /** Equal for two crashes of one kind: the error's class, or else the way that the run ended. */
  cause: string;
  /** The engine's own words for what was thrown, if anything was. */
  error: string;
  /** Innermost first. */
  frames: SourceLine[];
  /** For people: how it crashed, and for a script, where. */
  description: string;
}

/** The uncaught error in what the engine printed: one with frames, or else a thrown value. */
function findUncaught(stderr: string): Uncaught | undefined {
  const afterCaret = stderr.split(/^\s*\^+$/m).at(-1) ?? "";
  const error = ERROR_LINE.exec(afterCaret) ?? ERROR_LINE.exec(stderr);
  if (error)
    return {
      name: error[1].split(":")[0],
      summary: error[1],
      trace: error.input.slice(error.index),
    };
  if (afterCaret === stderr) return undefined;
  return { summary: `uncaught ${afterCaret.trim().split("\n")[0]}`, trace: stderr };
}

/** Where it was thrown, and the line of each other file that led there. */
function outline(frames: SourceLine[]): string[] {
  const fileOf = ({ place }: SourceLine): string => place.replace(/:\d+$/, "");
  return frames
    .filter(
      (frame, index) => frames.findIndex((other) => fileOf(other) === fileOf(frame)) === index,
    )
    .map(({ place, text }) => `at ${place}: ${text}`);
}

export function readCrash(run: Finished, { script }: Pick<Program, "script">): Crash {
  const uncaught = script && !run.exceeded ? findUncaught(run.stderr) : undefined;
  if (!script || !uncaught) {
    const cause = describeExit(run);
    const lastWords = run.stderr.trimEnd().split("\n").slice(-5).join("\n");
    return { cause, error: "", frames: [], description: excerpt(`${cause}\n${lastWords}`) };
  }
  const { name = "thrown value", summary, trace } = uncaught;
  const frames = findFrames(script, basename(script.path), trace);
  const description = excerpt([summary, ...outline(frames)].join("\n"));
  return { cause: name, error: summary, frames, description };
}

/** What a program wrote to standard error itself, before the engine reported its uncaught error. */
export function withoutCrashReport(stderr: string): string {
  const quotedSource = /^\S.*:\d+\n.*\n[ \t]*\^+\n/m.exec(stderr);
  return stderr.slice(0, (quotedSource ?? ERROR_LINE.exec(stderr))?.index);
}
