import { countPoints, sum } from "../../judge/points";
import { listSubtasks } from "../../problem/subtasks";
import type { Problem } from "../../problem/workspace";
import type { CaseResult } from "../../base/types";
import { visible } from "../../base/visible";

/** A whole number in full, and any other without the noise in its last digits. */
export function formatScore(score: number): string {
  return String(Number.isInteger(score) ? score : Number(score.toPrecision(10)));
}

function formatPoints(earned: number, possible: number | undefined): string {
  return formatScore(earned) + (possible === undefined ? "" : ` / ${formatScore(possible)}`);
}

/** The lines that follow a problem's cases: the points of its subtasks, or else its total score. */
export function formatTotals(problem: Problem, results: CaseResult[]): string[] {
  const subtasks = countPoints(listSubtasks(problem), results, problem.config);
  if (subtasks.length === 0) {
    const scores = results.flatMap(({ score }) => score ?? []);
    const failed = results.length - scores.length;
    const rest = failed > 0 && problem.config.objective ? `, and ${failed} with no score` : "";
    return scores.length === 0 ? [] : [`  Total score: ${formatScore(sum(scores))}${rest}`];
  }
  const width = subtasks.reduce((widest, { name }) => Math.max(widest, visible(name).length), 0);
  const rows = subtasks.map(({ name, earned, possible, blockedBy, isEmpty }) => {
    const blocked = blockedBy === undefined ? "" : `, since it requires ${visible(blockedBy)}`;
    const cause = isEmpty
      ? ', since its "cases" name none: write them as test prints them'
      : blocked;
    return `  Subtask ${visible(name).padEnd(width)}  ${formatPoints(earned, possible)}${cause}`;
  });
  const possible = sum(subtasks.map(({ possible }) => possible ?? Infinity));
  const earned = sum(subtasks.map(({ earned }) => earned));
  return [
    ...rows,
    `  Total points: ${formatPoints(earned, isFinite(possible) ? possible : undefined)}`,
  ];
}
