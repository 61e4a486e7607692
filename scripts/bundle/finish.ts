// From a solution's compiled code to what runs: one way out, a second run for deep recursion, and the rewrites.

import { addSecondRun } from "./deep-recursion";
import { Edits } from "./edits";
import { Helpers } from "./helpers";
import { OwnScript } from "./own-script";
import type { Compiled } from "./source-map";
import { followOutput, hasPrint, needsOneOutput, writesItself } from "./streams";
import { tune } from "./tune";

export interface Finish {
  /** The stack of the second run, if it is to have one. */
  secondRunMb?: number;
  isTuned?: boolean;
  /** Another version of the code, to get the helpers in its place. It cannot be tuned, or run twice. */
  standIn?: Compiled;
}

/** A bundle that is given as a solution has its helpers already. */
function isFinished(code: string): boolean {
  return code.includes("function sendAtExit(");
}

export async function finish(
  own: OwnScript,
  { secondRunMb, isTuned, standIn }: Finish,
): Promise<Compiled> {
  const { code } = own.compiled;
  if (isFinished(code)) return standIn ?? own.compiled;
  const [helpers, edits] = [new Helpers(code), new Edits(own.compiled)];
  if (secondRunMb) addSecondRun(own, secondRunMb, helpers, edits);
  if (secondRunMb || needsOneOutput(own.text, code)) followOutput(own, helpers);
  if (isTuned) tune(own, helpers, edits);
  return helpers.addTo(standIn ?? edits.apply());
}

/** Any other script needs helpers only to keep `print` in order with its other output. */
export async function keepInOrder(compiled: Compiled): Promise<Compiled> {
  const { code } = compiled;
  const own = hasPrint(code) && new OwnScript(compiled);
  if (!own || !writesItself(own.text)) return compiled;
  const helpers = new Helpers(code);
  followOutput(own, helpers);
  helpers.callFirst("runtime/output", "sendEachWrite");
  return helpers.addTo(compiled);
}
