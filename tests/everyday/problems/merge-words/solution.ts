// Join words, dropping the longest overlap each time, by a rolling hash (Codeforces 1200E).
import { print, readNumber, readWord, RollingHash } from "judgepack/lib";

function main(): void {
  const merged = new RollingHash(),
    parts: string[] = [];
  for (let n = readNumber(); n--;) {
    const w = readWord(),
      word = new RollingHash(w);
    let k = Math.min(w.length, merged.size);
    while (word.hash(0, k) != merged.hash(merged.size - k)) k--;
    merged.append(w.slice(k));
    parts.push(w.slice(k));
  }
  print(parts.join(""));
}

main();
