import type { Inspection, Inspector } from "../checked/run";
import { JuryError, SetupError } from "../base/errors";
import { Judge } from "../judge/judge";
import type { Outcome } from "../judge/outcome";
import { displayPath } from "../base/paths";
import type { CaseData } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import type { Program } from "../program/program";
import { type Brute, openBrute } from "../roles/brute";
import { listRoleFiles } from "../roles/find";
import { type Generator, openGenerator } from "../roles/generator";
import { openValidator, type Validator } from "../roles/validator";
import { commandLine } from "../process/command-line";
import type { Ruling } from "../base/types";
import { given } from "../judge/inputs";
import { type Excerpts, Runner } from "../judge/runner";

/** A brute force that is a program and takes longer than this has met an input too large for it. */
const BRUTE_PATIENCE_MS = 5000;
const SHOWN_LINES = 20;

/** One input, and what became of it. It is never a jury error: that is thrown. */
export interface Attempt extends Outcome, CaseData, Partial<Inspection> {}

export function isRejected({ kind, verdict }: Attempt): boolean {
  return kind === "judged" && verdict !== "AC";
}

export function isFailure(trial: Attempt): boolean {
  return isRejected(trial) || Boolean(trial.findings?.length);
}

/** A solution, with the roles that make inputs for it and judge what it does with them. */
export class Tester {
  private constructor(
    readonly runner: Runner,
    readonly generator: Generator,
    readonly validator?: Validator,
    readonly brute?: Brute,
    /** With one, each input gets a checked run too. */
    readonly inspector?: Inspector,
  ) {}

  static async open(
    problem: Problem,
    solution: Program,
    { needsAnswers, inspector }: { needsAnswers: boolean; inspector?: Inspector },
  ): Promise<Tester> {
    const [judge, generator, validator, brute] = await Promise.all([
      Judge.open(problem),
      openGenerator(problem, { isRequired: true }),
      openValidator(problem),
      openBrute(problem, Math.max(BRUTE_PATIENCE_MS, problem.config.timeLimitMs)),
    ]);
    const missing = (name: string): Error =>
      new SetupError(
        `${displayPath(`${problem.dir}/${name}`)} is missing; start one with: ${commandLine("new", problem.id, "--stress")}`,
      );
    if (!generator) throw missing("generator.ts");
    const tester = new Tester(new Runner(judge, solution), generator, validator, brute, inspector);
    if (brute || judge.hasOwnRules || !needsAnswers) return tester;
    // An unfinished generator is the first thing to mend.
    await generator.shapes().finally(() => tester.close());
    throw listRoleFiles(problem.dir, "brute").length > 0
      ? new SetupError(
          `${displayPath(`${problem.dir}/brute.ts`)} is still the starting point: fill it in`,
        )
      : missing("brute.ts");
  }

  async validate(input: Buffer): Promise<Ruling> {
    return this.validator?.validate(input) ?? true;
  }

  /** Throws a JuryError when anything but the solution is at fault. */
  async attempt(input: Buffer, timeLimitMs?: number): Promise<Attempt> {
    const [{ judge }, { brute }] = [this.runner, this];
    // In a dialogue, a brute force would wait for replies that never come.
    const answer = judge.isInteractive ? undefined : await brute?.solve(input);
    const data = { input, answer };
    const outcome = await this.runner.attempt(data, { timeLimitMs });
    if (outcome.kind === "jury-error") {
      throw new JuryError(
        outcome.message + (answer ? `; the answer came from ${brute?.name}` : ""),
      );
    }
    if (outcome.verdict === "WA" && answer) {
      const { verdict, message } = await judge.judgeOutput(data, answer);
      if (verdict !== "AC")
        throw new JuryError(`the checker rejects the answer from ${brute?.name}: ${message}`);
    }
    const inspection = await this.inspector?.inspect(given(data), {
      verdict: outcome.verdict,
      timeLimitMs,
    });
    return { ...outcome, ...data, ...inspection };
  }

  excerpts(trial: Attempt): Promise<Excerpts> {
    return this.runner.excerpts(trial, trial, SHOWN_LINES);
  }

  close(): void {
    const { generator, validator, brute, runner, inspector } = this;
    for (const each of [generator, validator, brute, runner.judge, inspector]) each?.close();
  }
}
