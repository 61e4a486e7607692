import { isUtf8 } from "node:buffer";
import { writeFileSync } from "node:fs";
import { JuryError } from "../base/errors";
import type { CaseData } from "../problem/cases";
import { type Config, flagsOf } from "../problem/config";
import type { Problem } from "../problem/workspace";
import { withScratchFolder } from "../process/cleanup";
import { execute, type Program } from "../program/program";
import { excerpt, excerptBytes } from "../base/visible";
import { openRole } from "./find";
import { FunctionRole } from "./functions/client";
import { PROTOCOLS } from "./protocols";
import { ACCEPTED, callLimitMs, isValid, type Reply } from "./reply";

export interface Checker {
  check(data: CaseData, output: Buffer, signal?: AbortSignal): Promise<Reply>;
  close(): void;
}

async function callFunction(
  role: FunctionRole,
  { input, answer }: CaseData,
  output: Buffer,
): Promise<Reply> {
  try {
    const ruling = await role.call("check", input, output, answer);
    if (ruling === true) return ACCEPTED;
    if (ruling === null) return { kind: "unjudged", reason: "" };
    if (typeof ruling === "object")
      return { kind: "scored", ...ruling, form: "points", reason: "" };
    const strays = isUtf8(output) ? "" : `\nthe output is not UTF-8: ${excerptBytes(output, 1)}`;
    return { kind: "rejected", reason: excerpt(ruling) + strays };
  } catch (error) {
    if (error instanceof JuryError) return { kind: "jury-error", reason: error.message };
    throw error;
  }
}

function programChecker(program: Program, config: Config): Checker {
  const run: Checker["check"] = (data, output, signal) =>
    withScratchFolder(async (dir) => {
      const call = PROTOCOLS[config.protocol ?? "testlib"](
        program,
        dir,
        data,
        flagsOf(config, data.name ?? ""),
      );
      if (call.outputPath) writeFileSync(call.outputPath, output);
      const stdin = call.outputPath ? undefined : output;
      const finished = await execute(program, {
        args: call.args,
        stdin,
        limits: { wallMs: callLimitMs(program) },
        signal,
      });
      return call.interpret(finished, finished.stdout);
    });
  return {
    async check(data, output, signal) {
      const reply = await run(data, output, signal);
      if (data.answer || isValid(reply) || reply.kind === "unjudged") return reply;
      // It may have objected only to the empty file that stood in for the answer.
      const again = await run({ ...data, answer: output }, output, signal);
      return isValid(again)
        ? { kind: "unjudged", reason: `with an empty one: ${reply.reason}` }
        : reply;
    },
    close() {},
  };
}

export async function openChecker(problem: Problem): Promise<Checker | undefined> {
  const role = await openRole(problem, "checker");
  if (!(role instanceof FunctionRole)) return role && programChecker(role, problem.config);
  return { check: (data, output) => callFunction(role, data, output), close: () => role.close() };
}
