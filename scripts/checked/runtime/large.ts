// Which numbers past 2⁵³ are exact, and which stand for infinity.
//
// Some large results, such as powers of two, happen to be exact. Nothing is lost yet, so they are
// followed until a later operation rounds them or they are printed with other digits.

import { EXACT_LIMIT, NEAR_LIMIT, type Site } from "../site";
import { report, show } from "./log";

/** A run that makes more of them forgets the earlier ones. */
const MAX_FOLLOWED = 10_000;

/** Each size, with the site that made it. */
const followed = new Map<number, Site>();
let lastComputed = NaN;

let infinities: number[] = [];
let hasInfinityAtLimit = false;

/** The sizes between which a sum of exact integers can have lost digits. */
const riskySums = Float64Array.of(EXACT_LIMIT, 2 * EXACT_LIMIT);

/** Sums with an infinity fill a solution's innermost loops, and this tiny test lets them pass. */
export function isRiskySum(sum: number): boolean {
  return !(Math.abs(sum) < riskySums[0] || Math.abs(sum) > riskySums[1]);
}

export function setInfinities(constants: number[]): void {
  infinities = [...new Set(constants)];
  hasInfinityAtLimit = constants.some((size) => size <= EXACT_LIMIT);
  if (hasInfinityAtLimit) riskySums[0] += EXACT_LIMIT - NEAR_LIMIT;
}

export function noteExact(site: Site, value: number): void {
  const size = Math.abs(value);
  if (followed.size === MAX_FOLLOWED) followed.clear();
  followed.set(size, site);
  if (!site.isConstant || !infinities.includes(size))
    riskySums[1] = Math.max(riskySums[1], 2 * size);
  lastComputed = site.isConstant ? NaN : size;
}

export function isInfinity(value: number): boolean {
  return Math.abs(value) === Infinity || infinities.includes(Math.abs(value));
}

/** Whether this is an integer of which no digit has been lost, and which is meant as one. */
export function isExact(site: Site, value: number): boolean {
  const size = Math.abs(value);
  const mayBeInfinity = hasInfinityAtLimit && !site.isCount && !site.needsDigits;
  if (size <= EXACT_LIMIT) return Number.isInteger(value) && !(mayBeInfinity && size >= NEAR_LIMIT);
  // `n * n` may equal the code's own 1e18, and is still no infinity.
  if (size === lastComputed) return true;
  return infinities.includes(size) ? Boolean(site.needsDigits) : followed.has(size);
}

export function checkPrintedDigits(text: string): void {
  if (followed.size === 0) return;
  for (const word of text.match(/\d(\.\d+)?e\+\d+|\d{16,}/g) ?? []) {
    const size = Number(word);
    const site = followed.get(size);
    if (site && word !== String(BigInt(size)))
      report(site, `${show(size)} passes 2^53, so it is printed as ${word}. Use BigInt.`);
  }
}
