// Print the indices of a million integers in rising order of value, ties by index.
import { argsort, print, readInt32Array, readNumber } from "judgepack/lib";

function main(): void {
  print(argsort(readInt32Array(readNumber())));
}

main();
