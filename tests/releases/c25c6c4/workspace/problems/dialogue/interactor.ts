import type { InteractorArguments, Ruling } from "judgepack";

export default function interact({ input, output, send }: InteractorArguments): Ruling {
  send(input.int());
  return output.int() === input.int() || "not doubled";
}
