// Arithmetic whose result passes 2⁵³.

import { EXACT_LIMIT, type Site, Wrapping } from "../site";
import { checkConversion } from "./conversions";
import { isExact, isInfinity, noteExact } from "./large";
import { report, showOperation, toNumber } from "./log";
import { checkNaN } from "./nan";

/** Below this, rounding moves a product by less than 2³², so its low 32 bits show any change. */
const QUICK_PRODUCT_LIMIT = 2 ** 84;

function isUnrounded(operator: string, result: number, x: number, y: number): boolean {
  if (operator === "*" && Math.abs(result) < QUICK_PRODUCT_LIMIT)
    return (result | 0) === Math.imul(x, y);
  // 0 ** -1 is a division by zero, and no overflow.
  if (!Number.isFinite(result)) return x === 0;
  const [a, b] = [BigInt(x), BigInt(y)];
  if (operator === "+" || operator === "-")
    return BigInt(result) === (operator === "+" ? a + b : a - b);
  return BigInt(result) === (operator === "*" ? a * b : a ** b);
}

/** Rounding keeps order, so a rounded result still compares rightly with a number far from it. */
function comparesRightly(result: number, rival: unknown): boolean {
  if (typeof rival !== "number" || rival === result) return false;
  return Math.abs(rival) < EXACT_LIMIT || isInfinity(rival);
}

function remedyFor({ name, isModular, wrapping }: Site, x: number, y: number): string {
  if (name === "*" && wrapping === Wrapping.Asked) return "Use Math.imul.";
  const isSum = name === "+" || name === "-";
  if (!isModular && isSum) return "Use BigInt. To sum an array, use bigSumOf.";
  if (!isModular)
    return `Use BigInt.${name === "*" ? " For points, use turn or squaredDistance." : ""}`;
  if (isSum) return "Use add and mul from modular(MOD) at each step.";
  // So large an operand hints at a modulus that `modular` does not take.
  if (Math.max(Math.abs(x), name === "*" ? Math.abs(y) : 0) >= 2 ** 31)
    return `Use ${name === "*" ? "mulMod" : "powMod"}(a, b, MOD).`;
  return `Use ${name === "*" ? "mul" : "pow"} from modular(MOD).`;
}

/**
 * An operation has given `NaN` or a large result, or has read a number from text. `rival` is what
 * the result is compared with, if that is its only use.
 */
export function checkArithmetic(
  site: Site,
  result: unknown,
  a: unknown,
  b: unknown,
  rival?: unknown,
): void {
  if (typeof result !== "number") return;
  if (Number.isNaN(result)) return checkNaN(site, [a, b]);
  if (site.isDone) return;
  const x = toNumber(a);
  const y = toNumber(b);
  if (typeof a === "string") checkConversion(site, x, a);
  if (typeof b === "string") checkConversion(site, y, b);
  if (site.name === "/" || site.name === "%" || Math.abs(result) < EXACT_LIMIT) return;
  if (comparesRightly(result, rival) || !isExact(site, x) || !isExact(site, y)) return;
  if (!isUnrounded(site.name, result, x, y))
    report(
      site,
      `${showOperation(site, [x, y])} passes 2^53, so digits are lost. ${remedyFor(site, x, y)}`,
    );
  else if (!site.isReduced && Number.isFinite(result)) noteExact(site, result);
}
