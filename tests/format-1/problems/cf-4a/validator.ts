import type { Reader, Ruling } from "judgepack";

export default function validate(input: Reader): Ruling {
  return input.int(2, 100) > 0 || "not positive";
}
