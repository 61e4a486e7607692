// Arithmetic whose result passes 2⁵³.

import { EXACT_LIMIT, NEAR_LIMIT, type Site, Wrapping } from "../site";
import { checkConversion } from "./conversions";
import { isExact, noteExact } from "./large";
import { report, showOperation, toNumber } from "./log";
import { checkNaN } from "./nan";

const EXACT: Record<string, ((a: bigint, b: bigint) => bigint) | undefined> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "**": (a, b) => a ** b,
  "Math.pow": (a, b) => a ** b,
};

let infinities: number[] = [];
let hasInfinityAtLimit = false;

export function setInfinities(sizes: number[]): void {
  infinities = [Infinity, ...new Set(sizes)];
  hasInfinityAtLimit = sizes.some((size) => size <= EXACT_LIMIT);
}

function standsForInfinity(site: Site, value: unknown): boolean {
  if (typeof value !== "number") return false;
  const size = Math.abs(value);
  if (size <= EXACT_LIMIT) return size >= NEAR_LIMIT && hasInfinityAtLimit && !site.needsDigits;
  for (let i = 0; i < infinities.length; i++) if (size === infinities[i]) return true;
  return false;
}

/** Rounding keeps order, so a rounded result still compares rightly with a number far from it. */
function comparesRightly(site: Site, result: number, rival: unknown): boolean {
  if (typeof rival !== "number" || rival === result) return false;
  return Math.abs(rival) < EXACT_LIMIT || standsForInfinity(site, rival);
}

function remedyFor({ name, isModular, wrapping }: Site): string {
  if (name === "*" && wrapping === Wrapping.Asked) return "Use Math.imul.";
  if (!isModular) return "Use BigInt.";
  if (name === "+" || name === "-") return "Take the remainder at each step.";
  return `Use ${name === "*" ? "mul" : "pow"} from modular(MOD).`;
}

function checkExactness(site: Site, result: number, a: unknown, b: unknown, rival: unknown): void {
  const x = toNumber(a);
  const y = toNumber(b);
  if (typeof a === "string") checkConversion(site, x, a);
  if (typeof b === "string") checkConversion(site, y, b);
  const exact = EXACT[site.name];
  if (!exact || !isExact(x) || !isExact(y) || Math.abs(result) < EXACT_LIMIT) return;
  // 0 ** -1 is a division by zero, and no overflow.
  if (comparesRightly(site, result, rival) || (x === 0 && y < 0)) return;
  if (Number.isFinite(result) && exact(BigInt(x), BigInt(y)) === BigInt(result))
    return noteExact(site, result);
  report(
    site,
    `${showOperation(site, [x, y])} passes 2^53, so digits are lost. ${remedyFor(site)}`,
  );
}

/**
 * An operation has given `NaN` or a large result, or has read a number from text. `rival` is what
 * the result is compared with, if that is its only use. Sums with an infinity come here in a
 * solution's innermost loops, so this part is kept short.
 */
export function checkArithmetic(
  site: Site,
  result: unknown,
  a: unknown,
  b: unknown,
  rival?: unknown,
): void {
  if (typeof result !== "number") return;
  if (result !== result) return checkNaN(site, [a, b]);
  if (standsForInfinity(site, a) || standsForInfinity(site, b)) return;
  if (!site.isDone && !site.isRough && !site.isOrder) checkExactness(site, result, a, b, rival);
}
