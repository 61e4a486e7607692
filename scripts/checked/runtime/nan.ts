// `NaN`, and the missing values that it comes from.

import type { Site } from "../site";
import { isList, kindOf, report, show, showOperation } from "./log";

/**
 * The last `NaN` that came from text. Right code often makes one and never uses it, as when it
 * converts every word of the input. So it becomes a finding only if something computes with it.
 */
let unused: { site: Site; describe: () => string; isBlank: boolean } | undefined;
let isWatchingCrashes = false;

function reportUnused(): void {
  if (unused && !unused.site.isDone) report(unused.site, unused.describe());
}

function onCrash(error: Error): void {
  if (error instanceof RangeError && /NaN|array length/i.test(error.message)) reportUnused();
}

/** A blank last line is often parsed like the others, so its NaN counts only if it shows. */
export function holdNaN(site: Site, describe: () => string, isBlank = false): void {
  if (site.expectsNaN) return;
  if (!isWatchingCrashes) process.on("uncaughtExceptionMonitor", onCrash);
  isWatchingCrashes = true;
  unused = { site, describe, isBlank };
}

export function useNaN(): void {
  if (!unused?.isBlank) reportUnused();
}

export function checkPrintedNaN(text: string): void {
  if (unused && /\bNaN\b/.test(text)) reportUnused();
}

function remedyFor({ name }: Site, operands: unknown[]): string {
  if (operands.includes(undefined))
    return "Check the index or the key, or give it a first value, as with fill(0) or ?? 0.";
  if (operands.every((operand) => typeof operand === "number")) return "Deal with this case first.";
  if (!operands.some(isList)) return "Give it numbers.";
  return name.startsWith("Math.")
    ? "To pass an array's items, write ...array."
    : "Take an item of the array.";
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
  const shown =
    operands.length > 4 ? operands.filter((each) => typeof each !== "number") : operands;
  report(site, `${showOperation(site, shown.slice(0, 4))} is NaN. ${remedyFor(site, operands)}`);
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
