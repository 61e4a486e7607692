// Some integers past 2⁵³, such as powers of two, happen to be exact. Nothing is lost yet, so they
// are followed until a later operation rounds them or they are printed with other digits.

import { EXACT_LIMIT, type Site } from "../site";
import { report, show } from "./log";
import { watchOutput } from "./output";

/** A run that makes more of them forgets the earlier ones. */
const MAX_FOLLOWED = 10_000;

/** Each size, with the site that made it. */
const followed = new Map<number, Site>();

/** Whether this is an integer of which no digit has been lost. */
export function isExact(value: number): boolean {
  const size = Math.abs(value);
  return size <= EXACT_LIMIT ? Number.isInteger(value) : size !== Infinity && followed.has(size);
}

function checkPrinted(text: string): void {
  for (const word of text.match(/\d(\.\d+)?e\+\d+|\d{16,}/g) ?? []) {
    const size = Number(word);
    const site = followed.get(size);
    if (site && word !== String(BigInt(size)))
      report(site, `${show(size)} passes 2^53, so it is printed as ${word}. Use BigInt.`);
  }
}

export function noteExact(site: Site, value: number): void {
  watchOutput(checkPrinted);
  if (followed.size === MAX_FOLLOWED) followed.clear();
  followed.set(Math.abs(value), site);
}
