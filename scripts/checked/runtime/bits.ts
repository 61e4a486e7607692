// Bit operations on numbers keep only 32 bits, and take a shift's count modulo 32.

import { type Site, Wrapping } from "../site";
import { report, show, showOperation, toNumber } from "./log";

/** A sum or difference of a few words stays below this, and code that mixes words lets it wrap. */
const WORD_SUM_LIMIT = 2 ** 33;

const EXACT: Record<string, (a: bigint, b: bigint) => bigint> = {
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

/** What the operation would give if it kept every bit. */
function exactResult(operator: string, a: number, b: number): number {
  if (operator === "~") return -a - 1;
  if (operator === "~~") return a;
  if (operator === "<<") return a && Math.floor(a * 2 ** b);
  if (operator.startsWith(">>")) return Math.floor(a / 2 ** Math.min(b, 1023));
  if (!Number.isFinite(a) || !Number.isFinite(b)) return Infinity;
  return Number(EXACT[operator](BigInt(a), BigInt(b)));
}

function isMeant(site: Site, result: number, exact: number, a: number, b: number): boolean {
  const { name, wrapping = Wrapping.None } = site;
  if (wrapping === Wrapping.Asked) return true;
  if (wrapping === Wrapping.Word)
    return Math.abs(a) < WORD_SUM_LIMIT && Math.abs(b) < WORD_SUM_LIMIT;
  // `>>>` is the way to read a negative word as unsigned.
  if (name === ">>>" && (a | 0) === a) return true;
  const isOnlySign = name !== ">>" && Math.abs(exact - result) === 2 ** 32 && exact < 2 ** 32;
  // A negative operand, as in `x & -x`, shows that these are words.
  const mayBeWord = wrapping === Wrapping.Sign || (name === "&" && (a < 0 || b < 0));
  return mayBeWord && isOnlySign && exact >= -(2 ** 32);
}

/** The library's functions that keep 53 bits. */
const WIDE: Record<string, string> = { "&": "bitAnd", "|": "bitOr", "^": "bitXor" };

function remedyFor({ name, isRounding }: Site): string {
  if (isRounding) return "Use Math.floor or Math.trunc.";
  if (name === "<<") return "Multiply by 2 ** n, or use BigInt.";
  if (name.startsWith(">>")) return "Use Math.floor(x / 2 ** n), hasBit or BigInt.";
  return name in WIDE ? `Use ${WIDE[name]}, or BigInt.` : "Use BigInt.";
}

/** An operand is outside 32 bits, or a shift has gone past them. */
export function checkBits(site: Site, result: unknown, left: unknown, right: unknown = 0): void {
  if (site.isDone || typeof result !== "number") return;
  const a = Math.trunc(toNumber(left));
  let b = Math.trunc(toNumber(right));
  if (Number.isNaN(a) || Number.isNaN(b)) return;
  const isShift = /^[<>]/.test(site.name);
  if (isShift && site.wrapsCount) b &= 31;
  const exact = exactResult(site.name, a, b);
  const hasBadCount = isShift && (b < 0 || b > 31);
  if (exact === result || (!hasBadCount && isMeant(site, result, exact, a, b))) return;
  const operation = showOperation(site, site.name.startsWith("~") ? [left] : [left, right]);
  const reason = hasBadCount ? "a shift counts modulo 32" : "a bit operation keeps only 32 bits";
  const instead = Number.isFinite(exact) && b >= 0 ? `, not ${show(exact)}` : "";
  report(site, `${operation} gives ${result}${instead}: ${reason}. ${remedyFor(site)}`);
}
