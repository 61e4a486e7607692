// Runs a solution on many inputs, and records each score as soon as it is known.

import { createHash } from "node:crypto";
import { SetupError } from "../base/errors";
import { inParallel } from "../base/in-parallel";
import type { Listener } from "../judge/dialogue";
import type { Judge } from "../judge/judge";
import type { Outcome } from "../judge/outcome";
import type { CaseData } from "../problem/cases";
import { DEFAULT_OUTPUT_MB } from "../problem/config";
import type { Program } from "../program/program";
import type { ScoredCase, ScoreSummary } from "../base/types";
import { type Bests, summarise } from "./figures";
import type { Entry, History } from "./history";
import type { Input } from "./inputs";

export interface Plan {
  judge: Judge;
  solution: Program;
  /** The solution's text, to keep with the run. */
  bundle: string;
  inputs: Input[];
  history: History;
  bests: Bests;
  comment: string;
  jobs: number;
}

/** A visualiser wants what the solution printed, so in a dialogue that side is recorded. */
async function attempt({ judge, solution }: Plan, data: CaseData): Promise<Outcome> {
  if (!judge.isInteractive) return judge.attempt(solution, data);
  const said: Buffer[] = [];
  let room = (judge.config.outputLimitMb ?? DEFAULT_OUTPUT_MB) * 2 ** 20;
  const dialogue: Listener = {
    hear(speaker, bytes) {
      if (speaker === "solution" && (room -= bytes.length) >= 0) said.push(Buffer.from(bytes));
    },
  };
  const outcome = await judge.attempt(solution, data, { dialogue });
  return { ...outcome, output: Buffer.concat(said) };
}

/** Only figures leave this function, so no input or output stays in memory. */
async function scoreOne(
  plan: Plan,
  input: Input,
  begin: () => void,
): Promise<Entry & Pick<Outcome, "verdict" | "message">> {
  const { name, seed, file } = input;
  const data = await input.load();
  if ("verdict" in data)
    return {
      case: name,
      input: "",
      score: null,
      timeMs: 0,
      verdict: data.verdict,
      message: data.message,
    };
  const { verdict, message, timeMs, output, stderr, ...marks } = await attempt(plan, data);
  // A testlib program may give points for a partial result, and plainly accept a perfect one.
  const score = marks.score ?? (verdict === "AC" ? plan.judge.config.fullMarks : null) ?? null;
  if (verdict === "AC" && score === null)
    throw new SetupError(
      `${name} was accepted with no score: have the checker give one, or set "fullMarks" to what that is worth`,
    );
  begin();
  if (seed !== undefined) plan.history.keep(`in/${file}`, data.input);
  plan.history.keep(`out/${file}`, output);
  plan.history.keep(`err/${file}`, stderr);
  const digest = createHash("sha256").update(data.input).digest("base64url").slice(0, 16);
  // A slice of a longer text would keep all of that text alive, so the message is copied.
  return {
    case: name,
    input: digest,
    score,
    timeMs,
    verdict,
    message: Buffer.from(message).toString(),
  };
}

/** `onCase` hears of the cases in their order, whichever ends first. */
export async function runScores(
  plan: Plan,
  onCase: (scored: ScoredCase) => void,
): Promise<ScoreSummary & { cases: ScoredCase[] }> {
  const { inputs, history, bests, comment } = plan;
  const heading = { startedAt: new Date().toISOString(), comment, planned: inputs.length };
  // A mistake in the set-up shows at the first case, and should leave no empty run behind.
  let run: number | undefined;
  const begin = (): number => (run ??= history.begin(heading, plan.bundle));
  const entries: Entry[] = [];
  const cases: ScoredCase[] = [];
  let told = 0;
  await inParallel(inputs.length, plan.jobs, async (index) => {
    const { name, seed } = inputs[index];
    const { verdict, message, ...entry } = await scoreOne(plan, inputs[index], begin);
    history.add(begin(), entry);
    entries[index] = entry;
    const { score, timeMs, input } = entry;
    const standing = { best: bests.of(input), relative: bests.relative(entry) };
    cases[index] = { case: name, seed, verdict, score, ...standing, timeMs, message };
    while (told in cases) onCase(cases[told++]);
    return true;
  });
  return { ...summarise({ run: begin(), ...heading, entries }, bests), cases };
}
