import type { Arbitrary, GeneratorTools } from "judgepack";

/**
 * Returns named shapes of input, from small to large. Each is a fast-check arbitrary, which is
 * all that shrinking needs. For example:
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
