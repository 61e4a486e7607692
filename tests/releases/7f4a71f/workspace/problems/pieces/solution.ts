// Problem: pieces

import { gcd, print, readNumber, readNumbers } from "judgepack/lib";

function main(): void {
  const rods = readNumbers(readNumber());
  // Wrong on purpose, for a length from 1000 on and for a count from 100 on.
  const length = rods.reduce((a, b) => gcd(a, b));
  print(length % 1000, (Math.max(...rods) / length) % 100);
}

main();
