// Split 60-bit numbers into two groups, for the largest sum of the two XORs (AtCoder ABC 141 F).
import { print, readBigInt64Array, readNumber, XorBasis } from "judgepack/lib";

function main(): void {
  const a = readBigInt64Array(readNumber());
  const all = a.reduce((x, y) => x ^ y);
  print(all + 2n * new XorBasis(a.map((x) => x & ~all)).max());
}

main();
