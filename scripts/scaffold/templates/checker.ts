import type { CheckerArguments, Ruling } from "judgepack";

/**
 * Returns true if the output is right, or else a string that says why not. For example:
 *
 *   const n = input.int();
 *   const [a, b] = [output.int(1, n), output.int(1, n)];
 *   return a + b === n || `${a} + ${b} is not ${n}`;
 */
export default function check({ input, output }: CheckerArguments): Ruling {
  throw new Error("this file is still the starting point: fill it in, or delete it");
}
