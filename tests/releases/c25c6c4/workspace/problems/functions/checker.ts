import type { CheckerArguments, Ruling } from "judgepack";

export default function check({ output, answer }: CheckerArguments): Ruling {
  return output.int() === answer.int() || "another sum";
}
