// Problem: Largest

import { hasMore, print, readNumber } from "judgepack/lib";

function main(): void {
  let largest = 0;
  while (hasMore()) largest = Math.max(largest, readNumber());
  print(largest);
}

main();
