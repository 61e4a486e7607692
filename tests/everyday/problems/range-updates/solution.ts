// Add to a range, set a range, and sum a range (CSES 1735).
import { print, readNumber, readNumbers, SumTree } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    q = readNumber();
  const t = new SumTree(readNumbers(n));
  for (let i = 0; i < q; i++) {
    const k = readNumber(),
      l = readNumber() - 1,
      r = readNumber();
    if (k == 1) t.add(l, r, readNumber());
    else if (k == 2) t.assign(l, r, readNumber());
    else print(t.bigSum(l, r));
  }
}

main();
