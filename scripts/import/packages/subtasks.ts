// What the readers of scoring schemes share.

import type { StoredSubtask } from "../../problem/config";
import type { Package } from "./package";

/** A scheme that subtasks cannot express. Its message says why. */
export class UnknownScheme extends Error {}

/** Stores the subtasks that `read` gives, or else a note on why there are none. */
export function addSubtasks(into: Package, read: () => StoredSubtask[]): void {
  try {
    const subtasks = read();
    if (subtasks.length > 0) into.settings.subtasks = subtasks;
  } catch (error) {
    if (!(error instanceof UnknownScheme)) throw error;
    into.notes.push(
      `its subtasks are left out, so the jury's total is not shown: ${error.message}`,
    );
  }
}

/** `what` names the setting, for the note if it is no number of points. */
export function toPoints(stated: unknown, what: string): number {
  const points = typeof stated === "string" && stated.trim() ? Number(stated) : NaN;
  if (!(points >= 0 && points < Number.MAX_SAFE_INTEGER))
    throw new UnknownScheme(`${what} is not a number of points`);
  return points;
}

/** Drops the error of floating point, by which 0.1 + 0.2 is not 0.3. */
export function tidy(points: number): number {
  return Number(points.toPrecision(12));
}

export function sumOf(points: number[]): number {
  return tidy(points.reduce((total, each) => total + each, 0));
}
