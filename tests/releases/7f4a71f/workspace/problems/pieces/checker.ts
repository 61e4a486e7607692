// A testlib program: 4 marks for the length of a piece, and 6 for their count in the longest rod.
import { readFileSync } from "node:fs";

export function wordsOf(file: string): string[] {
  return readFileSync(file, "utf8").match(/\S+/g) ?? [];
}

const [output, answer] = process.argv.slice(3).map(wordsOf);
const marks = (output[0] === answer[0] ? 4 : 0) + (output[1] === answer[1] ? 6 : 0);
if (output.length !== 2 || marks === 0) {
  console.error("neither number is right, or there are not two");
  process.exit(1);
}
console.error(`points ${marks}`);
process.exit(7);
