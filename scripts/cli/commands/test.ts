import { assignCases, judgeAll, type SessionOptions } from "../../judge/session";
import { selectIds } from "../../problem/select";
import { loadProblem, problemDir, requireRoot } from "../../problem/workspace";
import type { CaseResult } from "../../types";
import { ACCEPTED, REJECTED, SETUP_ERROR } from "../exit-codes";
import { type JudgingOptions, sessionOptions } from "../judging";
import { formatReport, formatSummary } from "../report/results";
import { print, printError, showProgress } from "../report/terminal";

export interface TestOptions extends JudgingOptions {
  case?: string[];
  verbose?: boolean;
  json?: boolean;
  watch?: boolean;
}

/** Without `--verbose`, only a problem's first few failures show their texts. */
const FAILURES_SHOWN = 3;

async function testOnce(
  root: string,
  ids: string[],
  options: TestOptions,
  session: SessionOptions,
): Promise<number> {
  const assignments = assignCases(
    ids.map((id) => loadProblem(root, id)),
    options.case,
  );
  const names = assignments.flatMap(({ cases }) => cases.map(({ name }) => name));
  const nameWidth = names.reduce((widest, { length }) => Math.max(widest, length), 0);
  const results: CaseResult[] = [];
  const setupErrors: Error[] = [];
  showProgress("building");
  for await (const report of judgeAll(assignments, {
    ...session,
    excerpts: options.json ? undefined : options.verbose ? "all" : FAILURES_SHOWN,
    onSetupError: assignments.length > 1 ? (error) => setupErrors.push(error) : undefined,
  })) {
    if (!options.json) print(formatReport(report, results.at(-1), nameWidth));
    results.push(report.result);
    showProgress(`judged ${results.length} of ${names.length}`);
  }
  print(options.json ? JSON.stringify(results) : formatSummary(results));
  setupErrors.forEach(printError);
  if (setupErrors.length > 0) return SETUP_ERROR;
  return results.every(({ verdict }) => verdict === "AC") ? ACCEPTED : REJECTED;
}

export async function test(typed: string[], options: TestOptions): Promise<number> {
  const session = sessionOptions(options);
  const root = requireRoot();
  const ids = selectIds(root, typed);
  if (!options.watch) return testOnce(root, ids, options, session);
  const { watch } = await import("../watch.js");
  return watch(
    ids.map((id) => problemDir(root, id)),
    (signal) => testOnce(root, ids, options, { ...session, signal }),
  );
}
