import type { Reader } from "judgepack";

export default (input: Reader) => input.int(0, 9) + input.int(0, 9) >= 0;
