import { lstatSync } from "node:fs";
import { resolve, sep } from "node:path";
import { changeFiles } from "../../base/change-files";
import { SetupError } from "../../base/errors";
import { isFolder } from "../../base/paths";
import type { Problem } from "../../problem/workspace";
import { toCpuProfile } from "../../profile/cpuprofile";
import { record, SAMPLER_FLAGS } from "../../profile/record";
import { ScriptIndex } from "../../profile/script-index";
import { summarize } from "../../profile/summary";
import { inspectableProgram } from "../../program/solution";
import { visible } from "../../base/visible";
import { ACCEPTED, REJECTED } from "../exit-codes";
import { readInput } from "../input";
import { formatHotSpots, formatRun } from "../report/profile";
import { formatVerdict } from "../report/results";
import { colours, print, showProgress } from "../report/terminal";
import { given, type Input, selectOneInput } from "../../judge/inputs";
import { chooseInput } from "../../profile/slowest";
import { chooseNode, type JudgingOptions } from "../judging";
import { selectTarget } from "../select";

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
  print(`\n${formatHotSpots(summarize(profile, index))}`);
  if (save !== undefined) {
    const [path, text] = [resolve(save), toCpuProfile(profile, index, problem.solution)];
    changeFiles(force ? { replace: [path, text] } : { add: { [path]: text } });
    print(`\nsaved ${visible(save)}`);
  }
  return fault ? REJECTED : ACCEPTED;
}
