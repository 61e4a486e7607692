// The protocol of a problem whose solution talks with an interactor.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { CaseData } from "../problem/cases";
import type { Config } from "../problem/config";
import { checkRoom } from "../process/capture";
import { withScratchFolder } from "../process/cleanup";
import type { Program } from "../program/program";
import type { InteractorRole } from "../roles/interactor";
import { isValid, type Reply } from "../roles/protocols";
import type { Check } from "./batch";
import { type Conversation, converse, type Deadlock } from "./converse";
import type { Listener } from "./dialogue";
import type { Marker } from "./marks";
import {
  type Decision,
  findFault,
  fromReply,
  judged,
  limitsOf,
  type Outcome,
  toOutcome,
} from "./outcome";

const DEADLOCKS: Record<Deadlock, string> = {
  "no input":
    "the solution and the interactor are both waiting for input: end each message with a line end " +
    "and flush it, and do not read all of the input at once",
  "full pipe":
    "writing is blocked by a full pipe, which holds about 64 KB: " +
    "read the interactor's replies before sending more",
};

export interface Participants {
  solution: Program;
  interactor: InteractorRole;
  marker: Marker;
  check?: Check;
}

/** The decision, unless it rests on the interactor's reply alone. The order is that of Kattis's problemtools. */
function findFailure(
  conversation: Conversation,
  reply: Reply,
  solution: Program,
  config: Config,
): Decision | undefined {
  // The harness ended this dialogue itself, so the interactor's surprise at that means nothing.
  if (conversation.deadlock) return judged("TLE", DEADLOCKS[conversation.deadlock]);
  const fault = findFault(conversation.solution, solution, config);
  if (reply.kind === "jury-error" || reply.kind === "unjudged") {
    const before =
      fault && !conversation.isInteractorFirst
        ? `\nbefore that, the solution got ${fault.verdict}: ${fault.message}`
        : "";
    return fromReply({ ...reply, reason: reply.reason + before });
  }
  if (reply.kind === "rejected" && conversation.isInteractorFirst) return fromReply(reply);
  return fault;
}

export function judgeInteractive(
  { solution, interactor, marker, check }: Participants,
  config: Config,
  data: CaseData,
  { signal, dialogue }: { signal?: AbortSignal; dialogue?: Listener },
): Promise<Outcome> {
  return withScratchFolder(async (dir) => {
    const startedAt = performance.now();
    const call = interactor.prepare(dir, data);
    const conversation = await converse({
      solution,
      limits: limitsOf(config),
      interactor: interactor.program,
      args: call.args,
      isFinal: (run) => !isValid(call.interpret(run)),
      dialogue,
      signal,
    });
    const elapsedMs = performance.now() - startedAt;
    const reply = call.interpret(conversation.interactor);
    const { outputPath } = call;
    const output =
      outputPath && existsSync(outputPath) ? readFileSync(outputPath) : Buffer.alloc(0);
    checkRoom([outputPath ?? join(dir, "room")], startedAt);
    const decision =
      findFailure(conversation, reply, solution, config) ??
      (reply.kind === "accepted" && check && outputPath
        ? await check(data, output, signal)
        : await marker.decide(reply, data));
    return toOutcome(decision, { ...conversation.solution, elapsedMs }, output);
  });
}
