// Text and BigInts that are turned into numbers.

import { EXACT_LIMIT, type Site } from "../site";
import { noteExact } from "./numbers";
import { report, show, toNumber } from "./log";
import { holdNaN } from "./nan";

/** The size of the integer that a text spells in digits, if it does. */
function exactSize(text: string, radix: number): bigint | undefined {
  const [, prefix, digits] = /^\s*[+-]?(0[box](?=\w))?([\da-z]+)\s*$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const base = prefix ? Number(`${prefix}10`) : radix;
  const values = Array.from(digits, (digit) => parseInt(digit, base));
  if (values.some(Number.isNaN)) return undefined;
  return values.reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), BigInt(0));
}

function checkLarge(site: Site, result: number, source: string | bigint, radix: number): void {
  // Digits that give Infinity are too many to be worth reading.
  const exact = Number.isFinite(result) ? exactSize(String(source), radix) : BigInt(0);
  if (exact === undefined || /Infinity|e\+?\d+$/.test(radix === 10 ? String(source) : "")) return;
  if (Number.isFinite(result) && exact === BigInt(Math.abs(result))) return noteExact(site, result);
  const reading =
    site.name === "BigInt"
      ? "Put the digits in quotes."
      : "Read it with readBigInt, or BigInt(text).";
  const remedy = typeof source === "bigint" ? "Keep it a BigInt." : reading;
  report(
    site,
    `${show(source)} passes 2^53, so as a number it is ${show(result)}, and digits are lost. ${remedy}`,
  );
}

export function checkConversion(
  site: Site,
  result: unknown,
  source: unknown,
  radix?: unknown,
): void {
  if (typeof result !== "number" || site.isDone) return;
  if (Number.isNaN(result)) {
    if (Number.isNaN(source)) return;
    const isBlank = typeof source === "string" && source.trim() === "";
    const base = radix === undefined ? "" : ` in base ${show(radix)}`;
    holdNaN(
      site,
      () => `${show(source)} as a number${base} is NaN. Check what is read here.`,
      isBlank,
    );
  } else if (typeof source === "number") {
    // It reads the number's text, which may have an exponent.
    if (site.name === "parseInt" && radix === undefined && result !== Math.trunc(source))
      report(site, `parseInt(${source}) is ${result}, so digits are lost. Use Math.trunc.`);
  } else if (Math.abs(result) >= EXACT_LIMIT && !site.isRough && !site.isOrder) {
    // `parseInt` cuts its radix to a 32-bit integer, and takes 0 for 10.
    if (typeof source === "string" || typeof source === "bigint")
      checkLarge(site, result, source, toNumber(radix) | 0 || 10);
  }
}
