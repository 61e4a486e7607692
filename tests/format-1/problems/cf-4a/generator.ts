import type { Arbitrary, GeneratorTools } from "judgepack";

export default function shapes({ fc }: GeneratorTools): Record<string, Arbitrary<string>> {
  return { any: fc.integer({ min: 2, max: 100 }).map(String) };
}
