// `run --checked`. Findings go to standard error, so the output is still the solution's alone.

import { buildChecked } from "../checked/build";
import { collectFindings, Inspector, type Quoted } from "../checked/run";
import type { CaseData } from "../problem/cases";
import type { Problem } from "../problem/workspace";
import type { Engine } from "../program/engines";
import type { Program } from "../program/program";
import { tracedProgram } from "../program/solution";
import { ACCEPTED, REJECTED } from "./exit-codes";
import { formatEarlyStop, formatFindings } from "./report/findings";
import { printNote } from "./report/terminal";
import { given } from "../judge/inputs";

function tell(findings: Quoted[]): number {
  if (findings.length === 0) return ACCEPTED;
  printNote(formatFindings(findings));
  return REJECTED;
}

/** Typed input cannot be given twice, so the checked build is the only one that runs. */
export async function runChecked(
  problem: Problem,
  engine: Engine | undefined,
  attach: (program: Program) => Promise<number>,
): Promise<number> {
  const build = await buildChecked(problem);
  const program = tracedProgram(build, { ...problem, config: build.config }, engine);
  const [code, findings] = await collectFindings(build, program, attach);
  return tell(findings) || code;
}

/** A dialogue has a verdict, which comes from the plain bundle. So this is a second run. */
export async function checkDialogue(
  problem: Problem,
  data: CaseData,
  engine?: Engine,
): Promise<number> {
  const inspector = await Inspector.open(problem, engine);
  const { findings, stoppedEarly } = await inspector
    .inspect(given(data))
    .finally(() => inspector.close());
  if (stoppedEarly) printNote(formatEarlyStop(problem.id, stoppedEarly));
  return tell(findings);
}
