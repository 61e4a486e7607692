import { hasMore, print, readLine, readNumber, readNumbers, readWord } from "judgepack/lib";

function main(): void {
  // Import whatever else you need from the library. The bundle holds only what you call.
}

main();
