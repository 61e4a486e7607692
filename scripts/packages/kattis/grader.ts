// The legacy way to score: each group runs Kattis's default grader on its cases and subgroups.

import type { StoredSubtask } from "../../problem/config";
import { type Group, type GroupSettings, leastOf, nameOf } from "./groups";
import { sumOf, tidy, toPoints, UnknownScheme } from "../subtasks";
import { splitWords } from "./settings";

const COMBINES = { sum: "sum", avg: "mean", min: "min", max: "max" } as const;
const VERDICT_MODES = ["worst_error", "no_errors", "first_error", "always_accept"];

/** What a case is worth: `accept_score`, a part of its group's `range`, or any score at all. */
export type Worth = "fixed" | "range" | "unbounded";

export interface Grading {
  worth: Worth;
  /** What an old `problem.yaml` sets for every group. */
  overrides: GroupSettings;
}

interface Rules {
  settings: GroupSettings;
  combine: (typeof COMBINES)[keyof typeof COMBINES];
  /** Which of its members must pass, for the group to count as passed. */
  needs: "all" | "any" | "none";
  /** Whether judging stops at the first member that fails. */
  stops: boolean;
  ignoresSamples: boolean;
  /** Whether a failure in it rejects the whole submission, which then has no score. */
  isVital: boolean;
}

interface Part extends StoredSubtask {
  /** As for its group: a failure in it costs the whole score. */
  isVital: boolean;
  /**
   * Whether a failure in it also fails the groups around it, as far up as they have been combined.
   * A group with `accept_if_any_accepted` may pass in spite of it, and so makes this false.
   */
  isStrict: boolean;
}

function wordsOf(stated: unknown): string[] {
  return [stated].flat().flatMap((each) => (typeof each === "string" ? splitWords(each) : []));
}

function readRules({ own, path }: Group, outer: Rules | undefined, grading: Grading): Rules {
  const settings = { ...outer?.settings, ...own, ...grading.overrides };
  if (settings.grading === "custom") throw new UnknownScheme(`${path} has a grader of its own`);
  if (Number(settings.reject_score ?? 0) !== 0)
    throw new UnknownScheme(`${path} gives a reject_score to a case that fails`);
  const flags = wordsOf(settings.grader_flags);
  const mode = flags.findLast((flag): flag is keyof typeof COMBINES =>
    Object.hasOwn(COMBINES, flag),
  );
  const isLenient = flags.findLast((flag) => VERDICT_MODES.includes(flag)) === "always_accept";
  const needs = isLenient ? "none" : flags.includes("accept_if_any_accepted") ? "any" : "all";
  return {
    settings,
    combine: COMBINES[mode ?? "sum"],
    needs,
    stops: settings.on_reject !== "continue",
    ignoresSamples: !outer && flags.includes("ignore_sample"),
    isVital: (outer?.isVital ?? true) && needs === "all",
  };
}

/** The top of a group's `range`, or Infinity. */
function ceilingOf({ range }: GroupSettings): number {
  const top = Number(wordsOf(range).at(1));
  return top >= 0 ? top : Infinity;
}

function pointsOf(group: Group, { settings, combine }: Rules, worth: Worth): number | undefined {
  // A range of 0 is how a package keeps its samples out of the score.
  if (worth !== "fixed" && ceilingOf(settings) === 0) return 0;
  if (worth === "unbounded") return undefined;
  if (worth === "range") return ceilingOf(settings);
  const each = toPoints(settings.accept_score ?? "1", `the accept_score of ${group.path}`);
  return combine === "sum" ? tidy(each * group.cases.length) : each;
}

/** The cases that lie right in a group. */
function casesPart(group: Group, rules: Rules, { worth }: Grading): Part {
  const name = nameOf(group);
  const points = pointsOf(group, rules, worth);
  const combine = rules.combine === "min" || group.cases.length === 1 ? undefined : rules.combine;
  const isCutShort = rules.stops && combine !== undefined && points !== 0;
  if (isCutShort && rules.needs !== "all")
    throw new UnknownScheme(`${group.path} scores only the cases before the first that fails`);
  const cases = group.groups.length > 0 ? group.cases : [group.folder];
  const requires = isCutShort ? [name] : undefined;
  // The range bounds only the sum, in which the cases may have unequal parts.
  const casePoints = worth === "range" && combine === "sum" && points !== 0 ? "score" : undefined;
  return {
    name,
    cases,
    points,
    combine,
    casePoints,
    requires,
    isVital: rules.isVital,
    isStrict: true,
  };
}

function addRequirement(part: Part, required: Part[]): void {
  const others = required.filter((each) => each !== part || part.combine);
  if (others.length > 0 && part.points !== 0)
    part.requires = [...new Set([...(part.requires ?? []), ...others.map(({ name }) => name)])];
}

/**
 * Under `on_reject: break`, judging stops at the first subgroup that fails. So of the subgroups a, b
 * and c, b requires a, and c requires b. `members` has the parts of each subgroup.
 */
function chain(members: Part[][]): void {
  let before: Part[] = [];
  for (const parts of members) {
    for (const part of parts) addRequirement(part, before);
    const strict = parts.filter(({ isStrict }) => isStrict);
    // Requirements are transitive, so those that these parts have need not be named again.
    before = strict.some(({ points }) => points !== 0) ? strict : [...before, ...strict];
  }
}

/** Whether the order of a group's members decides its score in a way that `chain` cannot say. */
function hasOddOrder(group: Group, rules: Rules, grading: Grading): boolean {
  const passesOnAny = (inner: Group): boolean => readRules(inner, rules, grading).needs === "any";
  return group.cases.length > 0 || group.groups.slice(0, -1).some(passesOnAny);
}

function combineMembers(group: Group, members: Part[][], rules: Rules, grading: Grading): Part[] {
  const parts = members.flat();
  if (members.length === 1) return parts;
  if (rules.combine === "min" && group.folder !== "") {
    if (members.some(({ length }) => length > 1) || parts.some(({ isStrict }) => !isStrict))
      throw new UnknownScheme(`${group.path} takes the least of groups that may fail in part`);
    return [{ ...leastOf(group, parts), isVital: rules.isVital, isStrict: true }];
  }
  if (rules.combine !== "sum") throw new UnknownScheme(`${group.path} does not add up its groups`);
  if (!rules.stops || rules.isVital) return parts;
  if (hasOddOrder(group, rules, grading))
    throw new UnknownScheme(`${group.path} scores only what comes before its first failure`);
  chain(members);
  return parts;
}

function partsOf(group: Group, outer: Rules | undefined, grading: Grading): Part[] {
  const rules = readRules(group, outer, grading);
  const counted = group.groups.filter(({ folder }) => !rules.ignoresSamples || folder === "cases");
  const members = [
    ...(group.cases.length > 0 ? [[casesPart(group, rules, grading)]] : []),
    ...counted.map((inner) => partsOf(inner, rules, grading)),
  ];
  const parts = combineMembers(group, members, rules, grading);
  const total = sumOf(parts.map(({ points = 0 }) => points));
  if (grading.worth === "range" && !(total < Infinity && total <= ceilingOf(rules.settings)))
    throw new NoFullMarks();
  for (const part of parts) part.isStrict &&= rules.needs === "all";
  // Samples that give no points still end the judging, if it stops at a failure.
  if (counted.length < group.groups.length && rules.stops)
    parts.unshift({
      name: "samples",
      cases: ["samples"],
      points: 0,
      isVital: true,
      isStrict: true,
    });
  return parts;
}

/**
 * Makes every part require the vital ones. If a and b are both vital, a would have to require b,
 * which comes later. A first part of no points then holds the cases of both, and all require that.
 */
function withVitalParts(parts: Part[]): Part[] {
  const vital = parts.filter(({ isVital }) => isVital);
  const firstScoring = parts.findIndex(({ points }) => points !== 0);
  const isInOrder = parts.findLastIndex(({ isVital }) => isVital) <= firstScoring;
  const cases = vital.flatMap((part) => part.cases);
  const gate = { name: "no case fails", cases, points: 0, isVital: true, isStrict: true };
  for (const part of parts) addRequirement(part, isInOrder ? vital : [gate]);
  return isInOrder ? parts : [gate, ...parts];
}

/** The ranges do not tell each case's full marks: one has no top, or they add up to too much. */
export class NoFullMarks extends Error {}

export function gradedSubtasks(top: Group, grading: Grading): StoredSubtask[] {
  return withVitalParts(partsOf(top, undefined, grading)).map(
    ({ name, cases, points, combine, casePoints, requires }) => ({
      name,
      cases,
      points,
      combine,
      casePoints,
      requires,
    }),
  );
}
