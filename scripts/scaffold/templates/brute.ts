import type { Reader } from "judgepack";

/**
 * Replace this file with a plain solution, such as a copy of solution.ts. Or return a right output,
 * or null if the input is too large. For example:
 *
 *   const n = input.int();
 *   if (n > 20) return null;
 *   const values = Array.from({ length: n }, () => input.int());
 *   return `${Math.max(...values)}`;
 */
export default function solve(input: Reader): string | null {
  throw new Error("this file is still the starting point: fill it in");
}
