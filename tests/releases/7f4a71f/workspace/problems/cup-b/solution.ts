// Problem: Echo

import { hasMore, print, readWord } from "judgepack/lib";

function main(): void {
  while (hasMore()) print(readWord());
}

main();
