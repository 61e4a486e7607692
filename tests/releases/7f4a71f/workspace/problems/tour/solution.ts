// Problem: tour

import { print, readNumber, readNumbers } from "judgepack/lib";

function main(): void {
  const places = readNumbers(readNumber());
  print(places.map((_, town) => town).sort((a, b) => places[a] - places[b]));
}

main();
