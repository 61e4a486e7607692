import type { Reader } from "judgepack";

export default function solve(input: Reader): string | null {
  return `${input.int() - 1} 1`;
}
