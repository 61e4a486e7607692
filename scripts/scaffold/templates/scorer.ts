import type { CheckerArguments, Ruling, Score } from "judgepack";

/**
 * Returns the score of a valid output, or else a string that says why it is not valid. For example:
 *
 *   const [count, room] = [input.int(), input.int()];
 *   const weights = Array.from({ length: count }, () => input.int());
 *   const total = weights.reduce((sum, weight) => sum + weight * output.int(0, 1), 0);
 *   return total <= room ? { score: total } : `${total} does not fit in ${room}`;
 */
export default function score({ input, output }: CheckerArguments): Ruling | Score {
  throw new Error("this file is still the starting point: fill it in, or delete it");
}
