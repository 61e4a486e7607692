import type { Compiled } from "../build/source-map";
import { SetupError } from "../errors";
import { Helper, HelperError, openHelper } from "../helpers/helper";
import { openReferee, type Referee } from "../judge/referee";
import { NO_ANSWER, type Outcome, type ProblemLimits, Submission } from "../judge/submission";
import { describeUnsupported } from "../problem/config";
import { withFinalNewline } from "../problem/text";
import { type Problem, requireFile } from "../problem/workspace";
import { commandLine } from "../report/terminal";
import type { Ruling } from "../types";

/** One input, and what became of it. The verdict is FAIL only where the output went unjudged. */
export interface Trial extends Outcome {
  input: string;
  answer?: string;
}

export function isFailure({ verdict }: Trial): boolean {
  return verdict !== "AC" && verdict !== "FAIL";
}

/** A solution with its problem's generator, validator, brute force and referee. */
export class Rig {
  readonly generator: Helper;
  readonly limits: ProblemLimits;
  private readonly validator?: Helper;
  private readonly brute?: Helper;
  private readonly submission: Submission;

  private constructor(
    problem: Problem,
    bundle: Compiled,
    readonly referee: Referee,
  ) {
    const hint = `start one with: ${commandLine("new", problem.id, "--stress")}`;
    this.generator = new Helper(requireFile(problem, "generator.ts", hint));
    if (!referee.hasChecker) requireFile(problem, "brute.ts", hint);
    this.validator = openHelper(problem, "validator.ts");
    this.brute = openHelper(problem, "brute.ts");
    this.submission = new Submission(bundle, referee);
    this.limits = problem.config;
  }

  static async open(problem: Problem, bundle: Compiled): Promise<Rig> {
    const { unsupported } = problem.config;
    if (unsupported) throw new SetupError(describeUnsupported(unsupported));
    return new Rig(problem, bundle, await openReferee(problem));
  }

  async validate(input: string): Promise<Ruling> {
    return this.validator?.call("validate", input) ?? true;
  }

  /** Throws a HelperError when anything but the solution is at fault. */
  async attempt(input: string, limits: ProblemLimits = this.limits): Promise<Trial> {
    const solved = await this.brute?.call("solve", input);
    const answer = typeof solved === "string" ? withFinalNewline(solved) : undefined;
    const data = {
      input: Buffer.from(input),
      answer: answer === undefined ? undefined : Buffer.from(answer),
    };
    const outcome = await this.submission.judge(data, limits);
    if (outcome.verdict === "FAIL" && outcome.message !== NO_ANSWER) {
      throw new HelperError(
        outcome.message + (data.answer ? "; the answer came from brute.ts" : ""),
      );
    }
    if (outcome.verdict === "WA" && data.answer) {
      const ruling = await this.referee.rule(data, data.answer);
      if (ruling !== true)
        throw new HelperError(`the checker rejects the answer from brute.ts: ${ruling}`);
    }
    return { ...outcome, input, answer };
  }

  close(): void {
    for (const part of [this.generator, this.validator, this.brute, this.referee]) part?.close();
  }
}
