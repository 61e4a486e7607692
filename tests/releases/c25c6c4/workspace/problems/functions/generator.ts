import type { GeneratorTools } from "judgepack";

export default ({ fc }: GeneratorTools) => ({
  small: fc.tuple(fc.nat(9), fc.nat(9)).map((pair) => `${pair.join(" ")}\n`),
});
