// Count walks of n jumps, of three kinds, that avoid given points (AtCoder ABC 265 E).
import { flatTable, PairSet, print, readNumber, readNumbers } from "judgepack/lib";

function main(): void {
  const n = readNumber(),
    m = readNumber(),
    [A, B, C, D, E, F] = readNumbers(6),
    M = 998244353;
  const bad = new PairSet();
  for (let i = 0; i < m; i++) bad.add(readNumber(), readNumber());
  const [dp, at] = flatTable(Int32Array, n + 2, n + 2, n + 2);
  dp[at(0, 0, 0)] = 1;
  let ans = 0;
  for (let i = 0; i <= n; i++)
    for (let j = 0; i + j <= n; j++)
      for (let k = 0; i + j + k <= n; k++) {
        if (bad.has(A * i + C * j + E * k, B * i + D * j + F * k)) continue;
        const v = dp[at(i, j, k)];
        if (i + j + k == n) ans = (ans + v) % M;
        dp[at(i + 1, j, k)] = (dp[at(i + 1, j, k)] + v) % M;
        dp[at(i, j + 1, k)] = (dp[at(i, j + 1, k)] + v) % M;
        dp[at(i, j, k + 1)] = (dp[at(i, j, k + 1)] + v) % M;
      }
  print(ans);
}

main();
