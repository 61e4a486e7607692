// The objective and the subtasks of a Kattis scoring problem.

import type { StoredSubtask } from "../../problem/config";
import { HEADER } from "../../program/languages";
import { aggregatedSubtasks, isUnbounded, statesAggregation } from "./aggregation";
import { gradedSubtasks, NoFullMarks } from "./grader";
import { type Group, type GroupSettings, readGroups } from "./groups";
import { canLoad, type Package } from "../package";
import type { Source } from "../source";
import { addSubtasks, UnknownScheme } from "../subtasks";

const GRADER_KEYS = [
  "accept_score",
  "reject_score",
  "range",
  "grader_flags",
  "on_reject",
  "grading",
];
const OLD_ON_REJECT = new Map<unknown, string>([
  ["first_error", "break"],
  ["grade", "continue"],
]);
const WRITES_SCORE = /score(_multiplier)?\.txt|accept_with_score/;

/** What `problem.yaml` says of scores. */
export interface Scoring {
  isLegacy: boolean;
  /** Whether `validation` has the word `score`. */
  declaresScores: boolean;
  /** Its `grading` or `scoring` map. */
  stated: GroupSettings;
}

/** Later formats do not declare it, so the sources tell. A header may only offer the means. */
async function writesScores(source: Source): Promise<boolean> {
  const paths = source.list().filter((path) => /^output_validators?\//.test(path));
  for (const path of paths.filter((each) => !HEADER.test(each) && canLoad(source, each)))
    if (WRITES_SCORE.test(await source.text(path))) return true;
  return false;
}

function usesGrader(groups: Group[], isLegacy: boolean): boolean {
  if (groups.some(statesAggregation)) return false;
  return isLegacy || groups.some(({ own = {} }) => GRADER_KEYS.some((key) => key in own));
}

/** The oldest packages set these in `problem.yaml`, for every group. */
function overridesIn({
  accept_score,
  reject_score,
  range,
  on_reject,
}: GroupSettings): GroupSettings {
  const all = { accept_score, reject_score, range, on_reject: OLD_ON_REJECT.get(on_reject) };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

/** Where the ranges give no full marks, the scores have no bound, and so any valid output counts. */
function readGraded(
  into: Package,
  top: Group,
  stated: GroupSettings,
  hasScores: boolean,
): StoredSubtask[] {
  const overrides = overridesIn(stated);
  try {
    return gradedSubtasks(top, { worth: hasScores ? "range" : "fixed", overrides });
  } catch (error) {
    if (!(error instanceof NoFullMarks)) throw error;
    into.settings.objective ??= "max";
    return gradedSubtasks(top, { worth: "unbounded", overrides });
  }
}

/** Samples of no points are a subtask only if another requires them. */
function withoutIdleSamples(subtasks: StoredSubtask[]): StoredSubtask[] {
  const isRequired = subtasks.some(({ requires }) => requires?.includes("samples"));
  return subtasks.filter(({ name, points }) => name !== "samples" || points !== 0 || isRequired);
}

/** `cases` are the names of those that came from `data/`. */
export async function addScores(
  into: Package,
  source: Source,
  cases: string[],
  { isLegacy, declaresScores, stated }: Scoring,
): Promise<void> {
  const hasScores =
    into.settings.protocol !== undefined &&
    (declaresScores || (!isLegacy && (await writesScores(source))));
  const groups = await readGroups(source, cases);
  const [top, secret] = [groups.get(""), groups.get("cases")];
  if (secret && isUnbounded(secret)) into.settings.objective = "max";
  if (hasScores && (stated.objective === "max" || stated.objective === "min"))
    into.settings.objective = stated.objective;
  if (!top || !secret) return;
  addSubtasks(into, () => {
    const twin = cases.find((name) => groups.has(name));
    if (twin) throw new UnknownScheme(`${twin} is both a case and a group`);
    return withoutIdleSamples(
      usesGrader([...groups.values()], isLegacy)
        ? readGraded(into, top, stated, hasScores)
        : aggregatedSubtasks(secret, groups.has("samples")),
    );
  });
}
