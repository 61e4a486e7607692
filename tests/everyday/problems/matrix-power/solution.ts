// Count the walks of k edges in a graph, modulo 1e9 + 7 (AtCoder Educational DP R).
import { makeGrid, matrixPower, print, readBigInt, readNumber, sumOf } from "judgepack/lib";

function main(): void {
  const M = 1e9 + 7,
    n = readNumber(),
    k = readBigInt();
  const a = makeGrid(n, n, () => readNumber());
  print(sumOf(matrixPower(a, k, M).flat()) % M);
}

main();
