// `NaN`, and the missing values that it comes from.

import type { Site } from "../site";
import { isList, kindOf, report, show, showOperation } from "./log";
import { watchOutput } from "./output";

/**
 * The last `NaN` that came from text. Right code often makes one and never uses it, as when it
 * converts every word of the input. So it becomes a finding only if something computes with it.
 */
let unused: { site: Site; describe: () => string } | undefined;

let isWatching = false;

/** It is used too if it is printed, or if it is what the run crashes on. */
function watchForNaN(): void {
  watchOutput((text) => text.includes("NaN") && useNaN());
  process.on("uncaughtExceptionMonitor", (error) => {
    if (error instanceof RangeError && /NaN|array length/i.test(error.message)) useNaN();
  });
  isWatching = true;
}

export function holdNaN(site: Site, describe: () => string): void {
  if (site.expectsNaN) return;
  if (!isWatching) watchForNaN();
  unused = { site, describe };
}

export function useNaN(): void {
  if (unused && !unused.site.isDone) report(unused.site, unused.describe());
}

/** An operation has given `NaN`. */
export function checkNaN(site: Site, operands: unknown[]): void {
  if (site.expectsNaN) return;
  if (operands.some(Number.isNaN)) return useNaN();
  // `sort` takes NaN for a tie, which is right for two infinities.
  if (site.isOrder && operands.every((operand) => typeof operand === "number")) return;
  // The NaNs that follow come from here.
  unused = undefined;
  if (site.isDone) return;
  const remedy = operands.includes(undefined)
    ? "Check the index or the key, or give it a first value, as with fill(0) or ?? 0."
    : operands.every((operand) => typeof operand === "number")
      ? "Deal with this case first."
      : "Give it numbers; to pass an array's items, write ...array.";
  const shown =
    operands.length > 4 ? operands.filter((each) => typeof each !== "number") : operands;
  report(site, `${showOperation(site, shown.slice(0, 4))} is NaN. ${remedy}`);
}

/** A function of `Math` has given `NaN`. Each list is one argument, or what was spread. */
export function checkCall(site: Site, ...lists: unknown[]): void {
  if (lists.every(isList))
    checkNaN(
      site,
      lists.flatMap((list) => Array.from(list)),
    );
}

export function describeIndex(list: ArrayLike<unknown>, index: unknown): string {
  const place = `${kindOf(list)} of length ${list.length}`;
  return typeof index === "number" && Number.isFinite(index) && !Number.isInteger(index)
    ? `Index ${index} of ${place} is a fraction`
    : `Index ${show(index)} is outside ${place}`;
}

export function adviseOnIndex(index: unknown): string {
  return typeof index === "number" && index % 1 ? "Use Math.floor." : "Check the bounds.";
}

/** An indexed read has given `undefined`, which is about to be used. */
export function checkRead(site: Site, list: unknown, index: unknown): void {
  if (site.isDone || typeof index !== "number" || !(isList(list) || typeof list === "string"))
    return;
  if (Number.isNaN(index)) return useNaN();
  if (Number.isInteger(index) && index >= 0 && index < list.length) return;
  report(site, `${describeIndex(list, index)}, so it gives undefined. ${adviseOnIndex(index)}`);
}

/** `charCodeAt` has given `NaN`. */
export function checkLetter(site: Site, text: unknown, index: unknown = 0): void {
  if (typeof text === "string")
    holdNaN(site, () => `${describeIndex(text, index)}, so it gives NaN. Check the bounds.`);
}
