// Count the subsets of 40 numbers that have a given sum, meeting in the middle (CSES 1628).
import { IntCounter, print, readNumber, readNumbers } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    x = readNumber(),
    a = readNumbers(n);
  const sums = (b: number[]) => {
    const s = [0];
    for (const v of b) for (let i = 0, k = s.length; i < k; i++) s.push(s[i] + v);
    return s;
  };
  const counts = new IntCounter(sums(a.slice(0, n >> 1)));
  let ans = 0;
  for (const s of sums(a.slice(n >> 1))) ans += counts.get(x - s);
  print(ans);
}

main();
