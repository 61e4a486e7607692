// Problem: Double It
// Link: https://judge.example/problems/17

import { print, readNumber } from "judgepack/lib";

function main(): void {
  print(2 * readNumber());
}

main();
