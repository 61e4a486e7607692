import { lstatSync } from "node:fs";
import { resolve, sep } from "node:path";
import { changeFiles } from "../../base/change-files";
import { SetupError } from "../../base/errors";
import { isFolder } from "../../base/paths";
import { clip, visible } from "../../base/visible";
import { given, type Input, selectOneInput } from "../../judge/inputs";
import type { Problem } from "../../problem/workspace";
import { toCpuProfile } from "../../profile/cpuprofile";
import { findHints } from "../../profile/hints";
import { record, type Recording, SAMPLER_FLAGS } from "../../profile/record";
import { ScriptIndex } from "../../profile/script-index";
import { chooseInput } from "../../profile/slowest";
import { summarize, type Summary } from "../../profile/summary";
import { inspectableProgram } from "../../program/solution";
import { chooseNode, type JudgingOptions } from "../judging";
import { formatVerdict } from "../results";
import { selectTarget } from "../select";
import { ACCEPTED, colours, print, readInput, REJECTED, showProgress, table } from "../terminal";

const ROWS = 10;
/** A row with a smaller share than this is left out. */
const LEAST_SHARE = 0.005;
/** The shares of a shorter run are mostly chance. */
const SHORT_MS = 50;
const TEXT_WIDTH = 70;

const STOPS = {
  time: "it was still running",
  memory: "it was far past the memory limit",
  output: "it was past the output limit",
};

/** How long the run took, why it was stopped if it was, and its memory. */
function formatRun({ elapsedMs, memoryMb, stoppedFor }: Recording): string {
  const memory = `${memoryMb.toFixed(1)} MB`;
  if (stoppedFor)
    return `Stopped after ${elapsedMs} ms, as ${STOPS[stoppedFor]}. Peak memory: ${memory}.`;
  const advice = " That is too short to tell much: name a larger case, file or shape.";
  return `Ran for ${elapsedMs} ms. Peak memory: ${memory}.${elapsedMs < SHORT_MS ? advice : ""}`;
}

function formatHotSpots({ samples, functions, lines, garbage }: Summary): string {
  const share = (count: number): string =>
    `${((100 * count) / (samples || 1)).toFixed(1)}%`.padStart("100.0%".length);
  const isHot = ({ self }: { self: number }, rank: number): boolean =>
    rank < ROWS && self > LEAST_SHARE * samples;
  const functionRows = functions
    .filter((row, rank) => isHot(row, rank) || row === garbage)
    .map(({ self, total, name, place }) => [share(self), share(total), name, place]);
  const lineRows = lines
    .filter(isHot)
    .map(({ self, place, text }) => [share(self), place, clip(text, TEXT_WIDTH)]);
  return [
    table(2, [["Self", "Total", "Function", ""], ...functionRows]),
    ...(lineRows.length > 0 ? [table(1, [["Self", "Line", ""], ...lineRows])] : []),
  ].join("\n\n");
}

export interface ProfileOptions extends JudgingOptions {
  seconds?: number;
  save?: string;
  force?: boolean;
}

const STUCK =
  "There is no profile: the solution was inside one call that cannot be interrupted, such as a wait for input.";
const KILLED = "There is no profile: the solution was killed before one could be taken.";
const NO_STACK =
  'There is no profile: the stack is likely to be smaller than "stackMb" here; see ulimit -H -s.';

function checkSavePath({ save, force }: ProfileOptions): void {
  if (save === undefined) return;
  if (isFolder(resolve(save)) || save.endsWith("/") || save.endsWith(sep))
    throw new SetupError(`--save: "${save}" is a folder, not a file`);
  if (!force && lstatSync(save, { throwIfNoEntry: false }))
    throw new SetupError(`--save: "${save}" already exists; add --force to replace it`);
}

async function findInput(problem: Problem, name: string): Promise<Input> {
  if (name !== "-") return selectOneInput(problem, name);
  return given({ input: await readInput("-", "the input") }, "standard input");
}

export async function profile(words: string[], options: ProfileOptions): Promise<number> {
  const { seconds, save, force } = options;
  const { problem, input: named } = selectTarget(words, options);
  checkSavePath(options);
  const engine = chooseNode(problem, options, "profile");
  const solution = await inspectableProgram(problem, { engine, flags: SAMPLER_FLAGS });
  if (named === undefined) showProgress("looking for the slowest case");
  const [input, reason] =
    named === undefined ? await chooseInput(problem, engine) : [await findInput(problem, named)];
  const [{ name }, data] = [input, await input.load()];

  showProgress(`profiling ${name}`);
  const recording = await record(problem, solution, data, seconds && 1000 * seconds);
  const { profile, stoppedFor, fault } = recording;
  print(colours.bold(visible(`${problem.id} ${name}`)) + (reason ? ` (${reason})` : ""));
  if (profile || stoppedFor) print(formatRun(recording));
  if (fault) print(`${formatVerdict(fault.verdict)}: ${fault.message}`);
  if (!profile || !solution.script) {
    const mayLackStack = problem.config.stackMb && fault?.cause?.includes("SIGSEGV");
    print(stoppedFor ? STUCK : mayLackStack ? NO_STACK : KILLED);
    return REJECTED;
  }
  const index = new ScriptIndex(solution.script);
  const summary = summarize(profile, index);
  print(`\n${formatHotSpots(summary)}`);
  const hints = recording.elapsedMs < SHORT_MS ? [] : findHints(summary, solution.script.code);
  if (hints.length > 0)
    print(`\n${hints.map(([place, advice]) => `${visible(place)}: ${advice}`).join("\n")}`);
  if (save !== undefined) {
    const [path, text] = [resolve(save), toCpuProfile(profile, index, problem.solution)];
    changeFiles(force ? { replace: [path, text] } : { add: { [path]: text } });
    print(`\nsaved ${visible(save)}`);
  }
  return fault ? REJECTED : ACCEPTED;
}
