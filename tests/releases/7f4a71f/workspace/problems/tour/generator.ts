import type { Arbitrary, GeneratorTools } from "judgepack";

export default function shapes({ fc }: GeneratorTools): Record<string, Arbitrary<string>> {
  const towns = (count: number): Arbitrary<string> =>
    fc
      .array(fc.integer({ min: 1, max: 99 }), { minLength: count, maxLength: count })
      .map((places) => `${count}\n${places.join(" ")}\n`);
  return { few: towns(2), more: towns(5) };
}
