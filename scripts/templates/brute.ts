import type { Reader } from "judgepack";

/**
 * Returns a right output, found in the plainest way, or null if the input is too large for that.
 * For example:
 *
 *   const n = input.int();
 *   if (n > 20) return null;
 *   const values = Array.from({ length: n }, () => input.int());
 *   return `${Math.max(...values)}`;
 */
export default function solve(input: Reader): string | null {
  throw new Error("this file is still the starting point: fill it in");
}
