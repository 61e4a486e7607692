// A problem's subtasks, with the cases that each holds and what those are worth.

import { listCases } from "./cases";
import { nearest, type StoredSubtask } from "./config";
import type { Problem } from "./workspace";

export interface Subtask extends StoredSubtask {
  /** The most that each of its cases can earn, by name. Nothing stands for no bound. */
  worths: Map<string, number | undefined>;
}

export function listSubtasks(problem: Problem): Subtask[] {
  const { subtasks = [] } = problem.config;
  const all = subtasks.length === 0 ? [] : listCases(problem).map(({ name }) => name);
  return subtasks.map((subtask) => {
    const { cases, points, combine, casePoints = {} } = subtask;
    const listed = Object.fromEntries(
      cases.map((name) => [name.replaceAll("\\", "/").replace(/\/\*?$/, ""), true]),
    );
    const names = all.filter((name) => nearest(listed, name));
    const usual = points && points / (combine === "sum" ? names.length : 1);
    const worthOf = (name: string): number | undefined =>
      casePoints === "score" ? undefined : (nearest(casePoints, name) ?? usual);
    return { ...subtask, worths: new Map(names.map((name) => [name, worthOf(name)])) };
  });
}
