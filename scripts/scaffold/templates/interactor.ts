import type { InteractorArguments, Ruling, Score } from "judgepack";

/**
 * Plays the judge: `input` is the case, `output` is what the solution prints, and `send` replies.
 * Returns true or { score } to accept, or else a string that says why not. For example:
 *
 *   const secret = input.int();
 *   for (let turn = 0; turn < 10; turn++) {
 *     const guess = output.int(1, 1000);
 *     send(guess < secret ? "higher" : guess > secret ? "lower" : "correct");
 *     if (guess === secret) return true;
 *   }
 *   return "too many guesses";
 */
export default function interact({ input, output, send }: InteractorArguments): Ruling | Score {
  throw new Error("this file is still the starting point: fill it in");
}
