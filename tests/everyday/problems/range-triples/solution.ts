// For each range, count the triples of equal values, by Mo's method (AtCoder ABC 293 G).
import { moTotals, print, readColumns, readInt32Array, readNumber } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    q = readNumber(),
    a = readInt32Array(n);
  const [ls, rs] = readColumns(q, 2);
  const c = new Int32Array(200001);
  const pairs = (k: number) => (k * (k - 1)) / 2;
  const answers = moTotals(
    ls.map((l) => l - 1),
    rs,
    { add: (i) => pairs(c[a[i]]++), remove: (i) => pairs(--c[a[i]]) },
  );
  for (const x of answers) print(x);
}

main();
