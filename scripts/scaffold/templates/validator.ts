import type { Reader, Ruling } from "judgepack";

/**
 * Reads the whole input, and returns true if the statement allows it, or else a string that says
 * why not. For example:
 *
 *   const n = input.int(1, 100_000, "n");
 *   for (let i = 0; i < n; i++) input.int(-1e9, 1e9, "an element");
 *   return true;
 */
export default function validate(input: Reader): Ruling {
  throw new Error("this file is still the starting point: fill it in, or delete it");
}
