import type { Arbitrary, GeneratorTools } from "judgepack";

/**
 * Replace this file with any program that prints one input, given a seed and a size from 1 to 100
 * as its arguments. Or, to have failures shrunk, return named shapes of input from small to large,
 * each a fast-check arbitrary. For example:
 *
 *   const list = (maxLength: number, max: number): Arbitrary<string> =>
 *     fc
 *       .array(fc.integer({ min: -max, max }), { minLength: 1, maxLength, size: "max" })
 *       .map((values) => `${values.length}\n${values.join(" ")}\n`);
 *   return { tiny: list(5, 5), large: list(1000, 1e9) };
 */
export default function shapes({ fc }: GeneratorTools): Record<string, Arbitrary<string>> {
  throw new Error("this file is still the starting point: fill it in");
}
