import type { CheckerArguments, Ruling } from "judgepack";

export default function check({ input, output }: CheckerArguments): Ruling {
  const n = input.int();
  const [a, b] = [output.int(1, n), output.int(1, n)];
  output.end();
  return a + b === n || `${a} + ${b} is not ${n}`;
}
