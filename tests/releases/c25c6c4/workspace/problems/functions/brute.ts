import type { Reader } from "judgepack";

export default (input: Reader) => `${input.int() + input.int()}\n`;
