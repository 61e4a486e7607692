// The points of a Polygon package's tests and groups, as subtasks.

import type { StoredSubtask } from "../../problem/config";
import type { Package } from "../package";
import type { Description, Testset } from "./xml";
import { addSubtasks, sumOf, toPoints, UnknownScheme } from "../subtasks";

const MAX_GROUPS = 1000;

type Group = Testset["groups"]["group"][number];
/** The points of some cases, by their names. */
type Worths = Map<string, number>;

/** The tests that are in no group are under "". */
function groupCases({ tests }: Testset, cases: string[]): Map<string, Worths> {
  const groups = new Map<string, Worths>();
  for (const [index, name] of cases.entries()) {
    const { "@group": group = "", "@points": points = "" } = tests.test.at(index) ?? {};
    const worth = toPoints(points || "0", `what test ${index + 1} is worth`);
    groups.set(group, (groups.get(group) ?? new Map<string, number>()).set(name, worth));
  }
  if (groups.size > MAX_GROUPS) throw new UnknownScheme(`it has over ${MAX_GROUPS} groups`);
  return groups;
}

function toSubtask(name: string, worths: Worths, group?: Group): StoredSubtask {
  const ofTests = sumOf([...worths.values()]);
  const ofGroup = toPoints(group?.["@points"] || "0", `what group ${name} is worth`);
  const subtask = { name: name || "ungrouped tests", cases: [...worths.keys()] };
  if (group?.["@points-policy"] === "complete-group")
    return { ...subtask, points: ofGroup || ofTests };
  const casePoints = new Set(worths.values()).size > 1 ? Object.fromEntries(worths) : undefined;
  return { ...subtask, points: ofTests || ofGroup, combine: "sum", casePoints };
}

/** Each subtask comes after those that it requires. */
function readSubtasks(testset: Testset, cases: string[]): StoredSubtask[] {
  const members = groupCases(testset, cases);
  const groups = new Map(testset.groups.group.map((group) => [group["@name"], group]));
  const subtasks = new Map<string, StoredSubtask>();
  const begun = new Set<string>();
  function add(name: string): void {
    const [worths, group] = [members.get(name), groups.get(name)];
    if (subtasks.has(name) || worths === undefined) return;
    if (begun.has(name)) throw new UnknownScheme(`group ${name} depends on itself`);
    begun.add(name);
    const requires = (group?.dependencies.dependency ?? [])
      .map((dependency) => dependency["@group"])
      .filter((other) => other && members.has(other));
    requires.forEach(add);
    subtasks.set(name, {
      ...toSubtask(name, worths, group),
      requires: requires.length > 0 ? requires : undefined,
    });
  }
  for (const name of members.keys()) add(name);
  return [...subtasks.values()];
}

/** `cases` are the names of the test set's cases, in its order. */
export function addScores(
  into: Package,
  { judging, assets }: Description,
  testset: Testset,
  cases: string[],
): void {
  if (judging["@treat-points-from-checker-as-percent"] === "true") into.settings.fullMarks = 100;
  const hasPoints = [...testset.tests.test, ...testset.groups.group].some(
    (each) => Number(each["@points"] || 0) !== 0,
  );
  addSubtasks(into, () => {
    if (assets.scorer.source["@path"]) throw new UnknownScheme("it has a scorer of its own");
    return hasPoints ? readSubtasks(testset, cases) : [];
  });
}
