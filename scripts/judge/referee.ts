import { SetupError } from "../errors";
import { openHelper } from "../helpers/helper";
import type { CaseData } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import type { Ruling } from "../types";
import { compare } from "./compare";
import { resolveChecker, runChecker } from "./testlib";
import { excerpt } from "./visible";

/** Decides whether an output is right, in the way that the problem asks for. */
export interface Referee {
  hasChecker: boolean;
  /** `null` when it cannot tell without an answer. Throws a HelperError if the checker breaks. */
  rule(data: CaseData, output: Buffer): Promise<Ruling | null>;
  close(): void;
}

export async function openReferee(problem: Problem): Promise<Referee> {
  const { config, dir } = problem;
  const checker = openHelper(problem, "checker.ts");
  if (checker && config.checker) {
    throw new SetupError(
      `${problem.id} has a checker.ts and a "checker" in problem.json; keep one`,
    );
  }
  if (checker) {
    return {
      hasChecker: true,
      async rule({ input, answer }, output) {
        const ruling = await checker.call(
          "check",
          input.toString(),
          output.toString(),
          answer?.toString(),
        );
        return typeof ruling === "string" ? excerpt(ruling) : ruling;
      },
      close: () => checker.close(),
    };
  }
  const command = config.checker && (await resolveChecker(dir, config.checker));
  return {
    hasChecker: Boolean(command),
    async rule(data, output) {
      if (command) return runChecker(command, dir, data, output);
      return data.answer ? compare(data.answer, output, config) : null;
    },
    close() {},
  };
}
